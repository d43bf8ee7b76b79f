"""This module runs one wide beam after another, for as long as its caller allows.

The first starts from the position. Each later one starts from a random point along the best line, with its
own price for a move and its own noise, and most are guided by that line.
"""

from random import Random
from typing import NamedTuple

from solver.beam.weights import suits_in_play
from solver.codes import encode
from solver.effort import Search
from solver.shorten.beam import Limits, find_win
from solver.shorten.best_line import BestLine
from solver.shorten.evaluator import Costs
from solver.shorten.guide import guide_for
from solver.shorten.outlook import Outlook, outlooks_for
from solver.shorten.weights import WEIGHTS


class Tuning(NamedTuple):
    """A tuning holds the settings for one suit count. Costs are in hundredths of a move."""

    first_price: int  # of a move, in the first beam
    prices: tuple[int, int]  # the range for the later beams
    margin: int  # see `Limits` for this and the next
    splits_runs: bool


TUNINGS = {
    1: Tuning(125, (110, 160), 600, splits_runs=False),
    2: Tuning(125, (115, 165), 650, splits_runs=False),
    4: Tuning(85, (70, 120), 1000, splits_runs=True),
}
NOISE = 28  # see `Costs`
MAX_GUIDE_FACTOR = 2  # see `guide_for`
EARLIEST_POINT, LATEST_POINT = -30, 65  # percent of the way along the line; a negative one means the start

MAX_WIDTH = 700  # A wider beam would be slow to sort its moves, and so to yield.
EFFORT_PER_WIDTH = 3  # for each move to go. At this rate, a beam adds about half to the effort so far.
OUTLOOK_POSITIONS = 20  # working out an outlook takes about as long as examining this many positions


class WideSearch:
    """A wide search runs beams that try to improve on a best line."""

    def __init__(self, best: BestLine) -> None:
        suits = suits_in_play(best.start)
        self.best = best
        self.weights, self.tuning = WEIGHTS[suits], TUNINGS[suits]
        self.outlooks: list[Outlook] = []  # by rows left
        self.random = Random(0)

    def run(self) -> Search[None]:
        """Search until the best line is as short as any can be. The beams grow wider as the effort mounts."""
        best = self.best
        if best.may_shorten():
            yield from self.search_from_start(self._width(0))
        while best.may_shorten():
            point = best.point_at(max(self._between(EARLIEST_POINT, LATEST_POINT), 0))
            guide = yield from guide_for(best, self._between(0, MAX_GUIDE_FACTOR))
            costs = Costs(self.weights, self._between(*self.tuning.prices), guide, NOISE, seed=best.examined)
            yield from self._search_from(point, costs, self._width(point))

    def search_from_start(self, width: int) -> Search[None]:
        """Run the first beam, which has no guide and no noise."""
        self.outlooks = []
        for outlook in outlooks_for(encode(self.best.start.stock)):
            self.outlooks.append(outlook)
            yield OUTLOOK_POSITIONS
        yield from self._search_from(0, Costs(self.weights, self.tuning.first_price, guide={}), width)

    def _search_from(self, point: int, costs: Costs, width: int) -> Search[None]:
        """Search for a new ending after the first `point` moves of the best line."""
        limits = Limits(width, self.tuning.margin, self.tuning.splits_runs, len(self.best.line) - point)
        if ending := (yield from find_win(self.best.positions[point], self.outlooks, costs, limits)):
            yield from self.best.offer(point, ending)

    def _width(self, point: int) -> int:
        moves_to_go = len(self.best.line) - point
        return min(self.best.examined // (EFFORT_PER_WIDTH * moves_to_go) + 1, MAX_WIDTH)

    def _between(self, low: int, high: int) -> int:
        """Return a random integer. Unlike `randint`, this gives the same in every version of Python."""
        return low + int((high - low + 1) * self.random.random())
