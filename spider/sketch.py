"""This module represents a position in which some face-down or stock cards may be unknown."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from spider.cards import ACE, UNKNOWN, Card
from spider.decks import USUAL_DECKS, CardPool, infer_pool, sorted_suits
from spider.errors import ParseProblem, Unreadable
from spider.moves import Move
from spider.position import COLUMNS, RUN_LENGTH, STOCK_ROWS, Column, Position


class Sketch(NamedTuple):
    """A sketch is a position that may have unknown cards, together with the pool that they come from."""

    position: Position  # with `UNKNOWN` in place of each unknown card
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
        """Return the cards that the unknown ones must be, sorted."""
        return sorted((self.pool.cards - Counter(self.position.cards)).elements())

    def known(self) -> Position:
        """Return the position, or raise `Unreadable` if any card is unknown."""
        if not self.is_known:
            raise Unreadable(ParseProblem.HAS_UNKNOWN)
        return self.position

    def arranged(self, cards: Iterable[Card] | None = None) -> Position:
        """Return the position with the unknown cards replaced by `cards`, or by `unplaced` in its order."""
        rest = iter(self.unplaced if cards is None else cards)
        return self.position.with_cards(
            next(rest) if card == UNKNOWN else card for card in self.position.cards
        )

    def after(self, moves: Iterable[Move]) -> "Sketch":
        """Return the sketch after the moves, or raise `IllegalMove`. Unknown cards stay unknown."""
        position = self.position
        for move in moves:
            position = position.play(move)
        gone = Counter(self.position.cards) - Counter(position.cards)
        finished = [*self.pool.finished, *(card.suit for card in gone.elements() if card.rank == ACE)]
        return Sketch(position, self.pool._replace(finished=sorted_suits(finished)))

    def as_seen(self) -> "Sketch":
        """Return the sketch as a player sees it, with every face-down and stock card unknown."""
        columns = tuple(Column((UNKNOWN,) * len(down), up) for down, up in self.position.columns)
        return self._replace(position=Position(columns, (UNKNOWN,) * len(self.position.stock)))


def check_column(column: Column) -> None:
    """Raise `Unreadable` if the column could not occur in a game."""
    if column.down and not column.up:
        raise Unreadable(ParseProblem.ENDS_FACE_DOWN)
    if UNKNOWN in column.up:
        raise Unreadable(ParseProblem.UNKNOWN_FACE_UP)
    if any(Column((), column.up[:end]).run == RUN_LENGTH for end in range(len(column.up) + 1)):
        raise Unreadable(ParseProblem.FINISHED_RUN)


def check_stock(stock: Sequence[Card]) -> None:
    """Raise `Unreadable` unless the stock is at most five whole rows."""
    if len(stock) % COLUMNS or len(stock) > STOCK_ROWS * COLUMNS:
        raise Unreadable(ParseProblem.BAD_STOCK, count=len(stock))
