"""This module defines what a player can see. The hint is given nothing else, so it cannot peek."""

from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import NamedTuple

from spider import Card, Column, Move, Position


class View(NamedTuple):
    """A view is a position without the locations of its hidden cards."""

    face_down: tuple[int, ...]
    face_up: tuple[tuple[Card, ...], ...]
    rows_left: int
    unseen: tuple[Card, ...]  # sorted, since a player can tell which cards are missing but not where they are

    @property
    def suits(self) -> int:
        """Return 1, 2 or 4, for the number of suits still in play. Three suits count as four."""
        in_play = len({card.suit for cards in (*self.face_up, self.unseen) for card in cards})
        return 4 if in_play > 2 else max(in_play, 1)

    @property
    def is_won(self) -> bool:
        return not self.rows_left and not any(self.face_up)

    def legal_moves(self) -> list[Move]:
        return list(self.arranged(self.unseen).legal_moves())

    def sample(self, random: Random) -> Position:
        """Return a position with this view, drawn uniformly at random."""
        return self.arranged(random.sample(self.unseen, len(self.unseen)))

    def arranged(self, unseen: Iterable[Card]) -> Position:
        """Return the position with these cards face down, column by column, and the rest in the stock."""
        cards = iter(unseen)
        columns = zip(self.face_down, self.face_up, strict=True)
        return Position(tuple(Column(tuple(islice(cards, down)), up) for down, up in columns), tuple(cards))


def view_of(position: Position) -> View:
    """Return what a player can see of the position."""
    hidden = [card for column in position.columns for card in column.down]
    return View(
        face_down=tuple(len(column.down) for column in position.columns),
        face_up=tuple(column.up for column in position.columns),
        rows_left=position.rows_left,
        unseen=tuple(sorted([*hidden, *position.stock])),
    )
