"""This module extends the beam search's piles with a summary of their column, which the features read."""

from typing import Final, Self

from solver.beam.nodes import RANK_KEYS
from solver.beam.piles import Pile
from solver.codes import NO_CARD, RANK
from spider.cards import KING

_PRIME: Final = 2**56 - 5  # small enough that a sum of ten keys is still quick to compute


def scramble(number: int) -> int:
    """Return a hash that, unlike Python's own, is the same on every machine."""
    return (number + _PRIME // 3) ** 3 % _PRIME


class RatedPile(Pile):
    """A rated pile describes its whole column. An `Evaluator` makes it, and sets its two costs."""

    __slots__ = (
        "breaks",
        "cards",
        "depth",
        "heads",
        "joins_left",
        "key",
        "kings",
        "rank_key",
        "ranks",
        "rating",
        "runs_cost",
        "tops",
        "tops_twice",
    )

    def __init__(self, column: int, below: Self | None, head: int, top: int) -> None:
        super().__init__(column, below, head, top, 0)
        self.runs_cost = 0  # the sum of `cost` over the column
        self.rating = 0  # that sum, plus the cost of the last card
        self.rank_key = RANK_KEYS[top]

        if below is None or top == NO_CARD:
            self.cards = self.depth = self.kings = self.joins_left = self.breaks = 0
            self.heads = self.tops = self.tops_twice = self.ranks = self.key = 0
            return

        self.cards = below.cards + head - top + 1
        self.depth = below.depth + 1  # the number of runs
        self.kings = below.kings + (head & RANK == KING)  # the runs that have a king
        self.joins_left = self.depth - self.kings
        self.breaks = below.breaks + (
            below.top != NO_CARD and below.rank != self.needs
        )  # runs that do not fit

        # These bit sets hold the cards that start a run, end one and end two, and the ranks that end one.
        self.heads = below.heads | 1 << head
        self.tops = below.tops | 1 << top
        self.tops_twice = below.tops_twice | below.tops & 1 << top
        self.ranks = below.ranks | 1 << self.rank

        self.key = scramble(below.key + (head << 8 | top))
