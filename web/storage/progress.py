"""This module stores what the player has done in Learn.

Progress is a set of entries that only grows. The rating and the dates of mistakes are always worked out from
it, so the progress of two tabs or two devices merges without loss.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from enum import StrEnum, auto
from typing import NamedTuple

from spider import Unreadable
from web.formats.errors import DataProblem
from web.storage.document_cache import DocumentCache
from web.storage.documents import Format

KEY = "progress"
PROGRESS = Format()


class Activity(StrEnum):
    """An activity says what an entry is about, and so what its name is."""

    PUZZLE = auto()  # its number
    DAILY = auto()  # the date of a daily puzzle
    LESSON = auto()  # its name, and for one of its positions also a hyphen and that position's number
    MISTAKE = auto()  # the key of its attempt, a hyphen, and the number of the move


class Entry(NamedTuple):
    """An entry is one result in Learn."""

    when: int  # milliseconds since 1970
    activity: Activity
    name: str
    solved: bool = True  # In a lesson and a daily puzzle, this is false if it was solved with help.
    rating: int = 0  # of the puzzle

    def __str__(self) -> str:
        return f"{self.when},{self.activity},{self.name},{self.solved:d},{self.rating}"


_ROW = re.compile(f"([0-9]{{1,14}}),({'|'.join(Activity)}),([0-9a-z_-]{{1,40}}),([01]),([0-9]{{1,4}})")


def read_entry(row: object) -> Entry:
    if not (isinstance(row, str) and (found := _ROW.fullmatch(row))):
        raise Unreadable(DataProblem.NOT_OUR_DATA)
    when, activity, name, solved, rating = found.groups()
    return Entry(int(when), Activity(activity), name, solved == "1", int(rating))


class _Stored(NamedTuple):
    rows: Sequence[str] = ()
    entries: Sequence[Entry] = ()  # of the rows that can be read, the earliest first


def _parse(text: str) -> _Stored:
    rows = PROGRESS.loads(text).text("rows").split()
    return _Stored(rows, sorted(map(read_entry, filter(_ROW.fullmatch, rows))))


def _joined(*groups: Iterable[str]) -> str:
    return PROGRESS.dumps({"rows": " ".join(dict.fromkeys(row for group in groups for row in group))})


def _reconcile(_before: str | None, theirs: str, mine: str) -> str:
    with suppress(Unreadable):
        return _joined(_parse(theirs).rows, _parse(mine).rows)
    return theirs  # It may be from a later release.


class ProgressStore:
    """The store has each entry once. A row that cannot be read stays where it is, and costs no other."""

    def __init__(self, documents: DocumentCache) -> None:
        self._documents = documents

    def entries(self, activity: Activity | None = None) -> list[Entry]:
        """Return the entries of one activity or of all, the earliest first."""
        return [entry for entry in self._read().entries if activity in (None, entry.activity)]

    def names(self, activity: Activity) -> set[str]:
        return {entry.name for entry in self.entries(activity)}

    def add(self, entry: Entry) -> None:
        if text := self.writes_for([entry._replace(when=max(entry.when, 0))]).get(KEY):
            self._documents.store.write(KEY, text, _reconcile)

    def unknown(self, entries: Iterable[Entry]) -> list[Entry]:
        """Return those entries that are not stored yet, and that could be."""
        if self._documents.is_locked(KEY, _parse):
            return []
        return sorted(set(entries) - set(self.entries()))

    def writes_for(self, entries: Iterable[Entry]) -> dict[str, str | None]:
        """Return the write, if any, that would store these entries."""
        unknown = self.unknown(entries)
        return {KEY: _joined(self._read().rows, map(str, unknown))} if unknown else {}

    def erase(self) -> None:
        self._documents.store.write_now(KEY, None)

    def _read(self) -> _Stored:
        return self._documents.read(KEY, _parse) or _Stored()
