"""This module shortens a line quickly, with the beam search that finds wins and a high price for each move.

A higher price makes wins shorter but rarer, so it rises after a win and falls after a failure.
"""

from random import Random

from solver.beam.search import BeamConfig, beam_search, next_width
from solver.beam.weights import SHORT, jittered, suits_in_play
from solver.effort import Search
from solver.shorten.best_line import BestLine

ROUNDS_EFFORT = 20_000  # No round starts after this.
FIRST_WIDTH, MAX_WIDTH = 20, 400
JITTER = 0.7  # in steps; see weights.STEPS

MIN_PRICE, MAX_PRICE = 20, 600  # of a move, in the units of the weights
AFTER_WIN_PERCENT, AFTER_FAILURE_PERCENT = 130, 80  # of the price
REPLAY_PERCENT = 150  # of the price: from partway along a win, the search can take more risk
REPLAY_POINTS = (10, 25, 45, 70)  # percent of the way along the line


def search_in_rounds(best: BestLine) -> Search[None]:
    """Search from the start and from a few fixed points, with wider beams in each round."""
    weights, random = SHORT[suits_in_play(best.start)], Random(0)

    def search_from(percent: int, width: int, price: int) -> Search[bool]:
        config = BeamConfig(jittered(weights, JITTER, random)._replace(move=price), width)
        point = best.point_at(percent)
        outcome = yield from beam_search(best.positions[point], config)
        if outcome.won:
            yield from best.offer(point, outcome.line)
        return outcome.won

    width, price = FIRST_WIDTH, weights.move
    while best.may_shorten() and best.examined < ROUNDS_EFFORT:
        won = yield from search_from(0, width, price)
        price = price * (AFTER_WIN_PERCENT if won else AFTER_FAILURE_PERCENT) // 100
        price = min(max(price, MIN_PRICE), MAX_PRICE)
        for percent in REPLAY_POINTS:
            yield from search_from(percent, width, price * REPLAY_PERCENT // 100)
        width = min(next_width(width), MAX_WIDTH)
