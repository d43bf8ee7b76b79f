"""This module smooths gradients over similar features, so that a run of five also learns from a run of six.

Games are mostly luck, so a rare feature's own examples are mostly noise. The smoothing amounts to a prior
that neighbouring features in a group have correlated weights.
"""

from functools import cache, reduce

import numpy as np

from solver.fair.engine.features import FEATURES
from training.simulation import Array

CORRELATION_LENGTH = 0.5  # the share of an axis over which the correlation falls by a factor of e
MIN_AXIS_LENGTH = 3  # a shorter axis, such as a flag, is treated as this long
INDEPENDENCE = 0.08  # the share of a weight's variance that is independent of its neighbours
NEGLIGIBLE = 1e-4  # smaller entries become zero, since tiny floats are slow


def smooth(rows: Array) -> Array:
    """Smooth an array that has a row for each feature, within each feature group."""
    return np.concatenate(
        [_smoother(group.axes) @ rows[group.first : group.first + group.size] for group in FEATURES.groups]
    )


@cache
def _smoother(axes: tuple[range, ...]) -> Array:
    """Return the square root of a feature group's correlation matrix."""
    alike = reduce(np.kron, map(_correlations, axes))
    scales, directions = np.linalg.eigh((1 - INDEPENDENCE) * alike + INDEPENDENCE * np.eye(len(alike)))
    root = directions * np.sqrt(scales) @ directions.T
    return np.where(abs(root) < NEGLIGIBLE, 0, root).astype(np.float32)


def _correlations(axis: range) -> Array:
    correlations: Array = np.exp(
        -abs(np.subtract.outer(axis, axis)) / (CORRELATION_LENGTH * max(len(axis), MIN_AXIS_LENGTH))
    )
    return correlations
