"""This module represents the positions in a search for a short win."""

from solver.beam.nodes import MovePath, shows_gap
from solver.shorten.piles import RatedPile
from spider.position import COLUMNS


class Node:
    """A node holds a position's piles, sums over them that a move updates cheaply, and the moves so far."""

    __slots__ = ("cost", "joins_left", "key", "path", "piles", "ranks_key")

    def __init__(
        self, cost: int, piles: list[RatedPile], key: int, ranks_key: int, joins_left: int, path: MovePath
    ) -> None:
        self.cost = cost  # the price of the moves so far, plus the ratings of the piles
        self.piles = piles
        self.key = key  # a hash of the position
        self.ranks_key = ranks_key  # the mix of ranks that end the columns
        self.joins_left = joins_left  # the runs on the table that have no king
        self.path = path

    @staticmethod
    def of(paid: int, piles: list[RatedPile], path: MovePath) -> "Node":
        """Build a node from its piles and the price of the moves so far."""
        cost, key, ranks_key, joins_left = paid, 0, 0, 0
        for pile in piles:
            cost += pile.rating
            key += pile.key
            ranks_key += pile.rank_key
            joins_left += pile.joins_left
        return Node(cost, piles, key, ranks_key, joins_left, path)

    def count_runs(self) -> int:
        return sum([pile.depth for pile in self.piles])

    def may_deal(self) -> bool:
        """Return whether a deal is legal: there is no gap, or there are too few cards to fill the gaps."""
        if not shows_gap(self.ranks_key):
            return True
        return self.joins_left < COLUMNS and sum([pile.cards for pile in self.piles]) < COLUMNS
