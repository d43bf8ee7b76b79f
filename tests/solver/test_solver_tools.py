from statistics import fmean

from solver.weights import QUICK
from spider import deal
from tools import tune_search
from tools.bench import solver as bench
from tools.bench.classic import classic_deal


def test_tuning_repairs_a_spoilt_weight():
    goal, spoilt = tune_search.GOALS["quick"][1], QUICK[1]._replace(move=1)
    tuned = tune_search.tune(spoilt, goal, (deal(1, number) for number in range(200_001, 200_121)))
    assert tuned.move > spoilt.move
    unseen = [deal(1, number) for number in range(300_001, 300_031)]
    before, after = (
        fmean(tune_search.loss(game, weights, goal) for game in unseen) for weights in (spoilt, tuned)
    )
    assert after < before


def test_classic_deals_are_plspiders():
    assert str(classic_deal(96)).splitlines()[0] == "1: 2D QS KC KD 4H | 5S"


def test_the_benchmark_reports_each_suit_count(capsys):
    parts = ["--only=wins", "--only=shortest"]
    assert bench.main([*parts, "--games=1", "--shortened=1", "--seconds=0.05"]) == 0
    rows = [line.split()[:2] for line in capsys.readouterr().out.splitlines() if "-suit" in line]
    assert rows[:3] == [["1-suit", "1"], ["2-suit", "1"], ["4-suit", "1"]]
    assert [name for name, _ in rows[3:]] == ["1-suit", "2-suit", "4-suit"]
