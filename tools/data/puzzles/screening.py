"""This module calls screening.cpp, which finds a position's best goals far faster than Python."""

import ctypes
import os
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from solver.codes import encode
from solver.puzzles.goals import Goal, GoalKind
from solver.puzzles.search import MAX_POSITIONS
from spider import Position
from training.compiling import FLAGS

# A player reads a long puzzle for longer before the first move, so its search may take longer too.
POSITIONS_PER_MOVE = 2000
MAX_HEIGHT = 18  # A column with more face-up cards is hard to read on a phone.
_PILE_BYTES = 40  # the size of the C++ `Pile`, which has room for a column to grow from that height


class Survey(NamedTuple):
    """A survey holds the best goal of each kind that a position allows, with the fewest moves for each."""

    positions: int  # within reach
    lengths: dict[Goal, int]


def survey(position: Position) -> Survey | None:
    """Return the position's survey, or None if a column is too long or too many positions seem in reach."""
    if any(len(column.up) > MAX_HEIGHT for column in position.columns):
        return None
    piles = b"".join(
        (bytes([number if down else 0, len(up)]) + encode(up)).ljust(_PILE_BYTES)
        for number, (down, up) in enumerate(position.columns, 1)
    )
    best = (ctypes.c_int32 * 2 * len(GoalKind))()
    if not (positions := _library().survey(piles, MAX_POSITIONS, POSITIONS_PER_MOVE, best)):
        return None
    found = zip(GoalKind, best, strict=True)
    return Survey(positions, {Goal(kind, gaps): length for kind, (gaps, length) in found if gaps >= 0})


@cache
def _library() -> ctypes.CDLL:
    with TemporaryDirectory() as folder:
        library, source = Path(folder, "screening.so"), Path(__file__).with_suffix(".cpp")
        subprocess.run([os.environ.get("CXX", "g++"), *FLAGS, source, "-o", library], check=True)
        return ctypes.CDLL(str(library))
