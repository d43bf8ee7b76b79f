"""Fits what a lesser plan really costs, so that a casual player's luck is nothing on average.

Luck is the chance after a new card, less the chance that was expected before it.
"""

from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from solver.effort import run_out
from solver.fair import View, view_of
from solver.fair.calibration import Calibration
from solver.fair.outlook import Outlook
from solver.fair.weights import HintWeights
from spider import DEAL, Move, Position, deal
from tools.testing.casual import casual_game
from training.simulation import Manner, Simulator

SAMPLES = 4, 24  # of the new cards, after a turn and after a deal
SHARES = 0.25, 1.0  # Beyond these, the share would only be making up for an error in the lines.
HALVINGS = 12


class Reveal(NamedTuple):
    """A casual player's move that showed a card."""

    best: int  # the value of the hint's plan
    played: int  # and of the move
    rows_left: int
    face_down: int
    deals: bool
    after: float  # the chance, as a mean over cards that might have shown

    def luck(self, calibration: Calibration) -> float:
        value = calibration.lesser_value(self.best, self.played, self.deals)
        return self.after - calibration.chance(value, self.rows_left, self.face_down)


class Onlooker:
    """Follows casual games with any weights."""

    def __init__(self, weights: Mapping[int, HintWeights]) -> None:
        self._weights, self._simulator = weights, Simulator(weights, Manner())

    def reveals(self, suits: int, number: int) -> list[Reveal]:
        position, random, found = deal(suits, number), Random(number), []
        for move in casual_game(suits, number):
            view, position = view_of(position), position.play(move)
            if view.suits == suits and view_of(position).unseen != view.unseen:
                found += self._reveal(view, move, random)
        return found

    def _reveal(self, view: View, move: Move, random: Random) -> list[Reveal]:
        outlook, deals = Outlook(view, self._weights[view.suits]), move == DEAL
        run_out(outlook.search())
        if not outlook.best:
            return []
        after = fmean(self.chance(view.sample(random).play(move)) for _ in range(SAMPLES[deals]))
        values = outlook.best.value, outlook.plan_from(move).value
        return [Reveal(*values, view.rows_left, sum(view.face_down), deals, after)]

    def chance(self, position: Position) -> float:
        if (value := self._simulator.value(position)) is None:
            return float(position.is_won)
        calibration = self._weights[view_of(position).suits].calibration
        return calibration.chance(value, position.rows_left, position.face_down)


def with_real_share(calibration: Calibration, reveals: Sequence[Reveal]) -> Calibration:
    """By bisection: the more that a move is thought to cost, the luckier its card looks."""
    low, high = SHARES
    for _ in range(HALVINGS):
        trial = calibration._replace(real_share=(low + high) / 2)
        is_lucky = sum(each.luck(trial) for each in reveals) > 0
        low, high = (low, trial.real_share) if is_lucky else (trial.real_share, high)
    return calibration._replace(real_share=round(low, 3))
