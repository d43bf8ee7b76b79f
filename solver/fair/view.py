"""What a player can see. The hint is given nothing else, so it cannot peek."""

from typing import NamedTuple

from spider import Card, Position


class View(NamedTuple):
    face_down: tuple[int, ...]
    face_up: tuple[tuple[Card, ...], ...]
    rows_left: int
    unseen: tuple[Card, ...]  # sorted: a player can count which cards are missing, but not where they are

    @property
    def suits(self) -> int:
        """The suit count that the cards still in play amount to: 1, 2 or 4."""
        in_play = len({card.suit for cards in (*self.face_up, self.unseen) for card in cards})
        return 4 if in_play > 2 else max(in_play, 1)


def view_of(position: Position) -> View:
    hidden = [card for column in position.columns for card in column.down]
    return View(
        face_down=tuple(len(column.down) for column in position.columns),
        face_up=tuple(column.up for column in position.columns),
        rows_left=position.rows_left,
        unseen=tuple(sorted([*hidden, *position.stock])),
    )
