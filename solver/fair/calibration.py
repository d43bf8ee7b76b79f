"""From the judge's values to the chance that the hint wins. Training fits the numbers."""

from math import exp
from typing import NamedTuple

from solver.fair.network import ONE
from spider.position import STOCK_ROWS


class Line(NamedTuple):
    """Gives log-odds."""

    slope: float = 1.0
    offset: float = 0.0
    per_face_down: float = 0.0  # the further the end, the more the judge's gloom has added up


class Calibration(NamedTuple):
    lines: tuple[Line, ...] = (Line(),) * (STOCK_ROWS + 1)  # by rows left
    # The best of many turned cards is partly the judge's luck, so the others are nearer to it than they look.
    real_share: float = 1.0  # of such a plan's shortfall

    def chance(self, value: float, rows_left: int, face_down: int) -> float:
        """Of the best plan."""
        slope, offset, per_face_down = self.lines[rows_left]
        return 1 / (1 + exp(-slope * value / ONE - offset - per_face_down * face_down))

    def lesser_value(self, best: int, value: int, deals: bool) -> float:
        """Of another plan. One that is passed over for its length must not look the better."""
        return best - (1 if deals else self.real_share) * max(best - value, 0)
