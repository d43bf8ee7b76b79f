"""Why a game was lost; docs/review.md is the manual."""

from collections.abc import Generator, Iterable

from solver.effort import run_out
from solver.review.chances import evaluate_moves
from solver.review.turning import find_turning_point
from spider import History, Move, Position
from spider.review import Lapse, Mark, Review, Step, TurningPoint

__all__ = ["Lapse", "Mark", "Review", "Step", "TurningPoint", "analyse", "review"]

EFFORT = 400_000  # positions examined in the search for the turning point


def analyse(
    position: Position, moves: Iterable[Move], effort: int | None = EFFORT
) -> Generator[Review, None, Review]:
    """Yields the review so far, about every millisecond: first the steps arrive, then the turning point.

    With no limit on the effort, it runs until nothing is undecided. Raises `IllegalMove`.
    """
    history = History(position, moves)
    found = yield from evaluate_moves(history)
    for turning_point, _examined in find_turning_point(history, TurningPoint(), effort):
        yield (found := found._replace(turning_point=turning_point))
    return found


def review(position: Position, moves: Iterable[Move], effort: int | None = EFFORT) -> Review:
    return run_out(analyse(position, moves, effort))
