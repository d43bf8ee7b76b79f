"""One search of a view: its plans, and the chance that each leaves."""

from collections.abc import Generator, Iterator
from itertools import chain

from solver.fair import budgets
from solver.fair.planner import Planner, ValuedPlan
from solver.fair.rescue import HOPELESS, way_out
from solver.fair.view import View
from solver.fair.weights import HintWeights, weights_for
from spider import DEAL, Move


class Outlook:
    def __init__(self, view: View, weights: HintWeights | None = None) -> None:
        weights = weights or weights_for(view.suits)
        self._view, self._calibration, self._planner = view, weights.calibration, Planner(view, weights)
        self._others: Iterator[ValuedPlan] = iter(())
        self.best: ValuedPlan | None = None  # none until the search, at a dead end, or once the game is won

    def search(self) -> Generator[None, None, None]:
        plans = yield from self._planner.plans()
        self._others = (yield from self._last_resort()) if plans is None else plans
        self.best = next(self._others, None)

    def plans(self) -> Iterator[ValuedPlan]:
        """The best first. They can be gone through only once."""
        return chain([self.best] if self.best else [], self._others)

    def plan_from(self, move: Move) -> ValuedPlan:
        """For a move that shows a card. A plan that starts with it also counts what it leaves for later."""
        gaps = [index for index, stack in enumerate(self._planner.start) if not stack.height]
        if move.target in gaps:
            move = move._replace(target=gaps[0])
        return next((plan for plan in self.plans() if plan.moves[0] == move), None) or self.bare_plan(move)

    def bare_plan(self, move: Move) -> ValuedPlan:
        """A move that shows a card, with nothing to follow. It needs no search."""
        planner = self._planner
        ending = planner.start if move == DEAL else planner.stacker.after(planner.start, *move)
        return ValuedPlan((move,), planner.value(ending, deals=move == DEAL))

    def chance(self, plan: ValuedPlan | None) -> float:
        if not plan:
            return float(self._view.is_won)
        value = self._calibration.lesser_value((self.best or plan).value, plan.value, plan.moves[-1] == DEAL)
        return self._calibration.chance(value, self._view.rows_left, sum(self._view.face_down))

    def _last_resort(self) -> Generator[None, None, Iterator[ValuedPlan]]:
        planner = self._planner
        moves, gets_out = yield from way_out(planner.start, budgets.RESCUE_BUDGET, planner.stacker)
        ending = planner.stacker.after_line(planner.start, moves)
        value = planner.value(ending, deals=False) if gets_out else HOPELESS
        return iter([ValuedPlan(moves, value)] if moves else [])
