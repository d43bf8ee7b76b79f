"""Values the table that a plan ends in."""

from solver.fair.column_facts import Profile, column_facts
from solver.fair.network import Network, stage_of
from solver.fair.prospects import Prospects
from solver.fair.stacks import Stack, Table
from solver.fair.table_facts import table_facts


class Judge:
    """For the plans between two new cards. They share most of their columns, so each is weighed only once."""

    def __init__(self, prospects: Prospects, network: Network) -> None:
        self._network = network
        self._prospects = prospects
        self._prospects_total = network.total(self._prospects.facts)
        self._profiles: dict[Stack, Profile] = {}
        self._totals: dict[Stack, int] = {}

    def value(self, table: Table, deals: bool) -> int:
        """The log-odds of winning, in units of `network.ONE`."""
        total = self._prospects_total
        for stack in table:
            if stack not in self._totals:
                self._profiles[stack] = Profile(stack)
                self._totals[stack] = self._network.total(column_facts(self._profiles[stack]))
            total += self._totals[stack]
        profiles = [self._profiles[stack] for stack in table]
        total += self._network.total(table_facts(profiles, self._prospects, deals))
        return self._network.value(total, stage_of(self._prospects.rows_left, deals))
