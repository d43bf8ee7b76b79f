"""This module deals a row in the relaxed game.

The row covers the loose cards, but the state does not say in which columns they lie. So each top segment is
given every ending that it could have, and the choice is made when it is uncovered. Each state that is dealt
onto leaves a record of its segments, its ends and its links. A choice must fit the record together with the
earlier choices, so no landing place is counted twice.

Nothing else tells the states apart after the deal, so they continue as one (records.py).
"""

from collections.abc import Iterator, Sequence
from itertools import permutations

from solver.proofs.relaxation.bitfields import (
    ALL_ENDS,
    ANY,
    ANY_TAG,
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
    tag,
)
from solver.proofs.relaxation.moves import GAPS, States
from solver.proofs.relaxation.records import Records
from solver.proofs.relaxation.segments import EMPTY, TABLE, Base, Ending, Segment, Segments
from spider import Card
from spider.cards import KING

_UP_TO_QUEENS = END[KING] - 1


class _Covered:
    """This holds the unions of the loose cards, ends and links of the states that cover one segment."""

    __slots__ = ("ends", "links", "loose", "tag")

    def __init__(self, tag: Counts) -> None:
        self.tag = tag
        self.loose = self.ends = self.links = 0


class RowDealer:
    """A dealer deals one row of the stock onto any number of states, and collects the results."""

    def __init__(self, cards: Sequence[Card], row: int) -> None:
        self.records: dict[Counts, None] = {}  # an ordered set, as a set's order differs between machines
        self._cards = cards
        self._row = row
        self._covered: list[dict[Segment, _Covered]] = [{} for _ in cards]  # by column
        self._parked = {rank: Segment(0, rank, (EMPTY,)) for rank in RANKS}

    def deal(self, states: States, earlier: Records) -> Iterator[int]:
        """Deal the row onto those of the states that have no gap, and yield how many records each leaves."""
        columns, loose, histograms = states
        head_ranks = sum(END[top.rank] for top in columns if top.rank)
        for histogram, origins in histograms:
            ends, parked = histogram & ALL_ENDS, histogram >> BLOCK & ALL_ENDS
            # A column has a card of some rank lying on the next rank if it ends at or below that rank and
            # its head is above it. Multiplying by `EACH_RANK` sums the counts at or below each rank.
            links = (ends - head_ranks - parked) * EACH_RANK >> FIELD & _UP_TO_QUEENS
            if histogram & GAPS or links & UNDERFLOW:  # No real position has an underflow.
                continue
            remaining = earlier.still_covered(columns, histogram, origins)
            for tops in self._with_parked_heads(columns, loose, parked):
                added = covered(ends, links, self._row) + self._cover(tops, loose, ends, links)
                self.records.update(dict.fromkeys([record + added for record in remaining]))
                yield len(remaining)

    def dealt(self) -> tuple[Segments, Counts]:
        """Return the segments and the histogram after the deal. Call this once every state is dealt onto."""
        segments = []
        for column, card in enumerate(self._cards):
            tag_mask, bases = tag(ANY_TAG, self._row, column), []
            for top, states in self._covered[column].items():
                tag_mask |= top.tag_mask
                bases.append(Base(top, tuple(self._endings(top, states)), states.tag))
            segments.append(Segment(card_set_of([card]), card.rank, tuple(bases), tag_mask))
        return tuple(segments), sum(END[card.rank] for card in self._cards)

    def _with_parked_heads(
        self, columns: Segments, loose: CardSet, parked: Counts
    ) -> Iterator[list[Segment]]:
        """Yield the columns with the parked cards as heads again.

        A deal tells columns apart, so try every order.
        """
        ranks = [rank for rank in RANKS for _ in range(parked >> FIELD * rank & ANY)] if parked else []
        for rank in ranks:
            self._parked[rank].head |= loose & OF_RANK[rank]
        for order in dict.fromkeys(permutations(ranks)):
            heads = (self._parked[rank] for rank in order)
            yield [next(heads) if segment is TABLE else segment for segment in columns]

    def _cover(self, tops: list[Segment], loose: CardSet, ends: int, links: int) -> Counts:
        """Note what may lie on each of these segments when it is covered, and return their tags."""
        tags = 0
        for column, top in enumerate(tops):
            known = self._covered[column]
            if top not in known:
                known[top] = _Covered(tag(len(known) + 1, self._row, column))
            states = known[top]
            states.loose |= loose
            states.ends |= ends
            states.links |= links
            tags += states.tag
        return tags

    def _endings(self, top: Segment, states: _Covered) -> Iterator[Ending]:
        """Yield each ending that the segment could have had in any of those states."""
        rank, own_links, cards = top.rank, 0, 0
        while True:
            if states.ends & OF_RANK[rank]:
                yield Ending(rank, cards, covered(END[rank], own_links, self._row))
            rank -= 1
            if not states.links & OF_RANK[rank]:
                return
            own_links += END[rank]
            cards |= states.loose & OF_RANK[rank]
