"""The hint: the first move of the best plan, and why."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from solver.effort import run_out
from solver.fair.efforts import EFFORTS
from solver.fair.judge import PATIENCE, Judge
from solver.fair.network import network_for
from solver.fair.piles import Table, table_of
from solver.fair.planner import best_plan
from solver.fair.reasons import Reason, reason_for
from solver.fair.rescue import way_out
from solver.fair.view import View, view_of
from spider import Move, Position

# Budgets count work, never time, so that every machine gives the same hint.
PLAN_BUDGET = {1: 600, 2: 900, 4: 1500}  # tables, by suit count
RESCUE_BUDGET = 20_000  # moves
# With few cards left to turn, the table is open and the game mostly decided, so a share of the budget does.
FEW_FACE_DOWN, LATE_BUDGET_DIVISOR = 10, 3


class Hint(NamedTuple):
    move: Move | None  # None once the game is won, or at a dead end
    reason: Reason


def think(view: View) -> Generator[None, None, Hint]:
    """Yields after each table that it looks at, so that its caller can share the processor or give up."""
    if not view.rows_left and not any(view.face_up):
        return Hint(None, Reason.WON)
    table = table_of(view)
    try:
        moves = yield from _best_moves(view, table)
        return Hint(moves[0], reason_for(table, moves)) if moves else Hint(None, Reason.DEAD_END)
    finally:
        table[0].forget_all()


def _best_moves(view: View, table: Table) -> Generator[None, None, tuple[Move, ...]]:
    suits = view.suits
    judge = Judge(view, network_for(suits), PATIENCE[suits])
    budget = PLAN_BUDGET[suits] // (LATE_BUDGET_DIVISOR if sum(view.face_down) <= FEW_FACE_DOWN else 1)
    plan = yield from best_plan(table, view.rows_left, judge, EFFORTS[suits], budget)
    return plan.moves if plan else (yield from way_out(table, RESCUE_BUDGET))


def hint(view: View) -> Hint:
    return run_out(think(view))


def autoplay(position: Position) -> Iterator[Move]:
    """Follows the hint to a win or a dead end."""
    while move := hint(view_of(position)).move:
        yield move
        position = position.play(move)
