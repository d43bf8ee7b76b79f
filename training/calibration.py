"""This module fits the function from the evaluator's values to the chance that the hint wins.

The raw values are biased, because the evaluator learns from a player with a smaller budget than the hint's,
and learns the easier suit counts after four suits.
"""

from collections.abc import Sequence

import numpy as np

from solver.fair.calibration import Calibration, Coefficients
from solver.fair.engine.network import VALUE_SCALE
from spider.position import STOCK_ROWS
from training.learners import sigmoid
from training.simulation import Array, Playout

NEWTON_STEPS = 25
FACE_DOWN_SCALE = 20  # divides the face-down count, so that all the inputs have a similar range
PRIOR = 0.5  # pulls a fit with little evidence towards the uncalibrated value


def fitted_calibration(own: Sequence[Playout], casual: Sequence[Playout]) -> Calibration:
    """Fit a calibration to every record of these games. A casual game has only its first move's."""
    records = [game.records for game in (*own, *casual)]
    lengths = [len(each) for each in records]
    won = np.repeat([game.won for game in (*own, *casual)], lengths)
    # The moves of a game share one result, so a game is weighted as about one example per row of the stock.
    mean_length = np.mean(lengths[: len(own)]) / (STOCK_ROWS + 1)
    counts = np.repeat([1 / mean_length] * len(own) + [1] * len(casual), lengths)
    moves = np.concatenate(records)
    terms = np.stack(
        [moves["value"] / VALUE_SCALE, np.ones(len(moves)), moves["face_down"] / FACE_DOWN_SCALE], axis=1
    )
    # Each coefficient is linear in the rows left, so that few games are enough to fit them all.
    inputs = np.hstack([terms, terms * moves["rows_left"][:, None] / STOCK_ROWS])
    at_last, change = _logistic_fit(inputs, won, counts).reshape(2, -1) / (1, 1, FACE_DOWN_SCALE)
    coefficients = (at_last + change * rows / STOCK_ROWS for rows in range(STOCK_ROWS + 1))
    return Calibration(tuple(Coefficients(*each.round(4).tolist()) for each in coefficients))


def _logistic_fit(inputs: Array, won: Array, counts: Array) -> Array:
    """Fit a weighted, regularised logistic regression by Newton's method."""
    prior_mean: Array = np.eye(inputs.shape[1])[0]
    fit = prior_mean.copy()
    for _ in range(NEWTON_STEPS):
        chances = sigmoid(inputs @ fit)
        gradient = inputs.T @ (counts * (chances - won)) + PRIOR * (fit - prior_mean)
        curvature = inputs.T * (counts * chances * (1 - chances)) @ inputs + PRIOR * np.eye(len(fit))
        fit -= np.clip(np.linalg.solve(curvature, gradient), -0.5, 0.5)
    return fit
