"""Describes the cards to come to the judge. facts.py explains the facts and their words."""

from collections.abc import Sequence

from solver.fair import facts
from spider.cards import ACE, KING, Card
from spider.position import COLUMNS

_RANKS = range(ACE, KING + 1)


class Prospects:
    """The part of a view that no plan changes: the rows to come, and the ranks not yet seen."""

    def __init__(self, rows_left: int, cards: Sequence[Card]) -> None:
        self.rows_left, self.unseen_total = rows_left, len(cards)
        self._unseen = unseen = [0] * (KING + 2)
        for card in cards:
            unseen[card.rank] += 1
        self.unseen_pairs = [(count + 1) // 2 for count in unseen]
        self._odds: dict[int, int] = {}
        self.facts = [
            facts.HIDDEN[(len(cards) - COLUMNS * rows_left + 2) // 3],
            facts.MOST_UNSEEN[max(unseen)],
            *(facts.UNSEEN[rank, self.unseen_pairs[rank]] for rank in _RANKS),
            *(facts.SURPLUS[unseen[rank] - unseen[rank + 1]] for rank in range(ACE, KING)),
        ]

    def odds_of(self, ranks: int) -> int:
        """In fourteenths, that an unseen card has one of the ranks."""
        if ranks not in self._odds:
            matching = sum([self._unseen[rank] for rank in _RANKS if ranks >> rank & 1])
            self._odds[ranks] = 14 * matching // self.unseen_total
        return self._odds[ranks]
