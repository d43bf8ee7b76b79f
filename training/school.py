"""Rounds of self-play and learning.

The judge learns by temporal differences: each ending's value moves towards the next one's, and so at last
towards the game's result. The efforts learn from the few games that are searched with a large budget.
"""

from collections import deque
from copy import deepcopy
from typing import NamedTuple, Self

import numpy as np

from solver.fair.calibration import Calibration
from solver.fair.network import ONE
from solver.fair.weights import HintWeights
from spider import deal
from spider.cards import SUIT_COUNTS
from spider.numbering import MAX_NUMBER
from training.curriculum import Term
from training.learners import EffortLearner, JudgeLearner
from training.simulation import EXAMPLE, Array, Drill, Manner, Practice, Simulator
from training.workers import WORKERS

FIRST_TRAINING_GAME = 1_000_001  # far above every game that is banked, compared on or reported

ROUND_GAMES = 100
PUPIL = Manner(rescue_budget=600, is_hasty=True, move_cost=ONE // 250)
ROWS_SAMPLED = 3
LONGEST_MESS = 30  # endings
MEMORY, BATCH, PASSES = 60_000, 512, 3  # examples kept, examples in a step, and steps that each is part of
PLAYED_OUT = 0.2  # the share of the games that are never stopped early

# One game in each round is searched many times harder, for the efforts to learn from.
THOROUGHNESS, THOROUGH_GAMES_KEPT, EFFORT_RATE_FACTOR = 12, 16, 25


class RoundResult(NamedTuple):
    won: float  # of the games that were played with care throughout
    error: float  # the judge's, as a root mean square
    regret_error: float  # and in the difference that a rival ending makes
    surprise: float  # the efforts', in bits a move

    def __str__(self) -> str:
        errors = f"judge's errors {self.error:.3f} and {self.regret_error:.3f}"
        return f"{self.won:.1%} won, {errors}, {self.surprise:.2f} bits a move"


class School:
    """All that a checkpoint must keep."""

    def __init__(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._judge, self._efforts = JudgeLearner(self._random), EffortLearner()
        self._games = 0
        self._begin_term()

    def for_a_new_term(self) -> Self:
        school = deepcopy(self)
        school._begin_term()
        return school

    def _begin_term(self) -> None:
        self.rounds = self._examples = self._examples_taught = 0
        self._memory = np.zeros(MEMORY, EXAMPLE)  # with each sequel replaced by its λ-return
        self._candidates: deque[Array] = deque(maxlen=THOROUGH_GAMES_KEPT)

    def weights(self) -> HintWeights:
        return HintWeights(
            self._judge.rounded() + self._efforts.rounded(), Calibration(), {"games": self._games}
        )

    def run_round(self, term: Term) -> RoundResult:
        """While this round's games are played, the judge learns from the earlier ones."""
        rate = float(np.interp(self.rounds, (0, term.rounds), term.rate))
        weights = dict.fromkeys(SUIT_COUNTS, self.weights())
        pupil = PUPIL._replace(budget=term.budget, sure_value=round(term.sure * ONE))
        thorough = Simulator(weights, pupil._replace(budget=term.budget * THOROUGHNESS))
        candidates = WORKERS.submit(thorough.candidates, deal(term.suits, self._new_game()), term.budget)
        simulator = Simulator(weights, pupil)
        drills = [self._new_drill(term) for _ in range(ROUND_GAMES)]
        playing = WORKERS.map(lambda drill: simulator.practise(deal(term.suits, drill.seed), drill), drills)
        errors = self._teach_judge(term, rate) if self._examples else (np.nan, np.nan)
        games = list(playing)
        self._remember(games, term.trace)
        self._candidates.append(candidates.result())
        surprise = self._efforts.learn(np.concatenate(self._candidates), rate * EFFORT_RATE_FACTOR)
        self._games += len(games)
        self.rounds += 1
        won = [game.won for game, drill in zip(games, drills, strict=True) if not drill.careless_endings]
        return RoundResult(float(np.mean(won)), *errors, surprise)

    def _new_game(self) -> int:
        return int(self._random.integers(FIRST_TRAINING_GAME, MAX_NUMBER))

    def _new_drill(self, term: Term) -> Drill:
        is_messy, is_played_out = self._random.random(2) < (term.messy_share, PLAYED_OUT)
        careless_endings = int(self._random.integers(1, LONGEST_MESS + 1)) if is_messy else 0
        lesson = ROWS_SAMPLED, term.consolation, term.rival_spread
        open_between = (0, 1) if is_played_out else term.open_between
        return Drill(self._new_game(), careless_endings, *lesson, *open_between)

    def _remember(self, games: list[Practice], trace: float) -> None:
        for game in games:
            places = np.arange(self._examples, self._examples + len(game.examples)) % MEMORY
            self._memory[places] = game.examples
            self._memory["sequel"][places] = targets_of(game.examples, trace)
            self._examples += len(places)

    def _teach_judge(self, term: Term, rate: float) -> tuple[float, float]:
        judge = self._judge
        judge.hidden.decay = term.decay
        steps = 1 + PASSES * (self._examples - self._examples_taught) // BATCH
        self._examples_taught = self._examples
        batches = self._random.integers(min(self._examples, MEMORY), size=(steps, BATCH))
        judge.centre_on(self._memory["facts"][batches[:2].ravel(), 0], keeps_values=self._games > ROUND_GAMES)
        errors = [judge.learn(self._memory[each], term, rate) for each in batches]
        judge.settle(1 / term.settling)
        error, regret_error = np.sqrt(np.mean(errors, axis=0))
        return error, regret_error


def targets_of(examples: Array, trace: float) -> Array:
    """The λ-returns of one game's endings."""
    targets, later_error = [], 0.0
    for chance, sequel in zip(
        examples["chance"][::-1].tolist(), examples["sequel"][::-1].tolist(), strict=True
    ):
        targets.append(sequel + trace * later_error)
        later_error = targets[-1] - chance
    return np.array(targets[::-1]).clip(0, 1)
