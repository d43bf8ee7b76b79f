"""This module makes the relaxed game's moves between deals. Each function handles many histograms at once.

A real move picks up a head or a loose card, and puts it on a card or in a gap. If a loose card goes from one
card to another, or a parked card goes to another gap, the state does not change.
"""

from collections.abc import Sequence
from typing import TypeAlias

from solver.proofs.relaxation.bitfields import (
    ANY,
    BLOCK,
    END,
    FIELD,
    GAP,
    OF_RANK,
    PARKED,
    UNCOVERED,
    WHOLE_SUITS,
    CardSet,
    Counts,
    movable_mask,
)
from solver.proofs.relaxation.segments import ALL_STARTS, ON_TABLE, TABLE, Base, Segment, Segments, Starts
from spider.cards import ACE, KING

Histograms: TypeAlias = list[tuple[Counts, Starts]]  # each with the starts from which it has been reached
States: TypeAlias = tuple[Segments, CardSet, Histograms]  # states with the same segments and loose cards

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


def loose_moves(loose: CardSet, histograms: Histograms, kings: CardSet) -> Histograms:
    """Return the histograms after a loose card enters or leaves a gap. No segment changes."""
    after, any_histogram = [], _union(histograms)
    for rank in range(ACE, KING):
        parked = PARKED[rank] * ANY
        if any_histogram & (GAPS | parked) and (cards := loose & OF_RANK[rank]):
            movable, parking = movable_mask(cards, loose), PARKED[rank] + END[rank + 1] - END[GAP]
            if any_histogram & GAPS:
                after += _changed(histograms, parking, GAPS, movable)
            if any_histogram & parked:
                with_parked = [each for each in histograms if each[0] & parked]
                after += _changed(with_parked, -parking, OF_RANK[rank + 1], movable)
    if kings & loose:
        after += _changed(histograms, END[GAP] - PARKED[KING] - END[ACE], PARKED[KING] * ANY, ACES)
    return after


def forced_moves(
    columns: Segments, loose: CardSet, histograms: Histograms
) -> tuple[list[States], Histograms]:
    """Make loose each head that lies in sequence and could move.

    Return the new states, and the histograms that have no such move. A new state describes every position
    that the old one did, so the old one needs no other move, and the different orders of these moves are
    never tried.
    """
    forced: list[States] = []
    for index, segment in enumerate(columns):
        if not segment.fitting_bases:
            continue
        movable, places = movable_mask(segment.head, loose), OF_RANK[segment.rank + 1]
        if free := _within(_changed(histograms, 0, places, movable), segment.in_sequence):
            forced += _removals((columns, loose, free), index, segment.fitting_bases, uncovers=False)
            stuck = [each for each in histograms if not (each[0] & places and each[0] & movable)]
            histograms = stuck + _within(_changed(histograms, 0, places, movable), ~segment.in_sequence)
    return forced, histograms


def head_moves(states: States, kings: CardSet, stock_is_empty: bool) -> list[States]:
    """Return the states after each way of removing one segment."""
    columns, loose, histograms = states
    after: list[States] = []
    any_histogram = _union(histograms)
    for index, segment in enumerate(columns):
        if segment is TABLE:
            continue
        if any_histogram & (OF_RANK[segment.rank + 1] | GAPS) or segment.head & kings:
            # With no row to come, a whole column that moves to a gap only changes the order of the columns.
            may_park = any_histogram & GAPS and not (stock_is_empty and segment.bases[0] is ON_TABLE)
            if left := _without_head(segment, loose, histograms, kings, bool(may_park)):
                after += _removals((columns, loose, left), index, segment.bases, uncovers=True)
        if segment.joined_bases:
            # A head that was dealt onto its own suit forms a run with it, so it is loose without moving.
            after += _removals(states, index, segment.joined_bases, uncovers=False)
    return after


def _without_head(
    segment: Segment, loose: CardSet, histograms: Histograms, kings: CardSet, may_park: bool
) -> Histograms:
    """Return the histograms after the head moves onto a card, into a gap, or off the table with its run."""
    movable, place = movable_mask(segment.head, loose), segment.rank + 1
    after = _changed(histograms, -END[place], OF_RANK[place], movable)
    if may_park:
        after += _changed(histograms, PARKED[segment.rank] - END[GAP], GAPS, movable)
    if segment.head & kings:
        after += _changed(histograms, -END[ACE], ACES, ACES)
    return after


def _removals(states: States, index: int, bases: Sequence[Base], uncovers: bool) -> list[States]:
    """Return the states in which a column's head is loose and one of these bases is its top segment.

    If the head has moved away, it uncovers the base's end. A state retains the starts that fit its base.
    """
    columns, loose, histograms = states
    loose |= columns[index].head
    removals = []
    for segment, end, cards, possible, by_uncovered in bases:
        change = END[end] if uncovers else 0
        if by_uncovered:
            change, shift = change + UNCOVERED[end], 2 * BLOCK + FIELD * end
            after = [
                (histogram + change, left)
                for histogram, starts in histograms
                if starts & possible and (left := starts & by_uncovered[histogram >> shift & ANY])
            ]
        else:
            after = [(histogram + change, starts) for histogram, starts in _within(histograms, possible)]
        if after:
            removals.append(((*columns[:index], segment, *columns[index + 1 :]), loose | cards, after))
    return removals


def _changed(histograms: Histograms, change: Counts, needs: int, also_needs: int) -> Histograms:
    """Add the change to each histogram that has a bit of both masks, and leave out the others."""
    return [
        (histogram + change, starts)
        for histogram, starts in histograms
        if histogram & needs and histogram & also_needs
    ]


def _within(histograms: Histograms, possible: Starts) -> Histograms:
    """Restrict the histograms to these starts."""
    if possible == ALL_STARTS:
        return histograms
    return [(histogram, left) for histogram, starts in histograms if (left := starts & possible)]


def _union(histograms: Histograms) -> int:
    """Return the bits that are set in any of the histograms."""
    bits = 0
    for histogram, _ in histograms:
        bits |= histogram
    return bits
