"""This module describes what each move of a line does, as far as a player could foresee."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.explain.mentions import Mention, Spot
from spider import DEAL, Card, Column, IllegalMove, Move, Position
from spider.position import RUN_LENGTH


class Effect(NamedTuple):
    """An effect holds a move between columns, and those two columns as they were before it."""

    move: Move
    source: Column
    target: Column
    origin: Spot  # where the highest card that moves lay before the line's first move
    onto_origin: Spot | None  # the same for the card that it lands on

    @classmethod
    def of(cls, position: Position, move: Move) -> "Effect":
        """Return the effect of a line's first move."""
        source, target = position.columns[move.source], position.columns[move.target]
        onto = Spot(move.target, len(target.up) - 1) if target.up else None
        return cls(move, source, target, Spot(move.source, len(source.up) - move.size), onto)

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
        return self.target.up[-self.target.run :] + self.cards if self.joins_suit else self.cards

    @property
    def finishes_run(self) -> bool:
        return len(self.run_made) == RUN_LENGTH

    @property
    def turns_card(self) -> bool:
        """Return whether a card is turned over in the column that the cards leave."""
        return not self.uncovered and bool(self.source.down)

    @property
    def joins_suit(self) -> bool:
        """Return whether the cards land on a card of their own suit."""
        return self.onto is not None and self.cards[0].continues(self.onto)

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

    def mentions(self, start: Position) -> tuple[Mention, Mention | None]:
        """Return the highest card that moves and the card that it lands on, as they lie at the start."""
        upper = Mention.of(start, self.cards[0], self.origin.column)
        return upper, self.onto and self.onto_origin and Mention.of(start, self.onto, self.onto_origin.column)


class Tracker:
    """A tracker plays moves between columns, and remembers where each face-up card lay at first."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._origins = [
            [Spot(n, row) for row in range(len(up))] for n, (_, up) in enumerate(position.columns)
        ]

    def play(self, move: Move) -> Effect:
        """Play a legal move and return its effect. No move may follow one that turns over a card."""
        left, onto = self._origins[move.source], self._origins[move.target]
        columns = self.position.columns[move.source], self.position.columns[move.target]
        effect = Effect(move, *columns, left[-move.size], onto[-1] if onto else None)
        self.position = self.position.play(move)
        onto += left[-move.size :]
        del left[-move.size :], onto[len(self.position.columns[move.target].up) :]  # A finished run leaves.
        return effect

    def find(self, origin: Spot) -> Spot:
        """Return where the card that lay at `origin` is now. It must still be on the table."""
        return next(Spot(n, each.index(origin)) for n, each in enumerate(self._origins) if origin in each)


def effects_of(position: Position, line: Iterable[Move]) -> tuple[list[Effect], bool]:
    """Return the effects of a line up to its first new card, and whether a deal brings that card.

    Raise `IllegalMove` if one of those moves is illegal.
    """
    tracker, effects = Tracker(position), list[Effect]()
    for move in line:
        if refusal := tracker.position.refusal(move):
            raise IllegalMove(refusal)
        if move == DEAL:
            return effects, True
        effects.append(tracker.play(move))
        if tracker.position.face_down < position.face_down:
            break
    return effects, False
