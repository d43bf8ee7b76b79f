"""Turns the judge's values into the chance that the shipped hint wins.

The judge learns from a hastier player than the one that uses it, and first at four suits, so by itself it is
too gloomy.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from solver.fair.calibration import Calibration, Line
from solver.fair.network import ONE
from spider import Position, deal, replay
from spider.position import STOCK_ROWS
from tools.testing.casual import casual_game
from training.learners import sigmoid
from training.simulation import Array, Playout

NEWTON_STEPS = 25
CARDS_TO_A_UNIT = 20  # face down; so that all the inputs are of a size
PRIOR = 0.5  # pulls a line with little evidence towards the judge's own opinion


def casual_position(suits: int, number: int) -> Position:
    """From anywhere in a casual player's game."""
    line = casual_game(suits, number)
    return replay(deal(suits, number), line[: Random(number).randrange(len(line))])


def fitted_calibration(own: Sequence[Playout], casual: Sequence[Playout]) -> Calibration:
    """From every move of the hint's own games, and from the first move after each casual position."""
    turns = [game.turns for game in own] + [game.turns[:1] for game in casual]
    lengths = [len(each) for each in turns]
    won = np.repeat([game.won for game in (*own, *casual)], lengths)
    # The moves of one game share one result, so a whole game counts for about one example at each row.
    usual_length = np.mean(lengths[: len(own)]) / (STOCK_ROWS + 1)
    counts = np.repeat([1 / usual_length] * len(own) + [1] * len(casual), lengths)
    moves = np.concatenate(turns)
    terms = np.stack(
        [moves["value"] / ONE, np.ones(len(moves)), moves["face_down"] / CARDS_TO_A_UNIT], axis=1
    )
    # Each of a line's numbers changes evenly with the rows left, so that few games can fix them.
    inputs = np.hstack([terms, terms * moves["rows_left"][:, None] / STOCK_ROWS])
    at_last, change = _logistic_fit(inputs, won, counts).reshape(2, -1) / (1, 1, CARDS_TO_A_UNIT)
    lines = (at_last + change * rows / STOCK_ROWS for rows in range(STOCK_ROWS + 1))
    return Calibration(tuple(Line(*line.round(4).tolist()) for line in lines))


def _logistic_fit(inputs: Array, won: Array, counts: Array) -> Array:
    as_judged: Array = np.eye(inputs.shape[1])[0]
    fit = as_judged.copy()
    for _ in range(NEWTON_STEPS):
        chances = sigmoid(inputs @ fit)
        gradient = inputs.T @ (counts * (chances - won)) + PRIOR * (fit - as_judged)
        curvature = inputs.T * (counts * chances * (1 - chances)) @ inputs + PRIOR * np.eye(len(fit))
        fit -= np.clip(np.linalg.solve(curvature, gradient), -0.5, 0.5)
    return fit
