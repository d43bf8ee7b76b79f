"""A deal, as the easier game sees it.

The row buries the loose cards, and nobody knows in which columns. So each uppermost layer is given every
ending that it could have, and the choice waits until it is uncovered. The tally records the ends and the
cards in sequence that were covered, and each choice draws on that, so no landing place is found twice.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations

from solver.proofs.relaxation.layers import TABLE, Layer, Layers
from solver.proofs.relaxation.steps import GAPS, States
from solver.proofs.relaxation.tallies import (
    ALL_ENDS,
    ANY,
    BLOCK,
    EACH_RANK,
    END,
    FIELD,
    OF_RANK,
    OVERDRAWN,
    RANKS,
    CardSet,
    Counts,
    covered,
    set_of,
)
from spider import Card
from spider.cards import KING

_UP_TO_QUEENS = END[KING] - 1


class RowDealer:
    """Deals one row onto any number of states."""

    def __init__(self, cards: Sequence[Card], row: int) -> None:
        self._cards = cards
        self._row = row
        self._ends = sum(END[card.rank] for card in cards)
        self._dealt: dict[
            tuple[int, CardSet, Layer], Layer
        ] = {}  # by column, covered head, and what it lay on

    def steps(self, columns: Layers, loose: CardSet, tallies: list[Counts]) -> Iterator[States]:
        by_parked: dict[Counts, list[Counts]] = {}
        for tally in tallies:
            if not tally & GAPS:
                by_parked.setdefault(tally >> BLOCK & ALL_ENDS, []).append(tally)
        for parked, alike in by_parked.items():
            after, ends, links = self._covered(
                alike, parked + sum(END[top.rank] for top in columns if top.rank)
            )
            for heads in _with_parked_heads(columns, loose, parked) if after else ():
                dealt = (self._deal_on(index, head, loose, ends, links) for index, head in enumerate(heads))
                yield tuple(dealt), 0, after

    def _covered(self, tallies: list[Counts], heads: Counts) -> tuple[list[Counts], int, int]:
        """The tallies after the deal, then the bits of all their covered ends, and of all their links.

        A column has a card of some rank lying on the next if it ends at or below that rank, and its head does
        not. Multiplying by EACH_RANK adds up the counts at or below each rank.
        """
        after, all_ends, all_links = [], 0, 0
        for tally in tallies:
            ends = tally & ALL_ENDS
            links = (ends - heads) * EACH_RANK >> FIELD & _UP_TO_QUEENS
            if not links & OVERDRAWN:  # else no real position has this tally
                earlier_rows = tally >> 2 * BLOCK << 2 * BLOCK
                after.append(earlier_rows + covered(ends, links, self._row) + self._ends)
                all_ends |= ends
                all_links |= links
        return after, all_ends, all_links

    def _deal_on(self, index: int, top: Layer, loose: CardSet, ends: int, links: int) -> Layer:
        """The dealt card's layer. States share the covered layer, which gains the endings of each."""
        key = index, top.head, top.below
        if key not in self._dealt:
            card = self._cards[index]
            self._dealt[key] = Layer(set_of([card]), card.rank, Layer(top.head, top.rank, top.below))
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


def _with_parked_heads(columns: Layers, loose: CardSet, parked: Counts) -> Iterator[list[Layer]]:
    """The parked cards become heads again, in each order, since the row tells the columns apart."""
    ranks = [rank for rank in RANKS for _ in range(parked >> FIELD * rank & ANY)] if parked else []
    for order in dict.fromkeys(permutations(ranks)):
        heads = (Layer(loose & OF_RANK[rank], rank, TABLE) for rank in order)
        yield [next(heads) if layer is TABLE else layer for layer in columns]
