"""This module limits a search by work, not time, so that every machine gives the same hint."""

from typing import NamedTuple

from solver.fair.engine.network import VALUE_SCALE

PLAN_BUDGET = {1: 2000, 2: 3000, 4: 3400}  # the most work, by suit count; reaching a table is one unit
# The tenths of that budget that are used, by rows left. Long plans matter most late in the game.
BUDGET_TENTHS = (10, 10, 10, 7, 4, 2)
WORK_PER_LEAF = 3  # evaluating a table takes about three times as long as reaching it
DEAL_BUDGET = 300  # the most tables to evaluate for a deal, when no card can be turned
# Once a plan has this value the game is as good as won, so the budget is divided.
WINNING_VALUE = {1: 5 * VALUE_SCALE, 2: 4 * VALUE_SCALE, 4: 3 * VALUE_SCALE}
WINNING_DIVISOR = 8
FALLBACK_BUDGET = 20_000  # moves
MAX_WORK_FACTOR = 64  # the most that the planner's budget can be multiplied by, which bounds its memory

MOVE_PENALTY = VALUE_SCALE // 250  # a move must add this much value to be worth the player's time
# Value beyond the winning value is divided by this, so that a near-certain win takes few moves.
SURPLUS_DIVISOR = {1: 16, 2: 2, 4: 1}


class Budget(NamedTuple):
    """A budget holds the limits of one search."""

    work: int
    work_when_winning: int
    work_per_leaf: int
    deals: int
    winning_value: int
    surplus_divisor: int

    def score(self, value: int, moves: int) -> int:
        """Return the score by which plans are ranked, from a plan's value and its number of moves."""
        if value > self.winning_value:
            value = self.winning_value + (value - self.winning_value) // self.surplus_divisor
        return value - MOVE_PENALTY * moves


def budget_for(suits: int, rows_left: int, work_factor: int = 1) -> Budget:
    """Return the budget at this suit count and stage of the game, for `work_factor` times the usual work."""
    if not 1 <= work_factor <= MAX_WORK_FACTOR:
        raise ValueError(f"the work factor must be from 1 to {MAX_WORK_FACTOR}, not {work_factor}")
    work, deals = PLAN_BUDGET[suits] * BUDGET_TENTHS[rows_left] // 10 * work_factor, DEAL_BUDGET * work_factor
    return Budget(
        work, work // WINNING_DIVISOR, WORK_PER_LEAF, deals, WINNING_VALUE[suits], SURPLUS_DIVISOR[suits]
    )
