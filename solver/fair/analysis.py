"""This module searches a view, and converts the values of its plans into chances."""

from collections.abc import Generator, Iterator
from itertools import chain

from solver.fair.engine.budgets import FALLBACK_BUDGET
from solver.fair.engine.fallback import Outcome, find_progress
from solver.fair.engine.planner import Planner, ValuedPlan
from solver.fair.engine.search import find_plans
from solver.fair.engine.view import View
from solver.fair.weights import HintWeights, weights_for
from spider import DEAL, Move


class Analysis:
    """An analysis holds the plans that one search of a view finds."""

    def __init__(self, view: View, weights: HintWeights | None = None) -> None:
        weights = weights or weights_for(view.suits)
        self._view, self._calibration = view, weights.calibration
        self._planner = Planner(view, weights.model)
        self._others: Iterator[ValuedPlan] = iter(())
        self.best: ValuedPlan | None = None  # None before the search, at a dead end and in a won game

    def search(self, work_factor: int = 1) -> Generator[None, None, None]:
        """Find the plans, yielding after each table. A call with a larger factor continues the search."""
        self._others = yield from find_plans(self._planner, work_factor)
        self.best = next(self._others, None)

    def is_finished(self) -> bool:
        """Return whether more work could not change the plans."""
        return self._planner.is_finished()

    def plans(self) -> Iterator[ValuedPlan]:
        """Return the plans, best first. They can be iterated only once."""
        return chain([self.best] if self.best else [], self._others)

    def proves_dead_end(self) -> Generator[None, None, bool]:
        """Return whether trying every move shows that none can turn a card or finish a run."""
        _, outcome = yield from find_progress(self._planner.start, FALLBACK_BUDGET, self._planner.pool)
        return outcome is Outcome.EXHAUSTED

    def plan_from(self, move: Move) -> ValuedPlan:
        """Return the best plan that starts with this move, which must show a card.

        The plan's value includes any moves that were put off until after the card.
        """
        gaps = [index for index, stack in enumerate(self._planner.start) if not stack.height]
        if move.target in gaps:
            move = move._replace(target=gaps[0])
        return next((plan for plan in self.plans() if plan.moves[0] == move), None) or self.single_move_plan(
            move
        )

    def single_move_plan(self, move: Move) -> ValuedPlan:
        """Return a plan of just this move, which must show a card. This needs no search."""
        planner = self._planner
        leaf = planner.start if move == DEAL else planner.pool.after(planner.start, *move)
        return ValuedPlan((move,), planner.value(leaf, deals=move == DEAL))

    def chance(self, plan: ValuedPlan | None) -> float:
        """Return the chance of winning with the plan. With no plan it is 1 in a won game, and otherwise 0."""
        if not plan:
            return float(self._view.is_won)
        value = self._calibration.adjusted_value(
            (self.best or plan).value, plan.value, plan.moves[-1] == DEAL
        )
        return self._calibration.chance(value, self._view.rows_left, sum(self._view.face_down))
