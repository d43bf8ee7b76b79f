"""The beam search's columns: linked lists of runs, which positions share, each run with its cost."""

from collections.abc import Iterator

from solver.codes import ACE_TO_KING, CODES, NO_CARD, RANK, encode
from solver.weights import Weights
from spider import Column
from spider.cards import ACE, KING

# By a run's head and top: each card at which it can be picked up, with the rank that would take that card.
_GRIPS = [
    [
        tuple((card, (card & RANK) + 1) for card in range(head, top - 1, -1))
        if top and head - top < head & RANK
        else ()
        for top in range(head + 1)
    ]
    for head in range(CODES)
]


class Pile:
    """A run of one suit, from its `head` down to its `top`, on the pile `below`. Never changed once made.

    Face-down cards need no flag. Each is a run by itself, and is face up by the time it is uppermost.
    """

    __slots__ = ("below", "column", "cost", "grips", "head", "rank", "top")

    def __init__(self, column: int, below: "Pile | None", head: int, top: int, cost: int) -> None:
        self.column = column
        self.below: Pile = below or self  # a gap has no cards, and is its own floor
        self.head = head
        self.top = top
        self.cost = cost  # of this run lying where it does
        self.rank = top & RANK
        self.grips = _GRIPS[head][top]

    def runs(self) -> Iterator["Pile"]:
        pile = self
        while pile.top:
            yield pile
            pile = pile.below

    def without(self, card: int) -> "Pile":
        """The pile once `card` and those on it have left."""
        if card == self.head:
            return self.below
        return Pile(self.column, self.below, self.head, card + 1, self.cost)

    def topped_with(self, head: int, top: int, cost: int) -> "Pile":
        """The pile once a run has landed, which costs `cost` unless it joins. A finished run leaves."""
        if self.top != head + 1:
            return Pile(self.column, self, head, top, cost)
        if self.head - top == ACE_TO_KING:
            return self.below
        return Pile(self.column, self.below, self.head, top, self.cost)


def pile_of(index: int, column: Column, weights: Weights) -> Pile:
    pile = Pile(index, None, NO_CARD, NO_CARD, 0)
    for row, card in enumerate(encode(column.down + column.up)):
        if 0 < row <= len(column.down):
            pile = Pile(index, pile, card, card, _break_cost(pile, card, weights) + weights.on_face_down)
        else:
            pile = pile.topped_with(card, card, landing_cost(pile, card, weights))
    return pile


def landing_cost(pile: Pile, head: int, weights: Weights) -> int:
    """What a run that starts with `head` costs, lying on the pile."""
    if not pile.top:
        return weights.king_on_table if head & RANK == KING else weights.on_table
    if pile.rank == (head & RANK) + 1:
        return 0 if pile.top == head + 1 else weights.off_suit
    return _break_cost(pile, head, weights)


def _break_cost(pile: Pile, head: int, weights: Weights) -> int:
    rank = head & RANK
    cost = weights.broken
    if pile.rank <= rank:
        cost += weights.on_lower
    if pile.rank == ACE:
        cost += weights.on_ace
    if rank == KING:
        return cost + weights.king + weights.under_king * len(list(pile.runs()))
    while pile.top:
        if pile.rank <= rank + 1 <= pile.head & RANK:
            return cost + weights.over_next_rank
        pile = pile.below
    return cost
