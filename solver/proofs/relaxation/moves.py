"""This module makes the relaxed game's moves between deals. Each function handles many histograms at once.

A real move picks up a head or a loose card, and puts it on a card or in a gap. If a loose card goes from one
card to another, or a parked card goes to another gap, the state does not change.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import TypeAlias

from solver.proofs.relaxation.bitfields import (
    ANY,
    END,
    GAP,
    OF_RANK,
    PARKED,
    WHOLE_SUITS,
    CardSet,
    Counts,
    movable_mask,
)
from solver.proofs.relaxation.records import Histograms, Records
from solver.proofs.relaxation.segments import EMPTY, TABLE, Base, Ending, Segment, Segments
from spider.cards import ACE, KING

States: TypeAlias = tuple[Segments, CardSet, Histograms]  # which share their segments and their loose cards

GAPS, ACES = OF_RANK[GAP], OF_RANK[ACE]


def finishable_kings(tops: Iterable[Segment], loose: CardSet) -> CardSet:
    """Return the exposed kings whose run might be finished, because the rest of their suit is loose.

    A finished run's cards stay in the set of loose cards, which is allowed to hold too many.
    """
    kings = 0
    for suit in WHOLE_SUITS:
        if (loose | OF_RANK[KING]) & suit == suit:
            kings |= suit & OF_RANK[KING]
    return kings and kings & reduce(or_, [top.head for top in tops], loose)


def loose_moves(loose: CardSet, histograms: Histograms, kings: CardSet) -> Histograms:
    """Return the histograms after a loose card enters or leaves a gap. No segment changes."""
    after, any_histogram = [], _union(histograms)
    for rank in range(ACE, KING):
        parked = PARKED[rank] * ANY
        if (cards := loose & OF_RANK[rank]) and any_histogram & (GAPS | parked):
            movable, parking = movable_mask(cards, loose), PARKED[rank] + END[rank + 1] - END[GAP]
            after += _changed(histograms, parking, GAPS, movable)
            if any_histogram & parked:
                may_land = [each for each in histograms if each[0] & OF_RANK[rank + 1]]
                after += _changed(may_land, -parking, parked, movable)
    if kings & loose:
        after += _changed(histograms, END[GAP] - PARKED[KING] - END[ACE], PARKED[KING] * ANY, ACES)
    return after


def forced_moves(states: States, records: Records) -> tuple[list[States], Histograms]:
    """Make loose each head that lies in sequence and could move.

    Return the new states, and the histograms that have no such move. A new state describes every position
    that the old one did, so the old one needs no other move, and the different orders of these moves are
    never tried.
    """
    columns, loose, histograms = states
    forced = []
    for index, segment in enumerate(columns):
        if segment.is_in_sequence:
            movable, places = movable_mask(segment.head, loose), OF_RANK[segment.rank + 1]
            if free := _changed(histograms, 0, places, movable):
                for base in segment.bases:
                    forced.append(_merged((columns, loose, free), index, base, base.endings[0], records))
                histograms = [each for each in histograms if not (each[0] & places and each[0] & movable)]
    return forced, histograms


def head_moves(states: States, kings: CardSet, records: Records, stock_is_empty: bool) -> Iterator[States]:
    """Yield the states after each way of removing one segment."""
    columns, loose, histograms = states
    any_histogram = _union(histograms)
    for index, segment in enumerate(columns):
        if segment is TABLE:
            continue
        if any_histogram & (OF_RANK[segment.rank + 1] | GAPS) or segment.head & kings:
            # With no row to come, a whole column that moves to a gap only changes the order of the columns.
            may_park = any_histogram & GAPS and not (stock_is_empty and segment.bases[0] is EMPTY)
            if left := _without_head(segment, loose, histograms, kings, bool(may_park)):
                for base in segment.bases:
                    yield _uncovered((columns, loose, left), index, base, records)
        for base, ending in segment.joins:
            yield _merged(states, index, base, ending, records)


def _union(histograms: Histograms) -> int:
    """Return the bits that are set in any of the histograms."""
    union = 0
    for histogram, _ in histograms:
        union |= histogram
    return union


def _changed(histograms: Histograms, change: Counts, first: int, second: int) -> Histograms:
    """Add `change` to each histogram that has a bit of both masks, and drop the others."""
    return [
        (histogram + change, origins)
        for histogram, origins in histograms
        if histogram & first and histogram & second
    ]


def _without_head(
    segment: Segment, loose: CardSet, histograms: Histograms, kings: CardSet, may_park: bool
) -> Histograms:
    """Return the histograms after the head moves onto a card, into a gap, or off the table with its run."""
    movable, place = movable_mask(segment.head, loose), END[segment.rank + 1]
    after = _changed(histograms, -place, place * ANY, movable)
    if may_park:
        after += _changed(histograms, PARKED[segment.rank] - END[GAP], GAPS, movable)
    if segment.head & kings:
        after += _changed(histograms, -END[ACE], ACES, ACES)
    return after


def _uncovered(states: States, index: int, base: Base, records: Records) -> States:
    """Return the states in which a base is on top, with each ending that is still possible."""
    columns, loose, histograms = states
    after = []
    if len(columns[index].bases) > 1:
        histograms = records.with_tag(histograms, base.tag)
    for ending in base.endings if histograms else ():
        if possible := records.uncover(histograms, ending.covered, END[ending.rank]):
            after += possible
            loose |= ending.cards
    return (*columns[:index], base.segment, *columns[index + 1 :]), loose | columns[index].head, after


def _merged(states: States, index: int, base: Base, ending: Ending, records: Records) -> States:
    """Return the states in which a head that lies on the next rank becomes loose without moving."""
    columns, loose, histograms = states
    if len(columns[index].bases) > 1:
        histograms = records.with_tag(histograms, base.tag)
    loose |= columns[index].head | ending.cards
    possible = records.uncover(histograms, ending.covered, 0)
    return (*columns[:index], base.segment, *columns[index + 1 :]), loose, possible
