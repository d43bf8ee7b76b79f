"""This module defines what a puzzle asks for, and the answers to whether its goal has been or can be met."""

from enum import StrEnum, auto
from typing import NamedTuple

from solver.explain.mentions import Spot
from spider import Move, Position


class GoalKind(StrEnum):
    """A goal's kind says what must be true, besides the number of gaps, when the goal is met."""

    TURN = auto()  # The last move has turned a card.
    GAPS = auto()  # No card has been turned.
    RUN = auto()  # A run has been finished.


class Result(StrEnum):
    """A result says how a puzzle stands."""

    OPEN = auto()
    SOLVED = auto()
    FAILED = auto()


class Progress(NamedTuple):
    """Progress is all that a goal looks at: the gaps, and what has happened since the start."""

    gaps: int
    has_turned: bool
    has_finished_run: bool

    @classmethod
    def between(cls, start: Position, now: Position) -> "Progress":
        """Return the progress of a line that has no deal."""
        return cls(len(now.gaps), now.face_down < start.face_down, now.cards_on_table < start.cards_on_table)


class Goal(NamedTuple):
    """A goal is met by the first move after which its kind holds and at least `gaps` columns are empty."""

    kind: GoalKind
    gaps: int = 0

    def is_met(self, progress: Progress) -> bool:
        if progress.gaps < self.gaps:
            return False
        if self.kind is GoalKind.RUN:
            return progress.has_finished_run
        return progress.has_turned == (self.kind is GoalKind.TURN)

    def result(self, start: Position, now: Position) -> Result:
        """Return how the puzzle stands after a move. Only a search can tell if an open one is lost."""
        progress = Progress.between(start, now)
        if self.is_met(progress):
            return Result.SOLVED
        return Result.FAILED if progress.has_turned else Result.OPEN


class Cause(StrEnum):
    """A cause says why a move put the goal out of reach."""

    TURNED_CARD = auto()  # It turned a card without meeting the goal.
    CARD_STUCK = auto()  # Every solution had to move a certain card, which can now never move.
    GAP_LOST = auto()  # It filled a gap, and that column can never be emptied again.
    NO_WAY_BACK = auto()  # It cannot be reversed, and no line after it meets the goal.


class Failure(NamedTuple):
    """A failure says which move put the goal out of reach, and why. Its spots are those after that move."""

    move_number: int  # counted from 1
    cause: Cause
    # The most gaps with which the goal's kind can still be met, or None if it cannot be met at all.
    most_gaps: int | None
    # The card that was turned or is stuck, or else the highest that moved, unless that finished a run.
    card: Spot | None
    blocker: Spot | None = None  # CARD_STUCK: the card that the move put on top of it, if that is stuck too


class Answer(NamedTuple):
    """An answer holds a shortest line from the player's position to the goal, or why there is none."""

    line: tuple[Move, ...] = ()  # empty if the goal has been met, or cannot be
    failure: Failure | None = None
