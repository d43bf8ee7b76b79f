"""This module writes the records for a spreadsheet. Each cell is a number, a date or one of our own words."""

import csv
import io
from collections.abc import Callable, Iterable
from datetime import date

from spider.game.records import Outcome, Record
from web.storage.stats import ending_order

COLUMNS = ("date", "suits", "game", "kind", "result", "moves", "par", "seconds", "runs", "daily")


def records_as_csv(records: Iterable[Record], date_of: Callable[[int], date]) -> str:
    """Return a row for each record, the earliest first. A game that is still under way has only its par."""
    writer = csv.writer(text := io.StringIO())
    writer.writerow(COLUMNS)
    for each in sorted(records, key=ending_order):
        day = date_of(each.when) if ending_order(each) else ""
        figures: tuple[int | None, ...] = each.moves, each.par, each.seconds, each.runs
        if each.outcome is Outcome.PLAYING:
            figures = None, each.par, None, None
        writer.writerow((day, each.suits, each.number, each.kind, each.outcome, *figures, each.daily))
    return text.getvalue()
