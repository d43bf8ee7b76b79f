"""Decides a position, seeing every card.

Beam searches look for a win: first a few quick ones, each wider than the last, and then the climb. Beside
them, two searches try to prove that there is none: one of an easier game, and one over every legal move.
"""

from collections.abc import Generator, Iterable, Iterator
from itertools import islice
from random import Random

from solver.beam.climb import climb
from solver.beam.search import Plan, attempt, widened
from solver.beam.weights import QUICK, SHORT, jittered, suits_in_play
from solver.effort import Work, first_answer, metered
from solver.proof import proving
from solver.proofs.exhaustive import exhaust
from solver.proofs.relaxation.search import dig
from solver.verdict import Result, Verdict
from spider import Move, Position
from spider.position import STOCK_ROWS

__all__ = ["Result", "Verdict", "solve"]

FIRST_WIDTH = {1: 2, 2: 4, 4: 10}  # by suit count; most games fall to one of the first few beams
ENDGAME_WIDTH = 24  # with the stock gone, even a search for a short win is quick
RETRY_PRICE_PERCENT = 75  # each retry grudges moves less than the last
JITTER = 1.0  # how far each retry strays from the tuned weights, in weights.STEPS
BLUR = 20  # and from the true look-ahead; see Plan.blur

# The climb takes over at this width. A fresh deal seldom needs it, and the quick beams' lines are shorter.
LAST_WIDTH, LAST_FRESH_WIDTH = 20, 100

# Shares of the effort. The proofs' are by the rows left, since each row makes a proof less likely.
BEAMS_SHARE = 100
DIGGING_SHARE = (100, 35, 15, 3, 1, 1)
EXHAUSTIVE_SHARE = (20, 5, 2, 1, 1, 1)


def solve(position: Position, effort: int | None = None) -> Generator[int, None, Result]:
    """Yields how many positions it has examined so far, about every millisecond, and returns its verdict.

    The same effort gives the same result on every machine. With no limit, it runs until it is sure.
    """
    return (yield from metered(_decide(position), effort)) or Result(Verdict.UNKNOWN)


def _decide(position: Position) -> Work[Result | None]:
    plans, rows = _quick_plans(position), position.rows_left
    # The first beam settles most positions, and its wins are shorter than the exhaustive search's.
    if result := (yield from _try(position, islice(plans, 1))):
        return result
    shares = {
        _dig(position): DIGGING_SHARE[rows],
        _exhaust(position): EXHAUSTIVE_SHARE[rows],
        _beams(position, plans): BEAMS_SHARE,
    }
    return (yield from first_answer(shares))


def _quick_plans(position: Position) -> Iterator[Plan]:
    """A game that beats one set of weights often falls to the next."""
    suits, random = suits_in_play(position), Random(0)
    weights, width = QUICK[suits], FIRST_WIDTH[suits]
    if not position.stock:
        yield Plan(SHORT[suits], ENDGAME_WIDTH)
    yield Plan(weights, width)
    while (width := widened(width)) < (LAST_FRESH_WIDTH if position.rows_left == STOCK_ROWS else LAST_WIDTH):
        weights = weights._replace(move=weights.move * RETRY_PRICE_PERCENT // 100)
        yield Plan(jittered(weights, JITTER, random), width, blur=BLUR, seed=width)


def _beams(position: Position, plans: Iterable[Plan]) -> Work[Result | None]:
    if result := (yield from _try(position, plans)):
        return result
    # Shapes crack cramped deals that the plain climb cannot. In mid-game they decide no more than it does.
    kinds = (False, True) if position.rows_left == STOCK_ROWS else (False,)
    return (yield from first_answer({_climb(position, by_shape=kind): 1 for kind in kinds}))


def _climb(position: Position, *, by_shape: bool) -> Work[Result | None]:
    return (yield from _believed(position, (yield from climb(position, by_shape=by_shape))))


def _try(position: Position, plans: Iterable[Plan]) -> Work[Result | None]:
    for plan in plans:
        reach = yield from attempt(position, plan)
        if reach.won and (result := (yield from _believed(position, reach.line))):
            return result
    return None


def _dig(position: Position) -> Work[Result | None]:
    return Result(Verdict.LOST) if (yield from dig(position)) else None


def _exhaust(position: Position) -> Work[Result | None]:
    result = yield from exhaust(position)
    if result.verdict is Verdict.WON:
        return (yield from _believed(position, result.moves))
    return result if result.verdict is Verdict.LOST else None


def _believed(position: Position, line: tuple[Move, ...]) -> Work[Result | None]:
    return Result(Verdict.WON, line) if (yield from proving(position, line)) else None
