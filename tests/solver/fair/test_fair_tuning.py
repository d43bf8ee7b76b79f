from random import Random
from runpy import run_path

import pytest

from solver.fair.network import ONE, network_for, parse_network
from spider import deal
from tools import tune_hint
from tools.learning import Learner, chance, lessons
from tools.self_play import self_play


def error(network, course):
    return sum((chance(network.value(network.total(facts)) / ONE) - target) ** 2 for facts, target in course)


def test_a_learner_that_learns_nothing_keeps_the_weights():
    assert str(Learner(network_for(4)).network()) == str(network_for(4))


def test_learning_moves_the_values_towards_the_lessons():
    course = list(lessons(self_play(network_for(1), 20, deal(1, 100_001))))
    learner = Learner.untrained(Random(0))
    before = error(learner.network(), course)
    for lesson in course * 3:
        learner.learn(lesson, 0.01)
    assert error(learner.network(), course) < before / 2


@pytest.mark.parametrize(("old", "new", "written"), [(0.5, 0.6, True), (0.5, 0.5, False)])
def test_tuned_weights_are_written_only_if_they_do_better(old, new, written, tmp_path, monkeypatch):
    rewards = {"round 1": 0, "before": old, "after": new}
    monkeypatch.setattr(tune_hint, "_report", lambda title, records: rewards[title])
    sizes = ["--rounds", "1", "--games", "2", "--check", "1", "--budget", "5", "--jobs", "1"]
    assert tune_hint.main(["--suits", "4", "--output", str(tmp_path), *sizes]) == 0
    assert (tmp_path / "suits_4.py").exists() == written
    if written:
        tuned = parse_network(run_path(str(tmp_path / "suits_4.py"))["WEIGHTS"])
        assert str(tuned) != str(network_for(4))
