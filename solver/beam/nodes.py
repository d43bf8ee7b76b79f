"""This module represents the positions in the beam, and the keys that detect near duplicates."""

from typing import Any, TypeAlias

from solver.beam.piles import Pile
from solver.codes import CODES, RANK
from spider import Move
from spider.position import COLUMNS

# A linked list of moves: (earlier moves, source, target, size). A recursive type would crash mypyc.
MovePath: TypeAlias = "tuple[Any, ...] | None"

# Two keys summarise the columns' top cards. Each is a sum over the columns, so a move updates it cheaply.
# `ranks_key` has a digit for each rank: how many columns show it.
_COUNTS = COLUMNS + 1
RANK_KEYS = [_COUNTS ** (card & RANK) for card in range(CODES)]

# `tops_key` has a digit for each column, or one for each card.
KeyTable: TypeAlias = list[list[int]]  # by column, then card
KEYS_BY_COLUMN: KeyTable = [[CODES**column * card for card in range(CODES)] for column in range(COLUMNS)]
KEYS_IN_ANY_COLUMN: KeyTable = [[card and _COUNTS**card for card in range(CODES)]] * COLUMNS

# Above those digits, both keys may hold a *shape*: the number of runs in each column after the last deal.
_RANKS_SHAPE: int = _COUNTS ** (RANK + 1)
_TOPS_SHAPE: int = _COUNTS**CODES


class BeamNode:
    """A node holds a position's piles, its cost, its two keys and the moves that led to it."""

    __slots__ = ("cost", "path", "piles", "ranks_key", "tops_key")

    def __init__(self, cost: int, piles: list[Pile], tops_key: int, ranks_key: int, path: MovePath) -> None:
        self.cost = cost
        self.piles = piles
        self.tops_key = tops_key
        self.ranks_key = ranks_key
        self.path = path

    @staticmethod
    def of(cost: int, piles: list[Pile], path: MovePath, top_keys: KeyTable) -> "BeamNode":
        """Build a node, computing its keys from the piles."""
        tops_key = ranks_key = 0
        for pile in piles:
            tops_key += top_keys[pile.column][pile.top]
            ranks_key += RANK_KEYS[pile.top]
        return BeamNode(cost, piles, tops_key, ranks_key, path)

    def add_shape_to_keys(self) -> int:
        """Return the shape and add it to the keys, so that only nodes of one shape count as duplicates."""
        shape = 0
        for pile in self.piles:
            shape = shape * CODES + len(list(pile.runs()))
        self.ranks_key += shape * _RANKS_SHAPE
        self.tops_key += shape * _TOPS_SHAPE
        return shape

    def is_empty(self) -> bool:
        """Return whether no card is left on the table."""
        return self.ranks_key % _RANKS_SHAPE == COLUMNS

    def has_gap(self) -> bool:
        return shows_gap(self.ranks_key)

    def may_deal(self) -> bool:
        """Return whether a deal is legal: there is no gap, or there are too few cards to fill the gaps."""
        if not self.has_gap():
            return True
        cards = 0
        for pile in self.piles:
            while pile.top and cards < COLUMNS:
                cards += pile.head - pile.top + 1
                pile = pile.below
        return cards < COLUMNS

    def disorder(self) -> int:
        """Count the runs on the table, and count twice those out of sequence. No weight affects this."""
        return sum(1 + (run.below.rank != run.needs) for pile in self.piles for run in pile.runs())

    def line(self) -> tuple[Move, ...]:
        """Return the moves that led to this node."""
        return line_of(self.path)


def shows_gap(ranks_key: int) -> bool:
    """Return whether the position with this key has a gap."""
    return ranks_key % _COUNTS > 0


def line_of(path: MovePath) -> tuple[Move, ...]:
    """Return the moves of a path, from first to last."""
    moves = []
    while path:
        path, source, target, size = path
        moves.append(Move(source, target, size))
    return tuple(reversed(moves))
