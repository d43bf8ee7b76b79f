"""This module defines moves and their text form, such as `3-7`, `3-7x4` and `deal`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from spider.errors import ParseProblem, Unreadable, quoted

_MOVE = re.compile(r"(10|[1-9])-(10|[1-9])(?:x(1[0-3]|[1-9]))?")


class Move(NamedTuple):
    """A move takes `size` cards from one column to another.

    Columns count from 0, and `DEAL` is a special value.
    """

    source: int
    target: int
    size: int = 1

    def __str__(self) -> str:
        if self == DEAL:
            return "deal"
        return f"{self.source + 1}-{self.target + 1}" + (f"x{self.size}" if self.size != 1 else "")


DEAL = Move(-1, -1, 0)


# A whole game is written out after every move, and read back on every load.
_format_move = lru_cache(maxsize=2048)(Move.__str__)


@lru_cache(maxsize=2048)
def parse_move(text: str) -> Move:
    """Read one move, or raise `Unreadable`."""
    word = text.strip().lower()
    if word == "deal":
        return DEAL
    found = _MOVE.fullmatch(word)
    if not found:
        raise Unreadable(ParseProblem.NOT_A_MOVE, text=quoted(text))
    return Move(int(found[1]) - 1, int(found[2]) - 1, int(found[3] or 1))


def parse_moves(text: str) -> tuple[Move, ...]:
    """Read moves that are separated by commas or spaces."""
    return tuple(parse_move(word) for word in text.replace(",", " ").split())


def format_moves(moves: Iterable[Move]) -> str:
    """Write moves separated by commas."""
    return ",".join(map(_format_move, moves))
