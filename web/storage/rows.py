"""This module writes a record as one short row of text, a quarter the size of a JSON object."""

import re
from datetime import date

from spider import Unreadable
from spider.game.records import Kind, Outcome, Record
from web.formats.errors import DataProblem
from web.storage.documents import MAX_INTEGER

_OUTCOMES = {outcome.value[0]: outcome for outcome in Outcome}
_KIND_LETTERS = {Kind.ORDINARY: "", Kind.OPEN: "o", Kind.STRICT: "s"}
_KINDS = {letter: kind for kind, letter in _KIND_LETTERS.items()}
_WHOLE = "([0-9]{1,15})"
_ROW = re.compile(
    f"([0-9a-z]{{1,32}}),([124]),([1-9][0-9]{{0,9}}),([{''.join(_OUTCOMES)}]),{_WHOLE},{_WHOLE},{_WHOLE},{_WHOLE},"
    "([0-9]{4}-[0-9]{2}-[0-9]{2})?,([os])?,([0-8])?"
)


def write_row(record: Record) -> str:
    runs = "" if record.runs is None else record.runs
    short = record._asdict() | {
        "outcome": record.outcome.value[0],
        "kind": _KIND_LETTERS[record.kind],
        "runs": runs,
    }
    return ",".join(map(str, short.values()))


def read_row(row: object) -> Record:
    if not (isinstance(row, str) and (found := _ROW.fullmatch(row))):
        raise Unreadable(DataProblem.NOT_OUR_DATA)
    key, suits, number, outcome, *figures, daily, kind, runs = found.groups("")
    try:
        daily = daily and date.fromisoformat(daily).isoformat()
    except ValueError:
        raise Unreadable(DataProblem.BAD_FIELD, name="daily") from None
    when, seconds, moves, par = (min(int(figure), MAX_INTEGER) for figure in figures)
    finished = int(runs) if runs else None
    return Record(
        key,
        int(suits),
        int(number),
        _OUTCOMES[outcome],
        when,
        seconds,
        moves,
        par,
        daily,
        _KINDS[kind],
        finished,
    )
