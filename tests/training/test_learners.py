"""These tests cover the parts of training that compute examples and gradients."""

import numpy as np
import pytest

from solver.fair.engine import features
from solver.fair.engine.features import FEATURES
from solver.fair.engine.network import HIDDEN_UNITS
from spider import deal
from spider.cards import SUIT_COUNTS
from tests.training.helpers import with_policy
from training.learners import PolicyLearner
from training.simulation import (
    EpisodeConfig,
    Simulator,
    shipped_weights,
    sparse_product,
    sparse_transposed_product,
)
from training.smoothing import smooth
from training.trainer import LEARNING_PLAYER, Trainer


@pytest.mark.slow
def test_the_sparse_products_equal_the_dense_ones():
    random = np.random.default_rng(0)
    counts = random.integers(-3, 4, (20, FEATURES.size)) * (random.random((20, FEATURES.size)) < 0.1)
    weights, gradients = (
        random.normal(size=(FEATURES.size, HIDDEN_UNITS)),
        random.normal(size=(20, HIDDEN_UNITS)),
    )
    assert sparse_product(counts, weights) == pytest.approx(counts @ weights, abs=1e-3)
    assert sparse_transposed_product(counts, gradients) == pytest.approx(counts.T @ gradients, abs=1e-3)


def test_smoothing_reaches_near_features_most_and_no_other_group():
    gradient = np.zeros(FEATURES.size, np.float32)
    gradient[features.RUN[0, 5]] = 1
    features.RUN[0, 99]  # a group caches clamped points, which must not count as features
    smoothed = smooth(gradient)
    assert smoothed[features.RUN[0, 5]] > smoothed[features.RUN[0, 6]] > smoothed[features.RUN[0, 10]] > 0
    assert set(np.flatnonzero(smoothed)) <= set(features.RUN.values())
    assert np.linalg.norm(smoothed) == pytest.approx(1, abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize(("resign_below", "win_above", "won"), [(1, 1, False), (0, 0, True)])
def test_a_decided_episode_stops_early(resign_below, win_above, won):
    simulator = Simulator(
        dict.fromkeys(SUIT_COUNTS, Trainer(0).weights()), LEARNING_PLAYER._replace(budget=8)
    )
    whole = simulator.play_episode(deal(4, 1), EpisodeConfig(1, 0, 1, 0.5, 0.15, resign_below=0, win_above=1))
    cut = simulator.play_episode(
        deal(4, 1), EpisodeConfig(1, 0, 1, 0.5, 0.15, resign_below=resign_below, win_above=win_above)
    )
    assert cut.won == won and len(cut.examples) <= 1 < len(whole.examples)


@pytest.mark.slow
def test_a_policy_that_follows_its_gradient_finds_better_plans_with_the_same_work():
    def simulator(policy, budget):
        weights = {suits: with_policy(each, policy) for suits, each in shipped_weights().items()}
        return Simulator(weights, LEARNING_PLAYER._replace(budget=budget))

    def wins(policy):
        player = simulator(policy, 40)
        return sum(player.play(deal(2, number)).won for number in range(100_001, 100_301))

    learner = PolicyLearner()
    untrained = wins(learner.values)
    for number in range(200_001, 200_041):
        learner.descend(simulator(learner.values, 400).policy_gradient(deal(2, number)), learning_rate=5)
    assert wins(learner.values) > untrained + 30
