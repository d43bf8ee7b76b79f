"""This module deals a row in the relaxed game, on many states at once.

After the deal there is a single state, in which each column's top segment is its dealt card. A start says
which ranks the columns ended in, but not which column had which. So the card has a base for every end that
its column could have had, and the choice is made when the card moves. The histogram counts those choices, so
no landing place is used twice.
"""

from collections import defaultdict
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
)
from solver.proofs.relaxation.moves import States
from solver.proofs.relaxation.segments import ON_TABLE, TABLE, Base, Segment, Segments, Starts
from spider import Card
from spider.cards import KING

_UP_TO_QUEENS = END[KING] - 1


class RowDealer:
    """A dealer collects the starts for one row of the stock, and then deals the row on them all."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.count = 0  # of the starts
        self._cards = cards
        # These hold, for each column, the starts and the cards of each covered segment with each end.
        self._starts: list[dict[tuple[Segment, int], Starts]] = [defaultdict(int) for _ in cards]
        self._covered_cards: list[dict[tuple[Segment, int], CardSet]] = [defaultdict(int) for _ in cards]
        self._new_starts: dict[Starts, Starts] = defaultdict(int)  # by the last row's starts that led to them
        self._by_ends: dict[Counts, Starts] = defaultdict(int)  # by the ends of their histograms
        self._parked: dict[CardSet, Segment] = {}
        self._renumbered: dict[Segment, Segment] = {}

    def add(self, tops: Segments, loose: CardSet, histogram: Counts, earlier: Starts) -> None:
        """Add a state with no gap as a start. `earlier` holds the last row's starts that lead to it.

        A column has a card of some rank lying on the next rank, a *link*, if it ends at or below that rank
        and its head is above it. Multiplying by `EACH_RANK` sums the counts at or below each rank.
        """
        ends, start = histogram & ALL_ENDS, 1 << self.count
        links = (ends - sum([END[top.rank] for top in tops])) * EACH_RANK >> FIELD & _UP_TO_QUEENS
        if links & UNDERFLOW:
            return  # no real position has this histogram
        self.count += 1
        self._by_ends[ends] |= start
        self._new_starts[earlier] |= start
        for top, starts, cards in zip(tops, self._starts, self._covered_cards, strict=True):
            end = top.rank
            while True:
                if ends & OF_RANK[end]:
                    starts[top, end] |= start
                    cards[top, end] |= loose & END[top.rank] - END[end]  # those of the ranks between
                end -= 1
                if not links & OF_RANK[end]:
                    break

    def dealt(self) -> States:
        """Return the state after the deal."""
        columns, with_more = [], {rank: self._starts_with_more_ends(rank) for rank in RANKS}
        for card, covered, cards in zip(self._cards, self._starts, self._covered_cards, strict=True):
            bases = []
            for (top, end), starts in covered.items():
                by_uncovered = [starts & each for each in with_more[end]]
                bases.append(Base(self._renumber(top), end, cards[top, end], starts, by_uncovered))
            columns.append(Segment(card_set_of([card]), card.rank, bases, is_dealt=True))
        return tuple(columns), 0, [(sum(END[card.rank] for card in self._cards), (1 << self.count) - 1)]

    def _starts_with_more_ends(self, rank: int) -> list[Starts]:
        """Return, for each count, the starts in which more columns than that ended in this rank."""
        found = [0] * len(self._cards)
        for ends, starts in self._by_ends.items():
            for count in range(ends >> FIELD * rank & ANY):
                found[count] |= starts
        return found

    def _renumber(self, segment: Segment) -> Segment:
        """Return the segment with this row's starts in its bases, in place of the last row's.

        A base is possible in a new start if it was possible in any old start that led there.
        """
        if not segment.is_dealt:
            return segment
        if segment not in self._renumbered:
            bases = [
                Base(self._renumber(below), end, cards, starts)
                for below, end, cards, earlier, _ in segment.bases
                if (starts := sum([new for old, new in self._new_starts.items() if old & earlier]))
            ]
            self._renumbered[segment] = Segment(segment.head, segment.rank, bases, is_dealt=True)
        return self._renumbered[segment]

    def with_parked_heads(self, columns: Segments, loose: CardSet, histogram: Counts) -> Iterator[Segments]:
        """Yield the columns with the parked cards as heads again.

        A deal tells columns apart, so try every order.
        """
        parked = histogram >> BLOCK & ALL_ENDS
        ranks = [rank for rank in RANKS for _ in range(parked >> FIELD * rank & ANY)] if parked else []
        for order in dict.fromkeys(permutations(ranks)):
            heads = (self._parked_head(loose & OF_RANK[rank], rank) for rank in order)
            yield tuple([next(heads) if segment is TABLE else segment for segment in columns])

    def _parked_head(self, cards: CardSet, rank: int) -> Segment:
        if cards not in self._parked:
            self._parked[cards] = Segment(cards, rank, [ON_TABLE])
        return self._parked[cards]
