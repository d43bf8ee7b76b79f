"""This module formats a measured mean, for the hint's report and the benchmarks that use its simulator."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, pstdev

from solver.win_rates import Z


def mean_as_text(shares: Sequence[float]) -> str:
    """Format the mean of the shares in per cent, with its 95% interval."""
    return f"{100 * fmean(shares):.1f} ± {100 * Z * pstdev(shares) / sqrt(len(shares)):.1f}"
