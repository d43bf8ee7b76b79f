"""Keeps what a search works out about each table, since the next move's search meets most of them again.

It saves time, and changes no hint: a table's moves and value depend only on what a notebook is looked up by.
"""

from functools import lru_cache

from solver.fair.judge import Judge
from solver.fair.options import Options
from solver.fair.prospects import Prospects
from solver.fair.stacks import Stacker
from solver.fair.weights import HintWeights
from spider import Card

TABLES_KEPT = 4096  # a few searches' worth


class Notebook:
    """It serves until a new card shows."""

    def __init__(self, weights: HintWeights, rows_left: int, unseen: tuple[Card, ...]) -> None:
        self.stacker = Stacker()
        self.options_at = lru_cache(TABLES_KEPT)(Options(weights.efforts, rows_left).at)
        self.value = lru_cache(TABLES_KEPT)(Judge(Prospects(rows_left, unseen), weights.network).value)


notebook_for = lru_cache(maxsize=1)(Notebook)
