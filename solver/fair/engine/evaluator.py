"""This module evaluates a leaf, which is the table that a plan ends in."""

from solver.fair.engine.column_features import ColumnSummary, column_features
from solver.fair.engine.network import Network, stage_of
from solver.fair.engine.stacks import Stack, Table
from solver.fair.engine.table_features import table_features
from solver.fair.engine.unseen_features import UnseenCards


class Evaluator:
    """An evaluator values tables that have the same unseen cards.

    Such tables share most of their columns, so it caches each column's input to the network.
    """

    def __init__(self, unseen: UnseenCards, network: Network) -> None:
        self._network = network
        self._unseen = unseen
        self._unseen_total = network.total(self._unseen.features)
        self._summaries: dict[Stack, ColumnSummary] = {}
        self._totals: dict[Stack, int] = {}

    def value(self, table: Table, deals: bool) -> int:
        """Return the log-odds of winning, times `VALUE_SCALE`, just before a deal or a turned card."""
        total = self._unseen_total
        for stack in table:
            if stack not in self._totals:
                self._summaries[stack] = ColumnSummary(stack)
                self._totals[stack] = self._network.total(column_features(self._summaries[stack]))
            total += self._totals[stack]
        summaries = [self._summaries[stack] for stack in table]
        total += self._network.total(table_features(summaries, self._unseen, deals))
        return self._network.value(total, stage_of(self._unseen.rows_left, deals))
