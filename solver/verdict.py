"""This module defines the result of a search."""

from typing import NamedTuple

from spider import Move
from spider.verdict import Verdict

__all__ = ["Result", "Verdict"]


class Result(NamedTuple):
    """A result holds a verdict and, for a win, the winning moves."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()
