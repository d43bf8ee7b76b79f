"""The moves between deals, as the easier game sees them. Each takes many tallies at once.

A real move picks up a head or a loose card, and puts it on a card or in a gap. If a loose card goes from one
card to another, or a parked one to another gap, the state does not change, and there is no step.
"""

from collections.abc import Iterator
from typing import TypeAlias

from solver.proofs.relaxation.layers import TABLE, Layer, Layers
from solver.proofs.relaxation.tallies import (
    ANY,
    END,
    FIELD,
    GAP,
    OF_RANK,
    OVERDRAWN,
    PARKED,
    WHOLE_SUITS,
    CardSet,
    Counts,
    lifting_ends,
)
from spider.cards import ACE, KING

# States that differ only in their tallies: the layers, the loose cards, and the tallies.
States: TypeAlias = tuple[Layers, CardSet, list[Counts]]

GAPS, ACES = OF_RANK[GAP], OF_RANK[ACE]


def finishable_kings(loose: CardSet) -> CardSet:
    """The kings that may leave with a run: the rest of their suit is loose.

    The run's cards stay in the set of loose cards, which is allowed to hold too many.
    """
    kings = 0
    for suit in WHOLE_SUITS:
        if (loose | OF_RANK[KING]) & suit == suit:
            kings |= suit & OF_RANK[KING]
    return kings


def loose_steps(loose: CardSet, tallies: list[Counts], kings: CardSet) -> list[Counts]:
    """The tallies once a loose card has entered or left a gap. No layer changes."""
    after = []
    for rank in range(ACE, KING):
        if cards := loose & OF_RANK[rank]:
            lifts, parked, places = lifting_ends(cards, loose), PARKED[rank] * ANY, OF_RANK[rank + 1]
            parking = PARKED[rank] + END[rank + 1] - END[GAP]
            after += [tally + parking for tally in tallies if tally & GAPS and tally & lifts]
            after += [
                tally - parking for tally in tallies if tally & parked and tally & places and tally & lifts
            ]
    if kings & loose:
        parked, finishing = PARKED[KING] * ANY, END[GAP] - PARKED[KING] - END[ACE]
        after += [tally + finishing for tally in tallies if tally & parked and tally & ACES]
    return after


def forced_steps(columns: Layers, loose: CardSet, tallies: list[Counts]) -> tuple[list[States], list[Counts]]:
    """Heads that lie in sequence, and could move, become loose. Also gives the tallies with no such step.

    Such a head is as good as loose already. The new state describes every position that the old one did, so
    the old one needs no other step, and the orders in which to make these moves are never tried.
    """
    forced = []
    for index, layer in enumerate(columns):
        endings = layer.below.endings
        if layer.rank + 1 in endings and len(endings) == 1:
            lifts, places = lifting_ends(layer.head, loose), OF_RANK[layer.rank + 1]
            if free := [tally for tally in tallies if tally & places and tally & lifts]:
                forced.append(_merged(columns, index, loose, free))
                tallies = [tally for tally in tallies if not (tally & places and tally & lifts)]
    return forced, tallies


def head_steps(states: States, kings: CardSet, stock_is_spent: bool) -> Iterator[States]:
    """Each way to dig away one layer."""
    columns, loose, tallies = states
    somewhere = 0
    for tally in tallies:
        somewhere |= tally
    for index, layer in enumerate(columns):
        if layer is TABLE:
            continue
        if somewhere & (OF_RANK[layer.rank + 1] | GAPS) or layer.head & kings:
            # With no row to come, a whole column that moves to a gap only changes the order of the columns.
            may_park = somewhere & GAPS and not (stock_is_spent and layer.below is TABLE)
            if left := _without_head(layer, loose, tallies, kings, bool(may_park)):
                yield _uncovered(columns, index, loose, left)
        if _may_join_below(layer):
            yield _merged(columns, index, loose, tallies)


def _without_head(
    layer: Layer, loose: CardSet, tallies: list[Counts], kings: CardSet, may_park: bool
) -> list[Counts]:
    """The tallies once the head has gone onto a card, into a gap, or off the table with its run."""
    lifts, place = lifting_ends(layer.head, loose), END[layer.rank + 1]
    places = place * ANY
    after = [tally - place for tally in tallies if tally & places and tally & lifts]
    if may_park:
        parking = PARKED[layer.rank] - END[GAP]
        after += [tally + parking for tally in tallies if tally & GAPS and tally & lifts]
    if layer.head & kings:
        after += [tally - END[ACE] for tally in tallies if tally & ACES]
    return after


def _uncovered(columns: Layers, index: int, loose: CardSet, tallies: list[Counts]) -> States:
    """The layer below comes to light, with any ending that the covered cards still allow."""
    layer, after = columns[index], []
    for rank, (taken, cards) in layer.below.endings.items():
        change = END[rank] - taken
        if possible := [tally + change for tally in tallies if not (taken and (tally - taken) & OVERDRAWN)]:
            after += possible
            loose |= cards
    return (*columns[:index], layer.below, *columns[index + 1 :]), loose | layer.head, after


def _may_join_below(layer: Layer) -> bool:
    """Whether the head may have been dealt onto its own suit, and so lift with the cards beneath it."""
    below = layer.below
    if layer.rank + 1 not in below.endings:
        return False
    taken, cards = below.endings[layer.rank + 1]
    return bool(taken and layer.head << FIELD & (below.head | cards))


def _merged(columns: Layers, index: int, loose: CardSet, tallies: list[Counts]) -> States:
    """The head lies on the next rank, so it counts as loose without moving. The ends do not change."""
    layer = columns[index]
    taken, cards = layer.below.endings[layer.rank + 1]
    possible = [tally - taken for tally in tallies if not (tally - taken) & OVERDRAWN]
    return (*columns[:index], layer.below, *columns[index + 1 :]), loose | layer.head | cards, possible
