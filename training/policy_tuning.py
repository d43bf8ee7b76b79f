"""This module tunes the policy so that the hint's own budget reaches the best leaves.

The trainer teaches the policy which move is likely at one table. Here a move's cost also accounts for all the
tables that it leads the search into.
"""

import numpy as np

from solver.fair.weights import HintWeights
from spider import deal
from spider.numbering import MAX_NUMBER
from training.learners import Parameter
from training.simulation import Array, PlayerConfig, Simulator
from training.trainer import FIRST_TRAINING_GAME
from training.workers import WORKERS

ROUND_GAMES = 8
BUDGET_FACTOR = 3
LEARNING_RATE = 5, 0.2  # in units of search cost, at the start and at the end


class PolicyTuner:
    """A policy tuner holds the state of the tuning. It is pickled whole as a checkpoint."""

    def __init__(self, weights: HintWeights, suits: int, seed: int) -> None:
        self._trained, self._suits = weights, suits
        self._random = np.random.default_rng([seed, suits])
        self._policy = Parameter(np.array(weights.policy), epsilon=2e-6)
        self.rounds = 0

    def weights(self) -> HintWeights:
        """Return the trained weights with the current policy."""
        return with_policy(self._trained, self._policy.values)

    def run_round(self, rounds_in_all: int) -> None:
        """Play one round of games, and take one step against their mean gradient."""
        simulator = Simulator({self._suits: self.weights()}, PlayerConfig(follows_plans=True))
        numbers = self._random.integers(FIRST_TRAINING_GAME, MAX_NUMBER, ROUND_GAMES).tolist()
        gradients = WORKERS.map(
            lambda number: simulator.policy_gradient(deal(self._suits, number), BUDGET_FACTOR), numbers
        )
        learning_rate = float(np.interp(self.rounds, (0, rounds_in_all), LEARNING_RATE))
        self._policy.descend(np.mean(list(gradients), axis=0), learning_rate)
        self.rounds += 1


def with_policy(weights: HintWeights, policy: Array) -> HintWeights:
    """Return a copy of the weights with another policy."""
    packed = bytes(np.rint(policy).astype("<i4"))
    return HintWeights(weights.numbers[: -len(packed)] + packed, weights.calibration, weights.origin)
