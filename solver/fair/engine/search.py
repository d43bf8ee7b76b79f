"""This module runs a whole search: the planner, and then the fallback if the planner finds nothing."""

from collections.abc import Generator, Iterator

from solver.fair.engine import budgets
from solver.fair.engine.fallback import NO_PROGRESS_VALUE, Outcome, find_progress
from solver.fair.engine.planner import Planner, ValuedPlan


def find_plans(planner: Planner, work_factor: int = 1) -> Generator[None, None, Iterator[ValuedPlan]]:
    """Return the plans, best first, yielding after each table. A dead end or a won game has none."""
    if (plans := (yield from planner.plans(work_factor))) is not None:
        return plans
    moves, outcome = yield from find_progress(planner.start, budgets.FALLBACK_BUDGET, planner.pool)
    leaf = planner.pool.after_line(planner.start, moves)
    value = planner.value(leaf, deals=False) if outcome is Outcome.PROGRESS else NO_PROGRESS_VALUE
    return iter([ValuedPlan(moves, value)] if moves else [])
