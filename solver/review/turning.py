"""This module finds where a line lost the game, by bisection with every card known.

Whatever leads to a winnable position is winnable, and whatever follows a lost one is lost. If a search leaves
a position undecided, the bisection continues on both sides of it. Each round uses more effort for each
search.
"""

from collections.abc import Generator, Iterator
from contextlib import closing

from solver.search import solve
from spider import DEAL, History, Move
from spider.review import TurningPoint
from spider.verdict import Result, Verdict

FIRST_PROBE_EFFORT = 1_500  # for each search in the first round
EFFORT_GROWTH = 4  # from one round to the next


def find_turning_point(
    history: History, known: TurningPoint, effort: int | None
) -> Generator[tuple[TurningPoint, int], None, None]:
    """Narrow down `known` until nothing is undecided or the effort runs out.

    Yield the turning point so far and the number of positions examined, about every millisecond and at the
    end.
    """
    if history.position.is_won:
        known = TurningPoint(len(history.moves))
    probe, examined, tried = FIRST_PROBE_EFFORT, 0, set[int]()
    while (undecided := known.undecided(len(history.moves))) and (effort is None or examined < effort):
        if (played := next(_next_probes(undecided, tried), None)) is None:
            probe, tried = probe * EFFORT_GROWTH, set()
            continue
        before, limit = examined, probe if effort is None else min(probe, effort - examined)
        with closing(solve(history.positions[played], limit)) as search:
            try:
                while True:
                    yield known, (examined := before + next(search))
            except StopIteration as finished:
                known = _apply_result(known, history, played, finished.value)
        tried.add(played)
    yield known, examined


def _next_probes(undecided: range, tried: set[int]) -> Iterator[int]:
    """Yield the midpoints of the ranges before and after the positions that gave no answer this round."""
    unanswered = sorted(tried.intersection(undecided))
    if not unanswered:
        yield undecided[len(undecided) // 2]
        return
    for side in (range(undecided.start, unanswered[0]), range(unanswered[-1] + 1, undecided.stop)):
        if side:
            yield side[len(side) // 2]


def _apply_result(known: TurningPoint, history: History, played: int, result: Result) -> TurningPoint:
    """Return the turning point updated with the result for the position after `played` moves.

    A verdict also holds across each move that can be reversed, or that the winning line makes too.
    """
    if result.verdict is Verdict.LOST:
        while played and _inverse_move(history, played - 1):
            played -= 1
        return known._replace(first_lost=played)
    if result.verdict is Verdict.WON:
        line = result.moves
        while played < len(history.moves):
            if line[:1] == (history.moves[played],):
                line = line[1:]
            elif back := _inverse_move(history, played):
                line = (back, *line)
            else:
                break
            played += 1
        return known._replace(last_winnable=played, line=line)
    return known


def _inverse_move(history: History, index: int) -> Move | None:
    """Return a legal move that undoes the move at this index, if there is one."""
    move, (before, after) = history.moves[index], history.positions[index : index + 2]
    back = Move(move.target, move.source, move.size)
    return back if move != DEAL and not after.refusal(back) and after.play(back) == before else None
