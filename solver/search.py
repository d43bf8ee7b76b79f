"""Decides a position, seeing every card.

Beam searches look for a win, each wider than the last and with slightly different tastes. Between them, a
search over every legal move tries to prove that there is none.
"""

from collections.abc import Generator, Iterable, Iterator
from itertools import cycle, islice
from random import Random

from solver.beam import Plan, attempt, widened
from solver.candidates import all_moves, promising_moves
from solver.effort import Work, metered, race
from solver.exhaustive import exhaust
from solver.proof import proving
from solver.verdict import Result, Verdict
from solver.weights import QUICK, SHORT, jittered, suits_in_play
from spider import Position

__all__ = ["Result", "Verdict", "solve"]

FIRST_WIDTH = {1: 2, 2: 4, 4: 10}  # by suit count; most games fall to one of the first few beams
ENDGAME_WIDTH = 24  # with the stock gone, even a search for a short win is quick
RETRY_PRICE_PERCENT = 75  # each retry grudges moves less than the last
JITTER = 1.0  # how far each retry strays from the tuned weights, in weights.STEPS
BLUR = 20  # and from the true look-ahead; see Plan.blur

# One four-suit game in a hundred resists the widening beams. Variety then pays better than yet more width.
STUBBORN_WIDTHS = (100, 150, 100, 200, 100, 150, 400)  # taken in turn; the widest bounds memory
BOLD_JITTER = 2.0
BOLD_BLUR = 35
ALL_MOVES_EVERY = 5  # so many beams, one considers every legal move

# The exhaustive search's effort beside the beams', by the rows left. Each row makes a proof less likely.
EXHAUSTIVE_PERCENT = (600, 400, 200, 100, 50, 10)


def solve(position: Position, effort: int | None = None) -> Generator[int, None, Result]:
    """Yields how many positions it has examined so far, about every millisecond, and returns its verdict.

    The same effort gives the same result on every machine. With no limit, it runs until it is sure.
    """
    return (yield from metered(_decide(position), effort)) or Result(Verdict.UNKNOWN)


def _decide(position: Position) -> Work[Result]:
    plans = _plans(position)
    # The first beam settles most positions, and its wins are shorter than the exhaustive search's.
    result = yield from _try(position, islice(plans, 1))
    beams = _try(position, plans)
    if result.verdict is Verdict.UNKNOWN:
        share = EXHAUSTIVE_PERCENT[position.rows_left]
        result = yield from race(beams, _exhaust(position), share)
    if result.verdict is Verdict.UNKNOWN:  # the exhaustive search ran out of memory
        result = yield from beams
    return result


def _plans(position: Position) -> Iterator[Plan]:
    """Endless ways to run the beam search. A game that beats one set of weights often falls to the next."""
    suits, random = suits_in_play(position), Random(0)
    weights, width = QUICK[suits], FIRST_WIDTH[suits]
    if not position.stock:
        yield Plan(SHORT[suits], ENDGAME_WIDTH)
    yield Plan(weights, width)
    while (width := widened(width)) < STUBBORN_WIDTHS[0]:
        weights = weights._replace(move=weights.move * RETRY_PRICE_PERCENT // 100)
        yield Plan(jittered(weights, JITTER, random), width, blur=BLUR, seed=width)
    # The four-suit weights know most about trouble, and by now any win will do.
    weights = QUICK[4]._replace(move=1)
    for turn, width in enumerate(cycle(STUBBORN_WIDTHS), 1):
        propose = promising_moves if turn % ALL_MOVES_EVERY else all_moves
        yield Plan(jittered(weights, BOLD_JITTER, random), width, propose, BOLD_BLUR, seed=turn)


def _try(position: Position, plans: Iterable[Plan]) -> Work[Result]:
    for plan in plans:
        line = yield from attempt(position, plan)
        if line is not None and (yield from proving(position, line)):
            return Result(Verdict.WON, line)
    return Result(Verdict.UNKNOWN)


def _exhaust(position: Position) -> Work[Result]:
    result = yield from exhaust(position)
    if result.verdict is Verdict.WON and not (yield from proving(position, result.moves)):
        return Result(Verdict.UNKNOWN)
    return result
