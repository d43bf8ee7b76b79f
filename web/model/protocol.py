"""What the page and the worker say to each other."""

from enum import IntEnum
from typing import NamedTuple

from solver.explain.purposes import Purpose
from solver.verdict import Result
from spider import Move, Position
from spider.review import Review, TurningPoint


class Solve(NamedTuple):
    """Answered with a `Result`."""

    position: Position
    effort: int


class Shorten(NamedTuple):
    """Answered with a `Result`, and with a partial one for each shorter line."""

    position: Position
    line: tuple[Move, ...]
    effort: int


class Advise(NamedTuple):
    """Answered with `Advice`. The hint is given only what a player can see of the position."""

    position: Position


class Appraise(NamedTuple):
    """Answered with a `Review` that has no turning point, and with partial ones as its steps arrive."""

    position: Position
    moves: tuple[Move, ...]


class Locate(NamedTuple):
    """Answered with the `TurningPoint`, and with a partial one whenever more is known."""

    position: Position
    moves: tuple[Move, ...]
    known: TurningPoint
    effort: int


class Suggestion(NamedTuple):
    move: Move
    purpose: Purpose


class Advice(NamedTuple):
    """The best first. There are none at a dead end, or once the game is won."""

    suggestions: tuple[Suggestion, ...]

    @property
    def move(self) -> Move | None:
        return self.suggestions[0].move if self.suggestions else None


Question = Solve | Shorten | Advise | Appraise | Locate
Value = Result | Advice | Review | TurningPoint


class Priority(IntEnum):
    BACKGROUND = 0
    WAITED_FOR = 1
    INSTANT = 2


class Ask(NamedTuple):
    job: int
    priority: Priority
    question: Question


class Cancel(NamedTuple):
    """The worker says it back, once the job has stopped."""

    job: int


class Working(NamedTuple):
    """Also the heartbeat that the page watches for."""

    job: int
    share: float


class Partial(NamedTuple):
    job: int
    value: Value


class Answer(NamedTuple):
    job: int
    value: Value


class Failure(NamedTuple):
    job: int
    error: str


ToWorker = Ask | Cancel
FromWorker = Working | Partial | Answer | Failure | Cancel
