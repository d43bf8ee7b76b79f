"""This module gives confidence intervals for win rates, and compares two players on the same games."""

from collections.abc import Sequence
from math import comb, sqrt
from typing import NamedTuple

Z = 1.96  # standard errors in half of a 95% interval
SIGNIFICANCE = 0.05


def interval(wins: int, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a win rate, which stays accurate near 0% and 100%."""
    middle, spread = wins + Z**2 / 2, Z * sqrt(wins * (games - wins) / games + Z**2 / 4)
    return max((middle - spread) / (games + Z**2), 0), min((middle + spread) / (games + Z**2), 1)


def rate_as_text(wins: int, games: int) -> str:
    """Format a win rate with its 95% interval."""
    low, high = interval(wins, games)
    return f"{wins / games:.1%} (95% interval {low:.1%} to {high:.1%})"


class PairedComparison(NamedTuple):
    """A paired comparison counts the games that only one of two players won. The others favour neither."""

    games: int
    only_first: int
    only_second: int

    @classmethod
    def of(cls, first: Sequence[bool], second: Sequence[bool]) -> "PairedComparison":
        """Compare two players' results on the same games."""
        pairs = list(zip(first, second, strict=True))
        return cls(len(pairs), pairs.count((True, False)), pairs.count((False, True)))

    @property
    def lead(self) -> float:
        """Return the first player's win rate minus the second's."""
        return (self.only_first - self.only_second) / self.games

    @property
    def p_value(self) -> float:
        """Return the two-sided p-value of the exact sign test."""
        split, fewer = self.only_first + self.only_second, min(self.only_first, self.only_second)
        return min(2 * sum(comb(split, wins) for wins in range(fewer + 1)) / (1 << split), 1)

    def __str__(self) -> str:
        verdict = "beyond chance" if self.p_value < SIGNIFICANCE else "within chance"
        split = f"won {self.only_first:,} that the other lost, and lost {self.only_second:,} that it won"
        return f"{split}: {100 * self.lead:+.1f} points, {verdict} (p = {self.p_value:.2g})"
