import numpy as np
import pytest

from solver.fair import facts, traits
from solver.fair.facts import FACTS
from solver.fair.network import UNITS
from solver.fair.weights import weights_for
from spider import deal
from spider.cards import SUIT_COUNTS
from training.kinship import shared_with_kin
from training.school import PUPIL, School
from training.simulation import Drill, Manner, Simulator, gathered, scattered
from training.steering import with_efforts


def test_the_sparse_products_equal_the_dense_ones():
    random = np.random.default_rng(0)
    counts = random.integers(-3, 4, (20, FACTS.size)) * (random.random((20, FACTS.size)) < 0.1)
    weights, slopes = random.normal(size=(FACTS.size, UNITS)), random.normal(size=(20, UNITS))
    assert gathered(counts, weights) == pytest.approx(counts @ weights, abs=1e-3)
    assert scattered(counts, slopes) == pytest.approx(counts.T @ slopes, abs=1e-3)


def test_a_fact_teaches_its_neighbours_most_and_other_families_nothing():
    lesson = np.zeros(FACTS.size, np.float32)
    lesson[facts.RUN[0, 5]] = 1
    facts.RUN[0, 99]  # a family remembers the points beyond its axes, which are no facts of their own
    shared = shared_with_kin(lesson)
    assert shared[facts.RUN[0, 5]] > shared[facts.RUN[0, 6]] > shared[facts.RUN[0, 10]] > 0
    assert set(np.flatnonzero(shared)) <= set(facts.RUN.values())
    assert np.linalg.norm(shared) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize(("resigned", "conceded", "won"), [(1, 1, False), (0, 0, True)])
def test_a_game_that_is_as_good_as_over_is_not_played_on(resigned, conceded, won):
    simulator = Simulator(dict.fromkeys(SUIT_COUNTS, School(0).weights()), PUPIL._replace(budget=8))
    whole = simulator.practise(deal(4, 1), Drill(1, 0, 1, 0.5, 0.15, resigned=0, conceded=1))
    cut = simulator.practise(deal(4, 1), Drill(1, 0, 1, 0.5, 0.15, resigned=resigned, conceded=conceded))
    assert cut.won == won and len(cut.examples) <= 1 < len(whole.examples)


def test_steering_finds_what_a_prejudice_against_joining_a_suit_costs():
    efforts = np.array(weights_for(4).efforts)
    joins = sorted({number for point, number in traits.RANKED.items() if point[0] == traits.ONTO_OWN_SUIT})
    efforts[joins] += 200
    simulator = Simulator({4: with_efforts(weights_for(4), efforts)}, Manner(is_hasty=True))
    slopes = np.array([simulator.slopes(deal(4, 100_001 + game), 3)[joins].sum() for game in range(20)])
    assert slopes.sum() > 0.7 * abs(slopes).sum() > 0
