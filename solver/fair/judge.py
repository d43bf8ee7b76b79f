"""Values the table that a plan ends in."""

from solver.fair.features import Outlook, Profile, column_facts, profile_of
from solver.fair.network import Network
from solver.fair.piles import Pile, Table
from solver.fair.view import View


class Judge:
    """For the plans of one view. They share most of their columns, so each column is weighed only once."""

    def __init__(self, view: View, network: Network) -> None:
        self._network = network
        self._outlook = Outlook(view)
        self._outlook_total = network.total(self._outlook.facts)
        self._profiles: dict[Pile, Profile] = {}
        self._totals: dict[Pile, int] = {}

    def value(self, table: Table, deals: bool) -> int:
        """The log-odds of winning, in units of `network.ONE`."""
        total = self._outlook_total
        for pile in table:
            if pile not in self._totals:
                self._totals[pile] = self._network.total(column_facts(pile))
                self._profiles[pile] = profile_of(pile)
            total += self._totals[pile]
        facts = self._outlook.table_facts([self._profiles[pile] for pile in table], deals)
        return self._network.value(total + self._network.total(facts))

    def facts(self, table: Table, deals: bool) -> list[int]:
        """Everything that `value` weighs."""
        across = self._outlook.table_facts([profile_of(pile) for pile in table], deals)
        return [*self._outlook.facts, *across, *(fact for pile in table for fact in column_facts(pile))]
