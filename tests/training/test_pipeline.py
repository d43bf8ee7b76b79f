"""These tests cover the training, calibration and report commands."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from solver.fair import chance, view_of
from solver.fair.calibration import Calibration
from solver.fair.engine.network import VALUE_SCALE
from solver.fair.weights import file_name, read_weights, weights_for
from spider import DEAL, deal
from spider.cards import SUIT_COUNTS
from tools.testing.sample_games import banked_game
from training import command, pipeline, report, trainer
from training.calibration import fitted_calibration
from training.learners import sigmoid
from training.playouts import FIFTHS, QUICK_PLAYER, Playouts, fifth_of
from training.recipes import Phase, Recipe
from training.reveals import Reveal, RevealSampler, with_shortfall_scale
from training.simulation import MOVE_RECORD, PlayerConfig, Playout, Simulator, shipped_weights
from training.trainer import Trainer, lambda_returns
from training.workspace import Workspace, weights_in

PHASE = Phase(
    0,
    suits=4,
    rounds=1,
    budget=8,
    disordered_share=0.2,
    learning_rate=(1e-3, 1e-3),
    trace_decay=0.7,
    loss_reward=0.5,
)
TINY = Recipe(
    (PHASE, PHASE._replace(suits=1), PHASE._replace(suits=2, rounds=8)),
    own_games={1: 60, 2: 10, 4: 10},
    casual_positions=1,
    reveal_games=1,
)


def test_a_lambda_return_adds_a_share_of_the_next_error():
    examples = np.array([(0.5, 0.6), (0.6, 1.0)], [("chance", "f4"), ("target", "f4")])
    assert lambda_returns(examples, trace_decay=0.25) == pytest.approx([0.7, 1.0])


def test_calibration_recovers_a_known_bias():
    random, games = np.random.default_rng(0), []
    for log_odds, face_down in zip(random.normal(0, 2, 8000), random.integers(45, size=8000), strict=True):
        records = np.array([(log_odds * VALUE_SCALE, (0, 1, 1), 3, face_down, 4)], MOVE_RECORD)
        truth = 0.8 * log_odds + 0.5 + 0.02 * face_down
        games.append(Playout(random.random() < 1 / (1 + np.exp(-truth)), 0, records))
    calibration = fitted_calibration(games[:100], games[100:])
    assert calibration.coefficients[3] == pytest.approx((0.8, 0.5, 0.02), rel=0.25)


def test_the_shortfall_scale_is_recovered_from_reveals():
    truth = Calibration(shortfall_scale=0.4)
    reveals = [
        Reveal(
            VALUE_SCALE,
            played,
            2,
            20,
            deals,
            after=truth.chance(truth.adjusted_value(VALUE_SCALE, played, deals), 2, 20),
        )
        for played in (0, VALUE_SCALE // 2, 2 * VALUE_SCALE)
        for deals in (False, True)
    ]
    assert with_shortfall_scale(Calibration(), reveals).shortfall_scale == pytest.approx(0.4, abs=0.002)


@pytest.mark.slow
@pytest.mark.parametrize("suits", [2, 4])
def test_the_chance_of_an_early_deal_matches_the_mean_over_sampled_rows(suits):
    sampler, random = RevealSampler(shipped_weights()), Random(0)
    dealing = [node.parent for node in banked_game(suits, 1, None).node.path()[1:] if node.move == DEAL]
    for view in (view_of(node.position) for node in dealing[:3]):
        rows = [sampler.chance(view.sample(random).play(DEAL)) for _ in range(40)]
        assert chance(view, DEAL) == pytest.approx(np.mean(rows), abs=0.12)


@pytest.mark.slow
def test_a_resumed_run_gives_the_same_weights(tmp_path, monkeypatch, small_budgets):
    monkeypatch.setattr(pipeline, "ROUNDS_BETWEEN_SAVES", 1)
    monkeypatch.setattr(trainer, "ROUND_GAMES", 20)
    monkeypatch.setattr(trainer, "REPLAY_SIZE", 2000)
    phases = PHASE, PHASE._replace(starts_from=1, suits=2, rounds=2)
    recipe = TINY._replace(phases=phases)
    unbroken = pipeline.train(recipe, 1, Workspace(tmp_path / "unbroken"))
    run_round, rounds = Trainer.run_round, []

    def interrupted(*arguments):
        rounds.append(arguments)
        if len(rounds) == 3:
            raise KeyboardInterrupt
        return run_round(*arguments)

    monkeypatch.setattr(Trainer, "run_round", interrupted)
    with pytest.raises(KeyboardInterrupt):
        pipeline.train(recipe, 1, Workspace(tmp_path))
    assert pipeline.train(recipe, 1, Workspace(tmp_path))[2].numbers == unbroken[2].numbers
    assert len(rounds) == 4


@pytest.mark.slow
def test_the_command_writes_weights_that_beat_random_ones(tmp_path, monkeypatch, small_budgets):
    monkeypatch.setattr(command, "SHORT", TINY)
    assert command.main(["--short", "--seed", "3", "--workspace", str(tmp_path)]) == 0
    trained = weights_in(tmp_path)
    assert {each.origin["command"] for each in trained.values()} == {"python -m training --short --seed 3"}

    def cards_left_face_down(weights):
        simulator = Simulator(weights, PlayerConfig())
        return sum(simulator.play(deal(2, number)).face_down for number in range(100_001, 100_061))

    untrained = dict.fromkeys(SUIT_COUNTS, Trainer(3).weights())
    assert cards_left_face_down(trained) < 0.9 * cards_left_face_down(untrained)


@pytest.mark.slow
def test_recalibrating_changes_only_the_calibration(tmp_path, monkeypatch, small_budgets):
    monkeypatch.setattr(command, "FULL", TINY)
    for suits in SUIT_COUNTS:
        (tmp_path / file_name(suits)).write_bytes(bytes(weights_for(suits)))
    assert command.main(["--calibrate", "--workspace", str(tmp_path), "--output", str(tmp_path)]) == 0
    old, new = weights_for(4), read_weights((tmp_path / file_name(4)).read_bytes())
    assert (new.numbers, new.origin) == (old.numbers, old.origin) and new.calibration != old.calibration


@pytest.mark.slow
def test_the_report_gives_the_rate_and_each_fifth(tmp_path, capsys, small_budgets):
    options = ["--suits=2", "--games=5", "--calibration=5", "--casual=2", "--watched=2"]
    assert report.main([*options, f"--workspace={tmp_path}"]) == 0
    simulator = Simulator(shipped_weights(), PlayerConfig())
    output, wins = capsys.readouterr().out, sum(simulator.play(deal(2, game)).won for game in range(1, 6))
    assert output.startswith(f"Won {wins} of 5") and output.count("80% to 100%") == 2
    assert "With luck removed" in output and "Luck in a casual game, over 2" in output


@pytest.mark.slow
def test_luck_averages_zero_and_explains_most_of_the_results(tmp_path):
    playouts = Playouts(shipped_weights(), PlayerConfig(budget=60), 2, 100_001, Workspace(tmp_path))
    games = playouts.own_games(150)
    won, luck = np.array([game.won for game in games.values()]), np.array(playouts.luck(games))
    assert abs(luck.mean()) < 3 * luck.std() / len(luck) ** 0.5
    assert np.var(won - luck) < np.var(won) / 2


@pytest.mark.slow
def test_casual_games_start_in_every_fifth_of_the_range(tmp_path):
    playouts = Playouts(shipped_weights(), QUICK_PLAYER, 2, 100_001, Workspace(tmp_path))
    records = np.concatenate([game.records for game in playouts.casual_games(4)])
    fifths = [fifth_of(sigmoid(value / VALUE_SCALE)) for value in records["value"]]
    assert Counter(fifths) == dict.fromkeys(range(FIFTHS), 4)
