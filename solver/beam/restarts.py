"""This module finds the wins that the quick beams miss, by restarting beams from the best line so far.

A hard position has one or two bottlenecks, and a beam gets through each by luck. Most beams therefore start
partway along the line that has got furthest, so that they need not repeat its luck.
"""

from collections.abc import Callable, Iterator
from itertools import cycle
from random import Random

from solver.beam.moves import all_moves, promising_moves
from solver.beam.nodes import KEYS_IN_ANY_COLUMN
from solver.beam.search import BeamConfig, beam_search
from solver.beam.weights import QUICK, jittered, random_biases
from solver.effort import Search
from spider import Move, Position
from spider.cards import DECK_SIZE

WIDTHS = range(30, 400, 2)  # taken in turn; the widest bounds memory
SHAPE_WIDTH_FACTOR = 3  # A beam that separates shapes needs more room.
JITTER = 2.0  # how far each beam strays from the tuned weights, in weights.STEPS
NOISE = 35  # added to the look-ahead; see `BeamConfig.noise`
MAX_COLUMN_BIAS = 60  # the largest bias for or against a column; see `BeamConfig.column_biases`
PATIENCE, LAST_PATIENCE = 8, 20  # a cramped table needs many moves that gain nothing
ALL_MOVES_EVERY = 7  # One beam in this many considers every legal move.

FROM_START_EVERY = 3  # One beam in this many starts from the position itself.
MAX_PREFIX_PERCENT = 90  # of the best line
DECAY = 1  # added to the best line's disorder after each beam, so that a dead end is abandoned


def search_with_restarts(
    position: Position, *, by_shape: bool = False, on_failure: Callable[[int], None] | None = None
) -> Search[tuple[Move, ...]]:
    """Run randomised beam searches until one wins, and return its line. This may never end.

    After each beam that fails, `on_failure` is called with the disorder that it left.
    """
    random = Random(0)
    best: tuple[Move, ...] = ()
    to_beat = 2 * DECK_SIZE
    configs = enumerate(_configs(random, by_shape))
    while True:
        turn, config = next(configs)
        depth = int(random.random() * len(best)) * MAX_PREFIX_PERCENT // 100 if turn % FROM_START_EVERY else 0
        opening, start = best[:depth], position
        for move in opening:
            start = start.play(move)
            yield 1
        outcome = yield from beam_search(start, config)
        if outcome.won:
            return opening + outcome.line
        if on_failure:
            on_failure(outcome.disorder)
        to_beat += DECAY
        if outcome.disorder < to_beat:
            best, to_beat = opening + outcome.line, outcome.disorder


def _configs(random: Random, by_shape: bool) -> Iterator[BeamConfig]:
    """Yield an endless series of randomised configurations."""
    # The four-suit weights cope best with hard positions. Moves are cheap, since any win will do by now.
    weights = QUICK[4]._replace(move=1)
    for turn, width in enumerate(cycle(WIDTHS), 1):
        yield BeamConfig(
            jittered(weights, JITTER, random),
            width * SHAPE_WIDTH_FACTOR if by_shape else width,
            promising_moves if turn % ALL_MOVES_EVERY else all_moves,
            NOISE,
            seed=turn,
            column_biases=random_biases(MAX_COLUMN_BIAS, random),
            top_keys=KEYS_IN_ANY_COLUMN,
            by_shape=by_shape,
            patience=PATIENCE,
            last_patience=LAST_PATIENCE,
        )
