"""How hard the hint thinks. Budgets count work, never time, so that every machine gives the same hint."""

from solver.fair.network import ONE

PLAN_BUDGET = {1: 300, 2: 700, 4: 900}  # tables and endings, by suit count
# Once a plan is worth this, the game is as good as won, and the search has only a share of its budget.
SURE_VALUE = {1: 5 * ONE, 2: 4 * ONE, 4: 3 * ONE}
SURE_DIVISOR = 4
RESCUE_BUDGET = 20_000  # moves

# What a move must add to the log-odds of a win to be worth the player's time. An easy game can spare more.
MOVE_COST = {1: ONE // 16, 2: ONE // 80, 4: ONE // 250}
