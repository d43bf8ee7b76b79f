"""This module makes the relaxed game's moves between deals. Each function handles many histograms at once.

A real move picks up a head or a loose card, and puts it on a card or in a gap. If a loose card goes from one
card to another, or a parked card goes to another gap, the state does not change.
"""

from collections.abc import Iterator
from typing import TypeAlias

from solver.proofs.relaxation.bitfields import (
    ANY,
    END,
    FIELD,
    GAP,
    OF_RANK,
    PARKED,
    UNDERFLOW,
    WHOLE_SUITS,
    CardSet,
    Counts,
    movable_mask,
)
from solver.proofs.relaxation.segments import TABLE, Segment, Segments
from spider.cards import ACE, KING

# States that differ only in their histograms: the segments, the loose cards, and the histograms.
States: TypeAlias = tuple[Segments, CardSet, list[Counts]]

GAPS, ACES = OF_RANK[GAP], OF_RANK[ACE]


def finishable_kings(loose: CardSet) -> CardSet:
    """Return the kings whose run might be finished, because the rest of their suit is loose.

    A finished run's cards stay in the set of loose cards, which is allowed to hold too many.
    """
    kings = 0
    for suit in WHOLE_SUITS:
        if (loose | OF_RANK[KING]) & suit == suit:
            kings |= suit & OF_RANK[KING]
    return kings


def loose_moves(loose: CardSet, histograms: list[Counts], kings: CardSet) -> list[Counts]:
    """Return the histograms after a loose card enters or leaves a gap. No segment changes."""
    after = []
    for rank in range(ACE, KING):
        if cards := loose & OF_RANK[rank]:
            movable, parked, places = movable_mask(cards, loose), PARKED[rank] * ANY, OF_RANK[rank + 1]
            parking = PARKED[rank] + END[rank + 1] - END[GAP]
            after += [
                histogram + parking for histogram in histograms if histogram & GAPS and histogram & movable
            ]
            after += [
                histogram - parking
                for histogram in histograms
                if histogram & parked and histogram & places and histogram & movable
            ]
    if kings & loose:
        parked, finishing = PARKED[KING] * ANY, END[GAP] - PARKED[KING] - END[ACE]
        after += [
            histogram + finishing for histogram in histograms if histogram & parked and histogram & ACES
        ]
    return after


def forced_moves(
    columns: Segments, loose: CardSet, histograms: list[Counts]
) -> tuple[list[States], list[Counts]]:
    """Make loose each head that lies in sequence and could move.

    Return the new states, and the histograms that have no such move. A new state describes every position
    that the old one did, so the old one needs no other move, and the different orders of these moves are
    never tried.
    """
    forced = []
    for index, segment in enumerate(columns):
        endings = segment.below.endings
        if segment.rank + 1 in endings and len(endings) == 1:
            movable, places = movable_mask(segment.head, loose), OF_RANK[segment.rank + 1]
            if free := [histogram for histogram in histograms if histogram & places and histogram & movable]:
                forced.append(_merged(columns, index, loose, free))
                histograms = [
                    histogram for histogram in histograms if not (histogram & places and histogram & movable)
                ]
    return forced, histograms


def head_moves(states: States, kings: CardSet, stock_is_empty: bool) -> Iterator[States]:
    """Yield the states after each way of removing one segment."""
    columns, loose, histograms = states
    any_histogram = 0
    for histogram in histograms:
        any_histogram |= histogram
    for index, segment in enumerate(columns):
        if segment is TABLE:
            continue
        if any_histogram & (OF_RANK[segment.rank + 1] | GAPS) or segment.head & kings:
            # With no row to come, a whole column that moves to a gap only changes the order of the columns.
            may_park = any_histogram & GAPS and not (stock_is_empty and segment.below is TABLE)
            if left := _without_head(segment, loose, histograms, kings, bool(may_park)):
                yield _uncovered(columns, index, loose, left)
        if _may_join_below(segment):
            yield _merged(columns, index, loose, histograms)


def _without_head(
    segment: Segment, loose: CardSet, histograms: list[Counts], kings: CardSet, may_park: bool
) -> list[Counts]:
    """Return the histograms after the head moves onto a card, into a gap, or off the table with its run."""
    movable, place = movable_mask(segment.head, loose), END[segment.rank + 1]
    places = place * ANY
    after = [histogram - place for histogram in histograms if histogram & places and histogram & movable]
    if may_park:
        parking = PARKED[segment.rank] - END[GAP]
        after += [histogram + parking for histogram in histograms if histogram & GAPS and histogram & movable]
    if segment.head & kings:
        after += [histogram - END[ACE] for histogram in histograms if histogram & ACES]
    return after


def _uncovered(columns: Segments, index: int, loose: CardSet, histograms: list[Counts]) -> States:
    """Return the states in which the segment below is on top, with each ending that is still possible."""
    segment, after = columns[index], []
    for rank, (taken, cards) in segment.below.endings.items():
        change = END[rank] - taken
        if possible := [
            histogram + change for histogram in histograms if not (taken and (histogram - taken) & UNDERFLOW)
        ]:
            after += possible
            loose |= cards
    return (*columns[:index], segment.below, *columns[index + 1 :]), loose | segment.head, after


def _may_join_below(segment: Segment) -> bool:
    """Return whether the head may have been dealt onto its own suit, and so form a run with it."""
    below = segment.below
    if segment.rank + 1 not in below.endings:
        return False
    taken, cards = below.endings[segment.rank + 1]
    return bool(taken and segment.head << FIELD & (below.head | cards))


def _merged(columns: Segments, index: int, loose: CardSet, histograms: list[Counts]) -> States:
    """Return the states in which a head that lies on the next rank becomes loose without moving."""
    segment = columns[index]
    taken, cards = segment.below.endings[segment.rank + 1]
    possible = [histogram - taken for histogram in histograms if not (histogram - taken) & UNDERFLOW]
    return (*columns[:index], segment.below, *columns[index + 1 :]), loose | segment.head | cards, possible
