"""This module describes where a game begins, which is a numbered deal or a position that was entered."""

from collections import Counter
from typing import NamedTuple

from spider.cards import ACE
from spider.decks import USUAL_DECKS, CardPool, infer_pool, sorted_suits
from spider.moves import Move
from spider.numbering import deal
from spider.position import COLUMNS, Column, Position
from spider.sketch import Sketch

DEAL_ONTO_GAPS = ("KPatience", "Solvitaire")  # the programs whose rules allow that


class Start(NamedTuple):
    """A start is a game's first position, together with its deck and any game number."""

    position: Position  # Unknown cards have placeholders, which must never be turned up or searched.
    given: Sketch  # the same position, with its unknown cards still unknown
    number: int | None = None  # None for a position that was entered
    origin: str = ""  # the program that an entered position came from, with any number that it has there

    @classmethod
    def numbered(cls, suits: int, number: int) -> "Start":
        """Return the start of a numbered game."""
        position = deal(suits, number)
        return cls(position, Sketch(position, CardPool(USUAL_DECKS[suits])), number)

    @classmethod
    def entered(cls, given: Position | Sketch, origin: str = "") -> "Start":
        """Return the start for an entered position.

        A `Position` gets the smallest deck that holds its cards.
        """
        sketch = given if isinstance(given, Sketch) else Sketch(given, infer_pool(given.cards))
        return cls(sketch.arranged(), sketch, origin=origin)

    @property
    def deck(self) -> str:
        return self.given.pool.deck

    @property
    def suits(self) -> int:
        return len(self.deck)

    @property
    def is_known(self) -> bool:
        """Return whether every card is known."""
        return self.position == self.given.position

    @property
    def has_other_rules(self) -> bool:
        """Return whether it came from a program that allows a deal while a column is empty."""
        return self.origin in DEAL_ONTO_GAPS

    def sketch_of(self, later: Position) -> Sketch:
        """Return a later position of this game, with its placeholder cards unknown again."""
        first, pool = self.given
        pairs = zip(first.columns, later.columns, strict=True)
        columns = tuple(Column(was.down[: len(now.down)], now.up) for was, now in pairs)
        stock = first.stock[len(first.stock) - len(later.stock) :]
        gone = Counter(self.position.cards) - Counter(later.cards)
        finished = [*pool.finished, *(card.suit for card in gone.elements() if card.rank == ACE)]
        return Sketch(Position(columns, stock), pool._replace(finished=sorted_suits(finished)))

    def shows_unknown(self, later: Position, move: Move) -> bool:
        """Return whether a legal move from a later position would turn up or deal an unknown card."""
        return not self.is_known and self.sketch_of(later).position.play(move).shows_unknown


def shares_hidden_cards(position: Position, first: Position) -> bool:
    """Return whether the position could come from the deal `first`, judging by ten or more hidden cards.

    Only ranks are compared, since a game number deals the same ranks at every suit count.
    """
    pairs = list(zip(reversed(position.stock), reversed(first.stock), strict=False))
    for now, was in zip(position.columns, first.columns, strict=True):
        pairs += zip(now.down, was.down, strict=False)
    return len(pairs) >= COLUMNS and all(now.rank == was.rank for now, was in pairs)
