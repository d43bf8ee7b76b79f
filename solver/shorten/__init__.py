"""This package shortens a winning line for as long as its caller allows.

Rounds of narrow beams remove most of the waste quickly. Wide beams with a learned evaluator then take over,
since they are slower to their first win but find much shorter ones.
"""

from collections.abc import Generator, Sequence

from solver.effort import Search, limit_effort
from solver.shorten.best_line import BestLine, Line, fewest_possible
from solver.shorten.rounds import search_in_rounds
from solver.shorten.wide import WideSearch
from spider import Move, Position

__all__ = ["Line", "fewest_possible", "shorten"]


def shorten(
    position: Position, line: Sequence[Move], effort: int | None = None
) -> Generator[Line, None, None]:
    """Yield the shortest line so far about every millisecond, stopping early only if none can be shorter.

    The same effort gives the same lines on every machine. Raise ValueError unless `line` wins.
    """
    best = BestLine(position, tuple(line))
    for examined in limit_effort(_search(best), effort):
        best.examined = examined
        yield best.line
    yield best.line


def _search(best: BestLine) -> Search[None]:
    if not (yield from best.offer(0, best.line)):
        raise ValueError("the line does not win")
    yield from search_in_rounds(best)
    yield from WideSearch(best).run()
