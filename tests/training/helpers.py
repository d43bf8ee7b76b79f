"""This module holds what several of training's tests share."""

from solver.fair.weights import HintWeights


def with_policy(weights, policy):
    """Return the weights with another policy."""
    packed = bytes(policy.astype("<i4"))
    return HintWeights(weights.numbers[: -len(packed)] + packed, weights.calibration, weights.origin)
