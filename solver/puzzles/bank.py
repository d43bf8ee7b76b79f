"""This module reads and writes the bank of puzzles, which is solver/data/puzzles.bin."""

from collections.abc import Iterable
from pkgutil import get_data
from struct import Struct
from typing import NamedTuple

from solver.puzzles.encoding import decode_exercise, encode_exercise, pack_file, unpack_file
from solver.puzzles.puzzle import Puzzle, Theme

FILE_NAME = "puzzles.bin"

_SIGNATURE = b"PUZZLES"
_GRADE = Struct("<BH")  # the theme's index and the rating, which come before the exercise
_THEMES = list(Theme)


class Entry(NamedTuple):
    """An entry holds what is needed to choose a puzzle."""

    number: int
    suits: int
    theme: Theme
    rating: int


class PuzzleBank:
    """A puzzle bank has an entry for every puzzle, and decodes a position only when it is asked for."""

    def __init__(self, data: bytes) -> None:
        """Read the bytes of a bank's file, or raise ValueError."""
        self._records = unpack_file(_SIGNATURE, data)
        self.entries: list[Entry] = []
        for number, record in enumerate(self._records, 1):
            theme, rating = _GRADE.unpack_from(record)
            self.entries.append(Entry(number, record[_GRADE.size], _THEMES[theme], rating))

    def __len__(self) -> int:
        return len(self.entries)

    def puzzle(self, number: int) -> Puzzle:
        """Return a puzzle by its number, counted from 1. Raise ValueError if there is none."""
        if not 1 <= number <= len(self):
            raise ValueError(f"there is no puzzle {number}: they run from 1 to {len(self)}")
        exercise, entry = decode_exercise(self._records[number - 1][_GRADE.size :]), self.entries[number - 1]
        return Puzzle(**vars(exercise), number=number, theme=entry.theme, rating=entry.rating)


def shipped_bank() -> PuzzleBank:
    """Return the bank in solver/data. The page fetches that file itself instead."""
    return PuzzleBank(get_data("solver", f"data/{FILE_NAME}") or b"")


def pack(puzzles: Iterable[Puzzle]) -> bytes:
    """Return the bytes of a bank that numbers these puzzles from 1."""
    records = (
        _GRADE.pack(_THEMES.index(each.theme), each.rating) + encode_exercise(each) for each in puzzles
    )
    return pack_file(_SIGNATURE, records)
