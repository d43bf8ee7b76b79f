"""This module defines what a puzzle asks for, and says whether a position has met that goal."""

from enum import StrEnum, auto
from typing import NamedTuple

from spider import Position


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
