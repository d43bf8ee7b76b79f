"""This module defines what a search can conclude about a position."""

from enum import StrEnum
from typing import NamedTuple

from spider.moves import Move


class Verdict(StrEnum):
    """A verdict says whether a position can be won."""

    WON = "won"
    LOST = "lost"  # always proven
    UNKNOWN = "unknown"


class Result(NamedTuple):
    """A result holds a verdict and, for a win, the winning moves."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()
