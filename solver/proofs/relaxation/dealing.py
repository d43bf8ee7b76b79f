"""This module deals a row in the relaxed game.

The row covers the loose cards, but the state does not say in which columns they lie. So each top segment is
given every ending that it could have, and the choice is made when it is uncovered. The histogram records the
ends and the links that were covered, and each choice subtracts from that record, so no landing place is
counted twice.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations

from solver.proofs.relaxation.bitfields import (
    ALL_ENDS,
    ANY,
    BLOCK,
    EACH_RANK,
    END,
    FIELD,
    OF_RANK,
    RANKS,
    UNDERFLOW,
    CardSet,
    Counts,
    card_set_of,
    covered,
)
from solver.proofs.relaxation.moves import GAPS, States
from solver.proofs.relaxation.segments import TABLE, Segment, Segments
from spider import Card
from spider.cards import KING

_UP_TO_QUEENS = END[KING] - 1


class RowDealer:
    """A dealer deals one row of the stock onto any number of states."""

    def __init__(self, cards: Sequence[Card], row: int) -> None:
        self._cards = cards
        self._row = row
        self._ends = sum(END[card.rank] for card in cards)
        # The key is the column, the covered head, and the segment beneath it.
        self._dealt: dict[tuple[int, CardSet, Segment], Segment] = {}

    def successors(self, columns: Segments, loose: CardSet, histograms: list[Counts]) -> Iterator[States]:
        """Yield the states after the deal, for those of the given states that have no gap."""
        by_parked: dict[Counts, list[Counts]] = {}
        for histogram in histograms:
            if not histogram & GAPS:
                by_parked.setdefault(histogram >> BLOCK & ALL_ENDS, []).append(histogram)
        for parked, alike in by_parked.items():
            head_ranks = parked + sum(END[top.rank] for top in columns if top.rank)
            after, ends, links = self._covered(alike, head_ranks)
            for heads in _with_parked_heads(columns, loose, parked) if after else ():
                dealt = (self._deal_on(index, head, loose, ends, links) for index, head in enumerate(heads))
                yield tuple(dealt), 0, after

    def _covered(self, histograms: list[Counts], heads: Counts) -> tuple[list[Counts], int, int]:
        """Return the histograms after the deal, the union of their covered ends, and that of their links.

        A column has a card of some rank lying on the next rank if it ends at or below that rank and its head
        is above it. Multiplying by `EACH_RANK` sums the counts at or below each rank.
        """
        after, all_ends, all_links = [], 0, 0
        for histogram in histograms:
            ends = histogram & ALL_ENDS
            links = (ends - heads) * EACH_RANK >> FIELD & _UP_TO_QUEENS
            if not links & UNDERFLOW:  # else no real position has this histogram
                earlier_rows = histogram >> 2 * BLOCK << 2 * BLOCK
                after.append(earlier_rows + covered(ends, links, self._row) + self._ends)
                all_ends |= ends
                all_links |= links
        return after, all_ends, all_links

    def _deal_on(self, index: int, top: Segment, loose: CardSet, ends: int, links: int) -> Segment:
        """Return the dealt card's segment.

        States share the covered segment, which collects all their endings.
        """
        key = index, top.head, top.below
        if key not in self._dealt:
            card = self._cards[index]
            self._dealt[key] = Segment(card_set_of([card]), card.rank, Segment(top.head, top.rank, top.below))
        endings = self._dealt[key].below.endings
        rank, own_links, cards = top.rank, 0, 0
        while True:
            if ends & OF_RANK[rank]:
                _, known = endings.get(rank, (0, 0))
                endings[rank] = covered(END[rank], own_links, self._row), known | cards
            rank -= 1
            if not links & OF_RANK[rank]:
                return self._dealt[key]
            own_links += END[rank]
            cards |= loose & OF_RANK[rank]


def _with_parked_heads(columns: Segments, loose: CardSet, parked: Counts) -> Iterator[list[Segment]]:
    """Yield the columns with the parked cards as heads again.

    A deal tells columns apart, so try every order.
    """
    ranks = [rank for rank in RANKS for _ in range(parked >> FIELD * rank & ANY)] if parked else []
    for order in dict.fromkeys(permutations(ranks)):
        heads = (Segment(loose & OF_RANK[rank], rank, TABLE) for rank in order)
        yield [next(heads) if segment is TABLE else segment for segment in columns]
