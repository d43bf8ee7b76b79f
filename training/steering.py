"""Tunes the efforts for what they are for: that the shipped budget reaches the best endings.

The school teaches them which move is likely at one table. Here a move also pays for all the tables that it
leads the search to.
"""

import numpy as np

from solver.fair.weights import HintWeights
from spider import deal
from spider.numbering import MAX_NUMBER
from training.learners import Parameter
from training.school import FIRST_TRAINING_GAME
from training.simulation import Array, Manner, Simulator
from training.workers import WORKERS

ROUND_GAMES = 8
THOROUGHNESS = 3
RATE = 5, 0.2  # in units of effort, at the start and at the end


class Steering:
    """All that a checkpoint must keep."""

    def __init__(self, weights: HintWeights, suits: int, seed: int) -> None:
        self._taught, self._suits = weights, suits
        self._random = np.random.default_rng([seed, suits])
        self._efforts = Parameter(np.array(weights.efforts), floor=2e-6)
        self.rounds = 0

    def weights(self) -> HintWeights:
        return with_efforts(self._taught, self._efforts.values)

    def run_round(self, rounds_in_all: int) -> None:
        simulator = Simulator({self._suits: self.weights()}, Manner(is_hasty=True))
        numbers = self._random.integers(FIRST_TRAINING_GAME, MAX_NUMBER, ROUND_GAMES).tolist()
        slopes = WORKERS.map(
            lambda number: simulator.slopes(deal(self._suits, number), THOROUGHNESS), numbers
        )
        rate = float(np.interp(self.rounds, (0, rounds_in_all), RATE))
        self._efforts.descend(np.mean(list(slopes), axis=0), rate)
        self.rounds += 1


def with_efforts(weights: HintWeights, efforts: Array) -> HintWeights:
    packed = bytes(np.rint(efforts).astype("<i4"))
    return HintWeights(weights.numbers[: -len(packed)] + packed, weights.calibration, weights.origin)
