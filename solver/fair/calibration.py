"""This module converts the evaluator's values into the chance that the hint wins."""

from math import exp
from typing import NamedTuple

from solver.fair.engine.network import VALUE_SCALE
from spider.position import STOCK_ROWS


class Coefficients(NamedTuple):
    """These coefficients turn a value into calibrated log-odds by a linear function."""

    slope: float = 1.0
    offset: float = 0.0
    per_face_down: float = 0.0  # the evaluator's bias grows with the distance from the end of the game


class Calibration(NamedTuple):
    """A calibration holds the fitted numbers for one suit count."""

    coefficients: tuple[Coefficients, ...] = (Coefficients(),) * (STOCK_ROWS + 1)  # by rows left
    # The best of many plans is partly the one that the evaluator most overrates, so another plan's shortfall
    # is smaller than it looks and is scaled down.
    shortfall_scale: float = 1.0

    def chance(self, value: float, rows_left: int, face_down: int) -> float:
        """Return the chance of winning when the best plan has this value."""
        slope, offset, per_face_down = self.coefficients[rows_left]
        return 1 / (1 + exp(-slope * value / VALUE_SCALE - offset - per_face_down * face_down))

    def adjusted_value(self, best: int, value: int, deals: bool) -> float:
        """Return a plan's value with its shortfall from the best plan scaled, unless it deals.

        The result is never above `best`, even for a plan that lost only because it is longer.
        """
        return best - (1 if deals else self.shortfall_scale) * max(best - value, 0)
