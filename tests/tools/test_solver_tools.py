"""These tests check the tools that tune and benchmark the solver."""

from statistics import fmean

from solver.beam.weights import QUICK
from solver.shorten.features import GAP
from solver.shorten.weights import WEIGHTS
from spider import deal
from tools.bench import play_classic
from tools.bench import solver as bench
from tools.bench.classic import classic_deal
from tools.bench.process import ROOT
from tools.data import fit_evaluator, tune_search


def test_tuning_repairs_a_bad_weight():
    goal, corrupted = tune_search.GOALS["quick"][1], QUICK[1]._replace(move=1)
    tuned = tune_search.tune(corrupted, goal, (deal(1, number) for number in range(200_001, 200_121)))
    assert tuned.move > corrupted.move
    unseen = [deal(1, number) for number in range(300_001, 300_031)]
    before, after = (
        fmean(tune_search.loss(game, weights, goal) for game in unseen) for weights in (corrupted, tuned)
    )
    assert after < before


def test_fitting_repairs_a_bad_weight(monkeypatch):
    monkeypatch.setattr(fit_evaluator, "WIDTH", 12)
    monkeypatch.setattr(fit_evaluator, "PLAY_ON_WIDTH", 3)
    corrupted = [list(row) for row in WEIGHTS[1]]
    for row in corrupted:
        row[GAP] -= 200
    fit = fit_evaluator.Fit(1, corrupted)
    fit.step(deal(1, number) for number in range(200_001, 200_009))
    assert sum(row[GAP] for row in fit.weights) > sum(row[GAP] for row in corrupted)


def test_the_fitted_weights_are_stored_as_the_tool_writes_them():
    assert fit_evaluator.WEIGHTS_FILE.read_text() == fit_evaluator.source_of(WEIGHTS)


def test_classic_deals_are_plspiders():
    assert str(classic_deal(96)).splitlines()[0] == "1: 2D QS KC KD 4H | 5S"


def test_the_benchmark_reports_each_suit_count(capsys):
    parts = ["--only=wins", "--only=shortest"]
    assert bench.main([*parts, "--games=1", "--shortened=1", "--seconds=0.05"]) == 0
    rows = [line.split()[:2] for line in capsys.readouterr().out.splitlines() if "-suit" in line]
    assert rows[:3] == [["1-suit", "1"], ["2-suit", "1"], ["4-suit", "1"]]
    assert [name for name, _ in rows[3:]] == ["1-suit", "2-suit", "4-suit"]


def test_the_benchmark_compares_real_positions_with_another_checkout(capsys, monkeypatch):
    monkeypatch.setattr(bench, "SECONDS_TO_ANSWER", 0.01)
    assert bench.main(["--only=asked", "--games=2", f"--against={ROOT}"]) == 0
    rows = capsys.readouterr().out.strip().splitlines()[1:]
    assert [row[:24].strip() for row in rows] == [
        "4-suit",
        "the other checkout",
        "2-suit",
        "the other checkout",
    ]
    assert [sum(map(int, row[24:].split()[:3])) for row in rows] == [2] * 4


def test_the_classic_run_resumes_and_retries_only_what_is_undecided(capsys, tmp_path):
    journal = tmp_path / "journal"

    def report(deals, effort):
        assert (
            play_classic.main([f"--deals={deals}", f"--effort={effort}", f"--journal={journal}", "--jobs=1"])
            == 0
        )
        return capsys.readouterr().out

    assert "deal 2: unknown after" in report("1-2", 100)
    assert report("1", 100_000) == "1 won, 0 lost, 0 unknown\n"
    journal.write_text(journal.read_text() + '\n{"deal": 3, "verd')  # cut short by Ctrl+C
    assert report("1-3", 100_000) == "3 won, 0 lost, 0 unknown\n"
    entries = journal.read_text()
    assert [entries.count(f'"deal": {number},') for number in (1, 2)] == [2, 2]
