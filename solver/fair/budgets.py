"""How hard the hint thinks. Budgets count work, never time, so that every machine gives the same hint."""

from typing import NamedTuple

from solver.fair.network import ONE

PLAN_BUDGET = {1: 2000, 2: 3000, 4: 3000}  # the most work, by suit count; reaching a table is a unit
# Of that, by the rows left. The long plans that a small search misses come late, when the columns are long.
TENTHS = (10, 10, 10, 7, 4, 2)
ENDING_COST = 3  # judging a table takes about this many times as long as reaching it
DEAL_BUDGET = 300  # tables judged as places to deal from, where no card can be turned
# Once a plan is worth this, the game is as good as won, and the search has only a share of its budget.
SURE_VALUE = {1: 5 * ONE, 2: 4 * ONE, 4: 3 * ONE}
SURE_DIVISOR = 8
RESCUE_BUDGET = 20_000  # moves

# What a move must add to the log-odds of a win to be worth the player's time. An easy game can spare more.
MOVE_COST = {1: ONE // 16, 2: ONE // 200, 4: ONE // 250}


class Budget(NamedTuple):
    """For one search."""

    work: int
    work_when_sure: int
    ending_cost: int
    deals: int
    sure_value: int
    move_cost: int


def budget_for(suits: int, rows_left: int) -> Budget:
    work = PLAN_BUDGET[suits] * TENTHS[rows_left] // 10
    return Budget(work, work // SURE_DIVISOR, ENDING_COST, DEAL_BUDGET, SURE_VALUE[suits], MOVE_COST[suits])
