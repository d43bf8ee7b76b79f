"""A position in the beam, with its cost and the moves that led to it."""

from typing import TypeAlias

from solver.codes import CODES, RANK
from solver.piles import Pile
from spider import Move
from spider.position import COLUMNS

# The trail up to the last move, then that move's source, target and size.
Trail: TypeAlias = "tuple[Trail, int, int, int] | None"

# Two signatures sum up the columns' last cards, as the digits of a number that a move updates at once.
TOPS = [CODES**column for column in range(COLUMNS)]  # a digit for each column: its last card
_COUNTS = COLUMNS + 1
RANKS = [_COUNTS ** (card & RANK) for card in range(CODES)]  # a digit for each rank: how many columns show it


class Node:
    __slots__ = ("cost", "piles", "ranks", "tops", "trail")

    def __init__(self, cost: int, piles: list[Pile], tops: int, ranks: int, trail: Trail) -> None:
        self.cost = cost
        self.piles = piles
        self.tops = tops
        self.ranks = ranks
        self.trail = trail

    @staticmethod
    def of(cost: int, piles: list[Pile], trail: Trail) -> "Node":
        tops = ranks = 0
        for pile in piles:
            tops += TOPS[pile.column] * pile.top
            ranks += RANKS[pile.top]
        return Node(cost, piles, tops, ranks, trail)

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

    def line(self) -> tuple[Move, ...]:
        moves, trail = [], self.trail
        while trail:
            trail, source, target, size = trail
            moves.append(Move(source, target, size))
        return tuple(reversed(moves))
