"""This module computes the features of the unseen cards. features.py defines the features and their terms."""

from collections.abc import Sequence

from solver.fair.engine import features
from spider.cards import ACE, KING, Card
from spider.position import COLUMNS

_RANKS = range(ACE, KING + 1)


class UnseenCards:
    """The unseen cards are the part of a view that no plan changes."""

    def __init__(self, rows_left: int, cards: Sequence[Card]) -> None:
        self.rows_left, self.size = rows_left, len(cards)
        self._counts = counts = [0] * (KING + 2)
        for card in cards:
            counts[card.rank] += 1
        self.pairs = [(count + 1) // 2 for count in counts]  # by rank, rounded up
        self._odds: dict[int, int] = {}
        self.features = [
            features.HIDDEN[(len(cards) - COLUMNS * rows_left + 2) // 3],
            features.MOST_UNSEEN[max(counts)],
            *(features.UNSEEN[rank, self.pairs[rank]] for rank in _RANKS),
            *(features.SURPLUS[counts[rank] - counts[rank + 1]] for rank in range(ACE, KING)),
        ]

    def odds_of(self, ranks: int) -> int:
        """Return the chance, in fourteenths, that an unseen card has one of the ranks in the mask."""
        if ranks not in self._odds:
            matching = sum([self._counts[rank] for rank in _RANKS if ranks >> rank & 1])
            self._odds[ranks] = 14 * matching // self.size
        return self._odds[ranks]
