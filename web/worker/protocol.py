"""These are the messages that the page and the worker send each other."""

from enum import IntEnum
from typing import NamedTuple

from solver.explain.aims import Purpose
from solver.puzzles.goals import Answer as GoalAnswer
from solver.puzzles.goals import Goal
from spider import Move, Position
from spider.review import Review, TurningPoint
from spider.verdict import Result


class Solve(NamedTuple):
    """Search a position for a win. The answer is a `Result`."""

    position: Position
    effort: int


class Shorten(NamedTuple):
    """Shorten a winning line. The answer is a `Result`, after a partial one for each shorter line."""

    position: Position
    line: tuple[Move, ...]
    effort: int


class FindHints(NamedTuple):
    """Find the best moves from the visible cards alone. The answer is a `FoundHints`."""

    position: Position


class FindCandidates(NamedTuple):
    """Rank the best moves from the visible cards alone, with up to this many times the hint's work.

    The answer is a `Candidates`, after a partial one each time that the work has doubled.
    """

    position: Position
    work_factor: int = 1


class EvaluateMoves(NamedTuple):
    """Evaluate each move of a line. The answer is a `Review` without a turning point, after partial ones."""

    position: Position
    moves: tuple[Move, ...]


class FindTurningPoint(NamedTuple):
    """Find where a line was lost.

    The answer is a `TurningPoint`, after a partial one whenever more is known.
    """

    position: Position
    moves: tuple[Move, ...]
    known: TurningPoint
    effort: int


class CheckGoal(NamedTuple):
    """Find a shortest way to a puzzle's goal after these moves, or why there is none.

    The answer is a `GoalAnswer`.
    """

    position: Position
    goal: Goal
    moves: tuple[Move, ...]


class Suggestion(NamedTuple):
    """A suggestion is a move and what it is for."""

    move: Move
    purpose: Purpose


class FoundHints(NamedTuple):
    """The suggestions come best first. There are none at a dead end, or once the game is won."""

    suggestions: tuple[Suggestion, ...]
    is_certain: bool = False  # whether a dead end was shown by trying every move

    @property
    def move(self) -> Move | None:
        return self.suggestions[0].move if self.suggestions else None


class Candidate(NamedTuple):
    """A candidate is a plan, which is known by its first move, and the chance of winning with it."""

    plan: tuple[Move, ...]
    chance: float


class Candidates(NamedTuple):
    """The candidates come best first, and each has a different first move."""

    work_factor: int
    best: tuple[Candidate, ...]


Question = Solve | Shorten | FindHints | FindCandidates | EvaluateMoves | FindTurningPoint | CheckGoal
Value = Result | FoundHints | Candidates | Review | TurningPoint | GoalAnswer


class Priority(IntEnum):
    """The worker always runs the job with the highest priority."""

    BACKGROUND = 0
    WAITED_FOR = 1
    INSTANT = 2


class Ask(NamedTuple):
    """The page starts a job."""

    job: int
    priority: Priority
    question: Question


class Cancel(NamedTuple):
    """The page cancels a job, and the worker sends the same message back once the job has stopped."""

    job: int


class Working(NamedTuple):
    """The worker reports progress, which also shows the page that it is alive."""

    job: int
    share: float


class Partial(NamedTuple):
    """The worker sends the best result that a job has so far."""

    job: int
    value: Value


class Answer(NamedTuple):
    """The worker sends a job's final result."""

    job: int
    value: Value


class Failure(NamedTuple):
    """The worker reports that a job raised an exception."""

    job: int
    error: str


ToWorker = Ask | Cancel
FromWorker = Working | Partial | Answer | Failure | Cancel
