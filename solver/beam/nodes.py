"""A position in the beam, with its cost and the moves that led to it."""

from typing import Any, TypeAlias

from solver.beam.piles import Pile
from solver.codes import CODES, RANK
from spider import Move
from spider.position import COLUMNS

# The trail up to the last move, then that move's source, target and size. A recursive type would crash mypyc.
Trail: TypeAlias = "tuple[Any, ...] | None"

# Two signatures sum up the columns' last cards, as the digits of a number that a move updates at once.
# `ranks` has a digit for each rank: how many columns show it.
_COUNTS = COLUMNS + 1
RANKS = [_COUNTS ** (card & RANK) for card in range(CODES)]

# `tops` has a digit for each column, or one for each card.
Digits: TypeAlias = list[list[int]]  # by column, then card
TOPS_IN_PLACE: Digits = [[CODES**column * card for card in range(CODES)] for column in range(COLUMNS)]
TOPS_IN_ANY_ORDER: Digits = [[card and _COUNTS**card for card in range(CODES)]] * COLUMNS

# Above those digits, both signatures may carry a *shape*: the runs that each column had at the last deal.
_RANKS_SHAPE: int = _COUNTS ** (RANK + 1)
_TOPS_SHAPE: int = _COUNTS**CODES


class BeamNode:
    __slots__ = ("cost", "piles", "ranks", "tops", "trail")

    def __init__(self, cost: int, piles: list[Pile], tops: int, ranks: int, trail: Trail) -> None:
        self.cost = cost
        self.piles = piles
        self.tops = tops
        self.ranks = ranks
        self.trail = trail

    @staticmethod
    def of(cost: int, piles: list[Pile], trail: Trail, digits: Digits) -> "BeamNode":
        tops = ranks = 0
        for pile in piles:
            tops += digits[pile.column][pile.top]
            ranks += RANKS[pile.top]
        return BeamNode(cost, piles, tops, ranks, trail)

    def sign_with_shape(self) -> int:
        """From now on, it and its successors compete only with those of the same shape, which it gives."""
        shape = 0
        for pile in self.piles:
            shape = shape * CODES + len(list(pile.runs()))
        self.ranks += shape * _RANKS_SHAPE
        self.tops += shape * _TOPS_SHAPE
        return shape

    def is_bare(self) -> bool:
        return self.ranks % _RANKS_SHAPE == COLUMNS

    def has_gap(self) -> bool:
        return self.ranks % _COUNTS > 0

    def may_deal(self) -> bool:
        """Gaps bar the deal, unless there are too few cards to fill them."""
        if not self.has_gap():
            return True
        cards = 0
        for pile in self.piles:
            while pile.top and cards < COLUMNS:
                cards += pile.head - pile.top + 1
                pile = pile.below
        return cards < COLUMNS

    def disorder(self) -> int:
        """The runs on the table, counting twice each that is out of sequence. It depends on no weights."""
        return sum(1 + (run.below.rank != run.needs) for pile in self.piles for run in pile.runs())

    def line(self) -> tuple[Move, ...]:
        moves, trail = [], self.trail
        while trail:
            trail, source, target, size = trail
            moves.append(Move(source, target, size))
        return tuple(reversed(moves))
