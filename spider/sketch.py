"""A position as someone gives it, in which face-down and stock cards may be unknown."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from spider.cards import ACE, UNKNOWN, Card
from spider.decks import USUAL_DECKS, CardPool, in_order, infer_pool
from spider.errors import ParseProblem, Unreadable
from spider.moves import Move
from spider.position import Column, Position


class Sketch(NamedTuple):
    position: Position  # with `UNKNOWN` for each card that is
    pool: CardPool

    def __str__(self) -> str:
        text = re.sub(r"\?(?: \?)+", lambda found: f"?x{found[0].count('?')}", str(self.position))
        deck, finished = self.pool
        with suppress(Unreadable):  # The cards of a draft need not add up.
            if self.is_known and infer_pool(self.position.cards) == self.pool:
                return text
        suits = len(deck) if deck in USUAL_DECKS.values() else " ".join(deck)
        return f"{text}\nsuits: {suits}" + (f"\nfinished: {' '.join(finished)}" if finished else "")

    @property
    def is_known(self) -> bool:
        return UNKNOWN not in self.position.cards

    @property
    def unplaced(self) -> list[Card]:
        """The cards that the unknown ones must be, sorted."""
        return sorted((self.pool.cards - Counter(self.position.cards)).elements())

    def known(self) -> Position:
        """Raises `Unreadable` if any card is unknown."""
        if not self.is_known:
            raise Unreadable(ParseProblem.HAS_UNKNOWN)
        return self.position

    def arranged(self, cards: Iterable[Card] | None = None) -> Position:
        """With `unplaced`, in this order or its own, in place of the unknown cards."""
        rest = iter(self.unplaced if cards is None else cards)
        return self.position.with_cards(
            next(rest) if card == UNKNOWN else card for card in self.position.cards
        )

    def after(self, moves: Iterable[Move]) -> "Sketch":
        """An unknown card that they turn up stays unknown. Raises `IllegalMove`."""
        position = self.position
        for move in moves:
            position = position.play(move)
        gone = Counter(self.position.cards) - Counter(position.cards)
        finished = [*self.pool.finished, *(card.suit for card in gone.elements() if card.rank == ACE)]
        return Sketch(position, self.pool._replace(finished=in_order(finished)))

    def as_seen(self) -> "Sketch":
        """With every face-down and stock card unknown."""
        columns = tuple(Column((UNKNOWN,) * len(down), up) for down, up in self.position.columns)
        return self._replace(position=Position(columns, (UNKNOWN,) * len(self.position.stock)))
