"""This module runs rounds of self-play and learning.

The evaluator learns by TD(λ): each leaf's value moves towards the next leaf's, and so in the end towards the
game's result. The policy learns from a few games that are searched with a large budget.
"""

from copy import deepcopy
from typing import NamedTuple, Self

import numpy as np

from solver.fair.calibration import Calibration
from solver.fair.engine.network import VALUE_SCALE
from solver.fair.weights import HintWeights
from spider import Position, deal
from spider.cards import SUIT_COUNTS
from spider.numbering import MAX_NUMBER
from tools.testing.casual import casual_position
from training.learners import EvaluatorLearner, PolicyLearner
from training.recipes import Phase
from training.simulation import EXAMPLE, Array, Episode, EpisodeConfig, PlayerConfig, Simulator
from training.workers import WORKERS

FIRST_TRAINING_GAME = 1_000_001  # far above every game that is banked, calibrated on or reported

ROUND_GAMES = 100
LEARNING_PLAYER = PlayerConfig(fallback_budget=600, follows_plans=True, surplus_divisor=1)
ROWS_SAMPLED = 3
MAX_NOISY_PLANS = 30  # the most plans in a noisy start
# Examples in the replay buffer, examples in a step, and the mean uses of each example.
REPLAY_SIZE, BATCH, PASSES = 100_000, 512, 4
PLAYED_OUT = 0.2  # the share of the games that are never stopped early

# One game in each round gets a multiple of the budget, and the policy learns from its searches. A search cost
# is on a far larger scale than the evaluator's weights, and so is the policy's learning rate.
BUDGET_FACTOR, POLICY_RATE_FACTOR = 12, 3000


class RoundResult(NamedTuple):
    """A round's result holds the figures for the progress report."""

    won: float  # the win rate of the games that are played from the deal, without noise
    error: float  # the root mean square error of the values
    advantage_error: float  # the same for the advantages

    def __str__(self) -> str:
        return f"{self.won:.1%} won, evaluator's errors {self.error:.3f} and {self.advantage_error:.3f}"


class _Start(NamedTuple):
    position: Position
    config: EpisodeConfig
    is_disordered: bool


class Trainer:
    """A trainer holds the learners and their replay buffer. It is pickled whole as a checkpoint."""

    def __init__(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._evaluator, self._policy = EvaluatorLearner(self._random), PolicyLearner()
        self._games = 0
        self._begin_phase()

    def for_new_phase(self) -> Self:
        """Return a copy with the same weights and an empty replay buffer."""
        trainer = deepcopy(self)
        trainer._begin_phase()
        return trainer

    def _begin_phase(self) -> None:
        self.rounds = self._examples = self._examples_trained = 0
        self._replay_buffer = np.zeros(REPLAY_SIZE, EXAMPLE)  # each target is replaced by its λ-return

    def weights(self) -> HintWeights:
        """Return the current weights, uncalibrated."""
        return HintWeights(
            self._evaluator.rounded() + self._policy.rounded(), Calibration(), {"games": self._games}
        )

    def run_round(self, phase: Phase) -> RoundResult:
        """Play one round of games, while the evaluator learns from the earlier ones."""
        learning_rate = float(np.interp(self.rounds, (0, phase.rounds), phase.learning_rate))
        weights = dict.fromkeys(SUIT_COUNTS, self.weights())
        player = LEARNING_PLAYER._replace(
            budget=phase.budget, winning_value=round(phase.winning_log_odds * VALUE_SCALE)
        )
        deep = Simulator(weights, player._replace(budget=phase.budget * BUDGET_FACTOR))
        policy_gradient = WORKERS.submit(deep.policy_gradient, deal(phase.suits, self._new_game()))
        simulator = Simulator(weights, player)
        starts = [self._new_start(phase) for _ in range(ROUND_GAMES)]
        playing = WORKERS.map(lambda start: simulator.play_episode(start.position, start.config), starts)
        errors = self._train_evaluator(phase, learning_rate) if self._examples else (np.nan, np.nan)
        games = list(playing)
        self._store_examples(games, phase.trace_decay)
        self._policy.descend(policy_gradient.result(), learning_rate * POLICY_RATE_FACTOR)
        self._games += len(games)
        self.rounds += 1
        won = [game.won for game, start in zip(games, starts, strict=True) if not start.is_disordered]
        return RoundResult(float(np.mean(won)), *errors)

    def _new_game(self) -> int:
        return int(self._random.integers(FIRST_TRAINING_GAME, MAX_NUMBER))

    def _new_start(self, phase: Phase) -> _Start:
        shares = phase.disordered_share, 0.5, PLAYED_OUT
        is_disordered, is_casual, is_played_out = (self._random.random(3) < shares).tolist()
        number, noisy_plans = self._new_game(), 0
        if is_disordered and is_casual:
            position = casual_position(phase.suits, number)
        else:
            position = deal(phase.suits, number)
            noisy_plans = int(self._random.integers(1, MAX_NOISY_PLANS + 1)) if is_disordered else 0
        settings = ROWS_SAMPLED, phase.loss_reward, phase.temperature
        undecided_range = (0, 1) if is_played_out else phase.undecided_range
        return _Start(
            position, EpisodeConfig(number, noisy_plans, *settings, *undecided_range), is_disordered
        )

    def _store_examples(self, games: list[Episode], trace_decay: float) -> None:
        """Add the games' examples to the replay buffer, overwriting the oldest."""
        for game in games:
            places = np.arange(self._examples, self._examples + len(game.examples)) % REPLAY_SIZE
            self._replay_buffer[places] = game.examples
            self._replay_buffer["target"][places] = lambda_returns(game.examples, trace_decay)
            self._examples += len(places)

    def _train_evaluator(self, phase: Phase, learning_rate: float) -> tuple[float, float]:
        """Train on random batches, and return the root mean square errors of the values and advantages."""
        evaluator = self._evaluator
        evaluator.hidden.weight_decay = phase.weight_decay
        steps = 1 + PASSES * (self._examples - self._examples_trained) // BATCH
        self._examples_trained = self._examples
        batches = self._random.integers(min(self._examples, REPLAY_SIZE), size=(steps, BATCH))
        evaluator.centre_on(
            self._replay_buffer["features"][batches[:2].ravel(), 0],
            preserves_values=self._games > ROUND_GAMES,
        )
        errors = [evaluator.learn(self._replay_buffer[each], phase, learning_rate) for each in batches]
        evaluator.update_average(1 / phase.averaging_rounds)
        error, advantage_error = np.sqrt(np.mean(errors, axis=0))
        return error, advantage_error


def lambda_returns(examples: Array, trace_decay: float) -> Array:
    """Return the λ-return of each example in one game."""
    targets, later_error = [], 0.0
    for chance, target in zip(
        examples["chance"][::-1].tolist(), examples["target"][::-1].tolist(), strict=True
    ):
        targets.append(target + trace_decay * later_error)
        later_error = targets[-1] - chance
    return np.array(targets[::-1]).clip(0, 1)
