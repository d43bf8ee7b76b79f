"""This module describes what each move of a line does, as far as a player could foresee."""

from collections.abc import Iterable
from typing import NamedTuple

from spider import DEAL, Card, Column, IllegalMove, Move, Position
from spider.position import RUN_LENGTH


class Effect(NamedTuple):
    """An effect holds a move between columns, and those two columns as they were before it."""

    move: Move
    source: Column
    target: Column

    @classmethod
    def of(cls, position: Position, move: Move) -> "Effect":
        return cls(move, position.columns[move.source], position.columns[move.target])

    @property
    def cards(self) -> tuple[Card, ...]:
        """Return the cards that move."""
        return self.source.up[-self.move.size :]

    @property
    def onto(self) -> Card | None:
        """Return the card that they land on, or None for a gap."""
        return self.target.up[-1] if self.target.up else None

    @property
    def uncovered(self) -> Card | None:
        """Return the face-up card that they lay on, if any."""
        return self.source.up[-self.move.size - 1] if self.move.size < len(self.source.up) else None

    @property
    def run_made(self) -> tuple[Card, ...]:
        """Return the run that ends the target column after the move."""
        joins = self.onto is not None and self.cards[0].continues(self.onto)
        return self.target.up[-self.target.run :] + self.cards if joins else self.cards

    @property
    def finishes_run(self) -> bool:
        return len(self.run_made) == RUN_LENGTH

    @property
    def turns_card(self) -> bool:
        return not self.uncovered and bool(self.source.down)

    @property
    def empties_column(self) -> bool:
        return self.move.size == self.source.height

    @property
    def lengthens_run(self) -> bool:
        """Return whether the move makes a run longer than the one that the cards were in."""
        return len(self.run_made) > self.source.run

    @property
    def mends_break(self) -> bool:
        """Return whether the cards leave a face-up card that they do not fit, for one that they do."""
        return (
            self.onto is not None and self.uncovered is not None and not self.cards[0].fits_on(self.uncovered)
        )


def effects_of(position: Position, line: Iterable[Move]) -> tuple[list[Effect], bool]:
    """Return the effects of a line up to its first new card, and whether a deal brings that card.

    Raise `IllegalMove` if one of those moves is illegal.
    """
    face_down = position.face_down
    effects: list[Effect] = []
    for move in line:
        if refusal := position.refusal(move):
            raise IllegalMove(refusal)
        if move == DEAL:
            return effects, True
        effects.append(Effect.of(position, move))
        position = position.play(move)
        if position.face_down < face_down:
            break
    return effects, False
