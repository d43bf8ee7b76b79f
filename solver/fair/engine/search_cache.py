"""This module caches each table's moves and value, since the next move's search meets most tables again.

The cache changes no hint, because those results depend only on the table and the arguments of `SearchCache`.
"""

from functools import lru_cache

from solver.fair.engine.evaluator import Evaluator
from solver.fair.engine.model import Model
from solver.fair.engine.move_generator import MoveGenerator
from solver.fair.engine.stacks import StackPool
from solver.fair.engine.unseen_features import UnseenCards
from spider import Card

MAX_CACHED_TABLES = 4096  # enough for a few searches


class SearchCache:
    """A search cache serves every search until a new card shows."""

    def __init__(self, model: Model, rows_left: int, unseen: tuple[Card, ...]) -> None:
        evaluator = Evaluator(UnseenCards(rows_left, unseen), model.network)
        self.pool = StackPool()
        self.moves_at = lru_cache(MAX_CACHED_TABLES)(MoveGenerator(model.policy, rows_left).moves_at)
        self.value = lru_cache(MAX_CACHED_TABLES)(evaluator.value)


# Returns the latest cache if its arguments are the same, and otherwise replaces it.
search_cache_for = lru_cache(maxsize=1)(SearchCache)
