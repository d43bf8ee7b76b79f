"""Finds the wins that the quick beams miss, with many beams that build on each other's lines.

A hard position has one or two bottlenecks, and a beam gets through each by luck. So most beams start part of
the way along the line that has got furthest, and keep the luck that it had.
"""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from solver.beam.candidates import all_moves, promising_moves
from solver.beam.nodes import TOPS_IN_ANY_ORDER
from solver.beam.search import Plan, attempt
from solver.beam.weights import QUICK, jittered
from solver.effort import Work
from spider import Move, Position
from spider.cards import DECK_SIZE
from spider.position import COLUMNS

WIDTHS = range(30, 400, 2)  # taken in turn; the widest bounds memory
SHAPED_WIDENING = 3  # a beam that keeps shapes apart has more to hold
JITTER = 2.0  # how far each beam strays from the tuned weights, in weights.STEPS
BLUR = 35  # from the true look-ahead; see Plan.blur
LEANING = 60  # and towards or away from digging in each column; see Plan.leanings
PATIENCE, LAST_PATIENCE = 8, 20  # a cramped table needs many moves that gain nothing
ALL_MOVES_EVERY = 7  # so many beams, one considers every legal move

AFRESH_EVERY = 3  # so many beams, one starts from the position itself
KEPT_PERCENT = 90  # of the best line, at the most
FADING = 1  # added to the best line's disorder after each beam, so that a dead end is given up in time


def climb(position: Position, *, by_shape: bool = False) -> Work[tuple[Move, ...]]:
    """A winning line. It runs until it has one."""
    random = Random(0)
    best: tuple[Move, ...] = ()
    to_beat = 2 * DECK_SIZE
    plans = enumerate(_plans(random, by_shape))
    while True:
        turn, plan = next(plans)
        kept = int(random.random() * len(best)) * KEPT_PERCENT // 100 if turn % AFRESH_EVERY else 0
        opening, start = best[:kept], position
        for move in opening:
            start = start.play(move)
            yield 1
        reach = yield from attempt(start, plan)
        if reach.won:
            return opening + reach.line
        to_beat += FADING
        if reach.disorder < to_beat:
            best, to_beat = opening + reach.line, reach.disorder


def _plans(random: Random, by_shape: bool) -> Iterator[Plan]:
    # The four-suit weights know most about trouble, and by now any win will do.
    weights = QUICK[4]._replace(move=1)
    for turn, width in enumerate(cycle(WIDTHS), 1):
        yield Plan(
            jittered(weights, JITTER, random),
            width * SHAPED_WIDENING if by_shape else width,
            promising_moves if turn % ALL_MOVES_EVERY else all_moves,
            BLUR,
            seed=turn,
            leanings=tuple(int(LEANING * (2 * random.random() - 1)) for _ in range(COLUMNS)),
            digits=TOPS_IN_ANY_ORDER,
            by_shape=by_shape,
            patience=PATIENCE,
            last_patience=LAST_PATIENCE,
        )
