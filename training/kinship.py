"""Lets alike facts learn from each other: a run of five is much like a run of six.

Games are mostly luck, so a rare fact's own examples are mostly noise. Learning through this smoothing is the
same as expecting, before any game, that neighbours in a family have correlated weights.
"""

from functools import cache, reduce

import numpy as np

from solver.fair.facts import FACTS
from training.simulation import Array

REACH = 0.5  # the share of an axis over which the correlation falls e times
SHORTEST_AXIS = 3  # a flag's two values are no further apart than two of three
INDEPENDENCE = 0.08  # the share of a weight's variance that is its own
NEGLIGIBLE = 1e-4  # tiny floats are slow


def shared_with_kin(rows: Array) -> Array:
    """Smooths a row for each fact, within each family."""
    return np.concatenate(
        [
            _smoother(family.axes) @ rows[family.first : family.first + family.size]
            for family in FACTS.families
        ]
    )


@cache
def _smoother(axes: tuple[range, ...]) -> Array:
    """The square root of a family's correlations."""
    alike = reduce(np.kron, map(_correlations, axes))
    scales, directions = np.linalg.eigh((1 - INDEPENDENCE) * alike + INDEPENDENCE * np.eye(len(alike)))
    root = directions * np.sqrt(scales) @ directions.T
    return np.where(abs(root) < NEGLIGIBLE, 0, root).astype(np.float32)


def _correlations(axis: range) -> Array:
    correlations: Array = np.exp(
        -abs(np.subtract.outer(axis, axis)) / (REACH * max(len(axis), SHORTEST_AXIS))
    )
    return correlations
