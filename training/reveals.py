"""This module fits the calibration's shortfall scale, so that a casual player's luck averages zero.

Luck is the chance after a new card shows, minus the chance that was expected before it.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from solver.effort import run_out
from solver.fair import View, view_of
from solver.fair.analysis import Analysis
from solver.fair.calibration import Calibration
from solver.fair.weights import HintWeights
from spider import DEAL, Move, Position, deal
from tools.testing.casual import casual_game
from training.simulation import PlayerConfig, Simulator

SAMPLES = 4, 24  # how many times the new cards are sampled, for a turn and for a deal
SCALE_RANGE = 0.25, 1.0  # outside this range, the scale would only make up for an error in the coefficients
SCALE_STEPS = 4096


class Reveal(NamedTuple):
    """A reveal records a casual player's move that showed a card."""

    best: int  # the value of the hint's plan
    played: int  # the value of the move that was played
    rows_left: int
    face_down: int
    deals: bool
    after: float  # the mean chance over cards that might have shown

    def luck(self, calibration: Calibration) -> float:
        """Return the mean chance after the move, minus the chance that the calibration expects."""
        value = calibration.adjusted_value(self.best, self.played, self.deals)
        return self.after - calibration.chance(value, self.rows_left, self.face_down)


class RevealSampler:
    """A reveal sampler replays casual games, and evaluates their reveals with the given weights."""

    def __init__(self, weights: Mapping[int, HintWeights]) -> None:
        self._weights, self._simulator = weights, Simulator(weights, PlayerConfig())

    def reveals(self, suits: int, number: int) -> list[Reveal]:
        """Return the reveals of one casual game, for as long as it has this many suits in play."""
        position, random, found = deal(suits, number), Random(number), []
        for move in casual_game(suits, number):
            view, position = view_of(position), position.play(move)
            if view.suits == suits and view_of(position).unseen != view.unseen:
                found += self._reveal(view, move, random)
        return found

    def _reveal(self, view: View, move: Move, random: Random) -> list[Reveal]:
        analysis, deals = Analysis(view, self._weights[view.suits]), move == DEAL
        run_out(analysis.search())
        if not analysis.best:
            return []
        after = fmean(self.chance(view.sample(random).play(move)) for _ in range(SAMPLES[deals]))
        values = analysis.best.value, analysis.plan_from(move).value
        return [Reveal(*values, view.rows_left, sum(view.face_down), deals, after)]

    def chance(self, position: Position) -> float:
        """Return the calibrated chance of the position, searching with the simulator."""
        if (value := self._simulator.value(position)) is None:
            return float(position.is_won)
        calibration = self._weights[view_of(position).suits].calibration
        return calibration.chance(value, position.rows_left, position.face_down)


def with_shortfall_scale(calibration: Calibration, reveals: Sequence[Reveal]) -> Calibration:
    """Return the calibration with the largest shortfall scale at which the total luck is not positive."""
    scales = np.linspace(*SCALE_RANGE, SCALE_STEPS, endpoint=False).tolist()

    def is_lucky(scale: float) -> bool:
        trial = calibration._replace(shortfall_scale=scale)
        return sum(each.luck(trial) for each in reveals) > 0

    # The more that a move is thought to cost, the luckier its card looks, so the luck rises with the scale.
    first_lucky = bisect_left(scales, True, lo=1, key=is_lucky)
    return calibration._replace(shortfall_scale=round(scales[first_lucky - 1], 3))
