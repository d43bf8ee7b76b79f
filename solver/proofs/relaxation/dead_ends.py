"""This module recognises the states, after the last deal, from which no gap can ever open.

They are lost, because a win empties every column. Until a gap opens, every step removes a head: onto a card,
with its finished run, or by making it loose where it lies. Each column is followed down through such steps by
itself, on the assumption that every other column offers, for each rank, the most ends that it has added at
any depth so far. No line of play has more ends or more loose cards than that, so by induction no line removes
a segment that is not removed here.
"""

from solver.proofs.relaxation.bitfields import ANY, FIELD, PARKED, RANKS
from solver.proofs.relaxation.moves import GAPS, States, finishable_kings
from solver.proofs.relaxation.records import Records
from solver.proofs.relaxation.segments import TABLE
from spider.cards import KING

_MAY_BE_GAPS = GAPS | sum(PARKED[rank] * ANY for rank in RANKS if rank != KING)
_PARKED_KINGS = PARKED[KING] * ANY
_SHIFTS = [FIELD * rank for rank in range(KING + 2)]


def is_dead_end(states: States, records: Records) -> bool:
    """Return True if none of these states can be won, given that the stock is empty. False proves nothing."""
    columns, loose, histograms = states
    any_histogram = any_origin = 0
    for histogram, origins in histograms:
        any_histogram |= histogram
        any_origin |= origins
    if any_histogram & _MAY_BE_GAPS:
        return False
    # By rank, this is the most ends that there can be. An OR of counts is at least the largest of them.
    ends = [any_histogram >> shift & ANY for shift in _SHIFTS]
    # A segment that can come on top, the origins for which it can, the ends that its column has then added,
    # and the most that the column has added at any depth.
    waiting = [(top, any_origin, [0] * len(ends), [0] * len(ends)) for top in columns if top is not TABLE]
    while True:
        blocked = []
        for entry in waiting:
            segment, origins, added, most = entry
            place = segment.rank + 1
            if not (
                ends[place] - most[place] + added[place] > 0
                or segment.joins
                or (segment.rank == KING and segment.head & finishable_kings([segment], loose))
            ):
                blocked.append(entry)
                continue
            loose |= segment.head
            for base in segment.bases:
                if base.segment is TABLE:
                    return False
                if not (possible := origins & records.tagged.get(base.tag, 0)):
                    continue
                after = added.copy()
                after[place] -= 1
                for rank, cards, covered in base.endings:  # It gets all its endings at once.
                    if possible & records.covering[covered]:
                        loose |= cards
                        after[rank] += 1
                        if after[rank] > most[rank]:
                            most[rank] += 1
                            ends[rank] += 1
                waiting.append((base.segment, possible, after, most))
        if len(blocked) == len(waiting):
            return not (any_histogram & _PARKED_KINGS and finishable_kings([], loose))
        waiting = blocked
