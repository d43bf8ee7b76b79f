"""This package reviews a line of moves to find out why a game was lost, as docs/analysis.md describes."""

from collections.abc import Generator, Iterable

from solver.effort import run_out
from solver.review.chances import evaluate_moves
from solver.review.turning import find_turning_point
from spider import History, Move, Position
from spider.review import Lapse, Mark, Review, Step, TurningPoint

__all__ = ["Lapse", "Mark", "Review", "Step", "TurningPoint", "analyse", "review"]

DEFAULT_EFFORT = 400_000  # for the search for the turning point


def analyse(
    position: Position, moves: Iterable[Move], effort: int | None = DEFAULT_EFFORT
) -> Generator[Review, None, Review]:
    """Yield the review so far about every millisecond, first adding the steps and then the turning point.

    With no limit on the effort, it runs until nothing is undecided. Raise `IllegalMove` for an illegal line.
    """
    history = History(position, moves)
    found = yield from evaluate_moves(history)
    for turning_point, _examined in find_turning_point(history, TurningPoint(), effort):
        yield (found := found._replace(turning_point=turning_point))
    return found


def review(position: Position, moves: Iterable[Move], effort: int | None = DEFAULT_EFFORT) -> Review:
    """Return the complete review of a line. The effort limits only the search for its turning point."""
    return run_out(analyse(position, moves, effort))
