"""This module stores the beam search's columns as linked lists of runs, which positions can share."""

from collections.abc import Iterator
from typing import Self

from solver.beam.weights import Weights
from solver.codes import ACE_TO_KING, NO_CARD, RANK, encode
from spider import Column
from spider.cards import ACE, KING
from spider.position import COLUMNS


class Pile:
    """A pile is an immutable run, from its highest card `head` to its lowest card `top`, on the pile `below`.

    Face-down cards need no flag. Each is a run by itself, and is face up by the time that it is on top.
    """

    __slots__ = ("below", "column", "cost", "head", "needs", "rank", "top")

    def __init__(self, column: int, below: Self | None, head: int, top: int, cost: int) -> None:
        self.column = column
        self.below: Self = below or self  # A gap has no cards, and lies on itself.
        self.head = head
        self.top = top
        self.cost = cost  # of this run lying where it does
        self.rank = top & RANK  # 0 for a gap
        self.needs = (head & RANK) + 1  # the rank that would take the whole run

    def runs(self) -> Iterator[Self]:
        """Yield this run and each run beneath it."""
        pile = self
        while pile.top:
            yield pile
            pile = pile.below

    def without(self, card: int) -> "Pile":
        """Return the pile without `card` and the cards on it."""
        if card == self.head:
            return self.below
        return Pile(self.column, self.below, self.head, card + 1, self.cost)

    def with_added(self, head: int, top: int, cost: int) -> "Pile":
        """Return the pile with a run added, which costs `cost` unless it joins. A finished run is removed."""
        if self.top != head + 1:
            return Pile(self.column, self, head, top, cost)
        if self.head - top == ACE_TO_KING:
            return self.below
        return Pile(self.column, self.below, self.head, top, self.cost)


_GAPS = [Pile(column, None, NO_CARD, NO_CARD, 0) for column in range(COLUMNS)]


def pile_of(index: int, column: Column, weights: Weights) -> Pile:
    """Convert a column to a pile, computing the cost of each run."""
    pile = _GAPS[index]
    for row, card in enumerate(encode(column.down + column.up)):
        if 0 < row <= len(column.down):
            pile = Pile(index, pile, card, card, _break_cost(pile, card, weights) + weights.on_face_down)
        else:
            pile = pile.with_added(card, card, landing_cost(pile, card, weights))
    return pile


def landing_cost(pile: Pile, head: int, weights: Weights) -> int:
    """Return the cost of a run that starts with `head` when it lies on the pile.

    This includes the move that the run will need later, unless it starts with a king.
    """
    if pile.top == head + 1:
        return 0
    if pile.rank == (head & RANK) + 1:
        return weights.move + weights.off_suit
    if not pile.top:
        return weights.king_on_table if head & RANK == KING else weights.move + weights.on_table
    return _break_cost(pile, head, weights)


def _break_cost(pile: Pile, head: int, weights: Weights) -> int:
    """Return the cost of a run that lies on a card that it does not fit."""
    rank = head & RANK
    cost = weights.broken
    if pile.rank <= rank:
        cost += weights.on_lower
    if pile.rank == ACE:
        cost += weights.on_ace
    if rank == KING:
        return cost + weights.king + weights.under_king * len(list(pile.runs()))
    while pile.top and not pile.rank <= rank + 1 < pile.needs:
        pile = pile.below
    return cost + weights.move + (weights.over_next_rank if pile.top else 0)
