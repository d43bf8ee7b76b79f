"""This module adds records up into the figures that Statistics and the calendar show."""

import json
from collections import deque
from collections.abc import Iterable
from datetime import date
from zlib import crc32

from solver.bank import BANK_SIZE
from spider.game.records import Kind, Outcome, Record, Totals
from web.storage.rows import read_row, write_row

MAX_RECENT = 100
MAX_RESULTS = 1000

_VERSION = 4
_YEAR_3000 = 32_503_680_000_000
_BY_MERIT = "-" + "".join(outcome.value[0] for outcome in Outcome)


def ending_order(record: Record) -> int:
    """Return the time by which records are ordered. An absurdly late date counts as the oldest."""
    return record.when if record.when < _YEAR_3000 else 0


class Stats:
    """These are all the figures of one suit count."""

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self.totals = dict.fromkeys(Kind, Totals())
        self.played = [0] * (BANK_SIZE + 1)  # by banked number, so that a grade can be looked up later
        self.won = [0] * (BANK_SIZE + 1)
        self.results = dict.fromkeys(Kind, "")  # of the latest games to end: 1 for a win, and otherwise 0
        self._months: dict[str, str] = {}  # a letter for each daily game's best outcome
        self._recent: deque[str] = deque(maxlen=MAX_RECENT)
        self.latest = 0  # when the last of them ended
        for record in sorted(records, key=lambda record: (ending_order(record), record.attempt)):
            self.add(record)

    def can_add(self, record: Record) -> bool:
        """Return whether the record can be added last, since streaks need the endings in order."""
        return record.outcome is Outcome.PLAYING or ending_order(record) > self.latest

    def add(self, record: Record) -> None:
        self.totals[record.kind] = self.totals[record.kind].after(record)
        if record.kind is Kind.ORDINARY and record.number <= BANK_SIZE:
            self.played[record.number] += 1
            self.won[record.number] += record.outcome.is_win
        if record.daily:
            month, day = record.daily[:7], int(record.daily[8:])
            days = self._months.get(month, "-" * 32)
            best = max(days[day], record.outcome.value[0], key=_BY_MERIT.index)
            self._months[month] = days[:day] + best + days[day + 1 :]
        if record.outcome is not Outcome.PLAYING:
            self._recent.append(write_row(record))
            self.results[record.kind] = f"{self.results[record.kind]}{record.outcome.is_win:d}"[-MAX_RESULTS:]
            self.latest = ending_order(record)

    def daily_outcome(self, day: date) -> Outcome | None:
        days = self._months.get(day.isoformat()[:7])
        return (None, *Outcome)[_BY_MERIT.index(days[day.day])] if days else None

    def recent(self) -> list[Record]:
        return list(map(read_row, self._recent))

    def dumps(self, source: int) -> str:
        """Write the stats with a checksum, and with `source`, which identifies the records that went into
        them.
        """
        counts = (self.totals, self.results, self.played, self.won)
        figures = [_VERSION, source, *counts, self._months, list(self._recent), self.latest]
        text = json.dumps(figures, separators=(",", ":"))
        return f"{crc32(text.encode())} {text}"

    @classmethod
    def loads(cls, stored: str) -> "tuple[Stats, int] | None":
        """Return the stats and their source, or None if the text is damaged or of another version."""
        checksum, _, text = stored.partition(" ")
        if checksum != str(crc32(text.encode(errors="replace"))) or not text.startswith(f"[{_VERSION},"):
            return None
        stats = cls()
        source, totals, results, *figures, recent, stats.latest = json.loads(text)[1:]
        stats.played, stats.won, stats._months = figures
        stats.results = {kind: results[kind] for kind in Kind}
        stats.totals = {kind: Totals(*totals[kind]) for kind in Kind}
        stats._recent.extend(recent)
        return stats, source
