from random import Random

import numpy as np
import pytest

from solver.fair import chance, hint, view_of
from solver.fair.calibration import Calibration
from solver.fair.network import ONE
from solver.fair.weights import file_name, read_weights, weights_for
from spider import DEAL, deal
from spider.cards import SUIT_COUNTS
from tools.testing.sample_games import banked_game
from training import command, course, report, school
from training.calibration import casual_position, fitted_calibration
from training.curriculum import Recipe, Term
from training.reveals import Onlooker, Reveal, with_real_share
from training.school import School, targets_of
from training.simulation import TURN, Manner, Playout, Simulator
from training.steering import Steering
from training.workspace import Workspace

TERM = Term(0, suits=4, rounds=1, budget=8, messy_share=0.2, rate=(1e-3, 1e-3), trace=0.7, consolation=0.5)
TINY = Recipe(
    (TERM, TERM._replace(suits=1), TERM._replace(suits=2, rounds=8)),
    steering_rounds={},
    checking_games=150,
    calibration_games=5,
    watched_games=1,
)


def follow_the_simulator(position, most_moves=None):
    game = Simulator({suits: weights_for(suits) for suits in SUIT_COUNTS}, Manner()).play(position)
    for index, (move, turn) in enumerate(zip(game.moves[:most_moves], game.turns, strict=False)):
        view = view_of(position)
        assert hint(view).move == move
        if index % 10 == 0:
            assert chance(view) == weights_for(view.suits).calibration.chance(
                int(turn["value"]), view.rows_left, int(turn["face_down"])
            )
        position = position.play(move)
    if not most_moves:
        assert hint(view_of(position)).move is None
        assert (game.won, game.face_down) == (position.is_won, position.face_down)


@pytest.mark.parametrize("suits", SUIT_COUNTS)
@pytest.mark.parametrize("start_of", [deal, casual_position])
def test_the_simulator_plays_whole_games_as_the_hint_does(suits, start_of, small_budgets):
    follow_the_simulator(start_of(suits, 100_001))


@pytest.mark.parametrize("suits", SUIT_COUNTS)
def test_and_at_the_shipped_budget(suits):
    follow_the_simulator(casual_position(suits, 100_003), most_moves=12)


def test_a_target_follows_the_next_value_and_a_share_of_its_error():
    examples = np.array([(0.5, 0.6), (0.6, 1.0)], [("chance", "f4"), ("sequel", "f4")])
    assert targets_of(examples, trace=0.25) == pytest.approx([0.7, 1.0])


def test_calibration_finds_how_gloomy_the_judge_is():
    random, games = np.random.default_rng(0), []
    for log_odds, face_down in zip(random.normal(0, 2, 8000), random.integers(45, size=8000), strict=True):
        turns = np.array([(log_odds * ONE, (0, 1, 1), 3, face_down, 4)], TURN)
        truth = 0.8 * log_odds + 0.5 + 0.02 * face_down
        games.append(Playout(random.random() < 1 / (1 + np.exp(-truth)), 0, turns))
    calibration = fitted_calibration(games[:100], games[100:])
    assert calibration.lines[3] == pytest.approx((0.8, 0.5, 0.02), rel=0.25)


def test_the_real_cost_of_a_lesser_plan_leaves_no_luck():
    truth = Calibration(real_share=0.4)
    reveals = [
        Reveal(ONE, played, 2, 20, deals, after=truth.chance(truth.lesser_value(ONE, played, deals), 2, 20))
        for played in (0, ONE // 2, 2 * ONE)
        for deals in (False, True)
    ]
    assert with_real_share(Calibration(), reveals).real_share == pytest.approx(0.4, abs=0.002)


@pytest.mark.parametrize("suits", [2, 4])
def test_an_early_deal_costs_what_the_rows_that_may_come_say_it_does(suits):
    onlooker, random = Onlooker({each: weights_for(each) for each in SUIT_COUNTS}), Random(0)
    dealing = [node.parent for node in banked_game(suits, 1, None).node.path()[1:] if node.move == DEAL]
    for view in (view_of(node.position) for node in dealing[:3]):
        rows = [onlooker.chance(view.sample(random).play(DEAL)) for _ in range(40)]
        assert chance(view, DEAL) == pytest.approx(np.mean(rows), abs=0.12)


@pytest.mark.parametrize("stage", [School, Steering])
def test_an_interrupted_run_ends_as_an_unbroken_one_does(stage, tmp_path, monkeypatch, small_budgets):
    monkeypatch.setattr(course, "ROUNDS_BETWEEN_SAVES", 1)
    monkeypatch.setattr(school, "ROUND_GAMES", 20)
    monkeypatch.setattr(school, "MEMORY", 2000)
    terms = TERM, TERM._replace(follows=1, suits=2, rounds=2)
    recipe = TINY._replace(terms=terms, steering_rounds={2: 3})
    unbroken = course.train(recipe, 1, Workspace(tmp_path / "unbroken"))
    run_round, rounds = stage.run_round, []

    def interrupted(*arguments):
        rounds.append(arguments)
        if len(rounds) == 3:
            raise KeyboardInterrupt
        return run_round(*arguments)

    monkeypatch.setattr(stage, "run_round", interrupted)
    with pytest.raises(KeyboardInterrupt):
        course.train(recipe, 1, Workspace(tmp_path))
    assert course.train(recipe, 1, Workspace(tmp_path))[2].numbers == unbroken[2].numbers
    assert len(rounds) == 4


def test_weights_from_nothing_beat_noise_but_not_the_shipped_ones(tmp_path, monkeypatch, small_budgets):
    monkeypatch.setattr(command, "SHORT", TINY)
    (tmp_path / file_name(1)).write_bytes(bytes(weights_for(1)))
    assert command.main(["--short", "--seed", "3", "--workspace", str(tmp_path)]) == 0
    origin = read_weights((tmp_path / file_name(2)).read_bytes()).origin
    assert origin["command"] == "python -m training --short --seed 3"
    assert (tmp_path / file_name(1)).read_bytes() == bytes(weights_for(1))


def test_calibrating_again_changes_the_chance_and_not_the_player(tmp_path, monkeypatch, small_budgets):
    monkeypatch.setattr(command, "FULL", TINY._replace(checking_games=10))
    for suits in SUIT_COUNTS:
        (tmp_path / file_name(suits)).write_bytes(bytes(weights_for(suits)))
    assert command.main(["--calibrate", "--workspace", str(tmp_path), "--output", str(tmp_path)]) == 0
    old, new = weights_for(4), read_weights((tmp_path / file_name(4)).read_bytes())
    assert (new.numbers, new.origin) == (old.numbers, old.origin) and new.calibration != old.calibration


def test_the_report_gives_the_rate_and_each_fifth(tmp_path, capsys, small_budgets):
    options = ["--suits", "2", "--games", "5", "--casual", "3", "--watched", "2"]
    assert report.main([*options, "--lines", str(tmp_path / "games")]) == 0
    output, wins = capsys.readouterr().out, (tmp_path / "games").read_text().count('"won"')
    assert output.startswith(f"Won {wins} of 5") and output.count("80% to 100%") == 2
    assert "Luck in a casual game, over 2" in output
