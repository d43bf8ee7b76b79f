"""This module defines, simply and slowly, when a state of the relaxed game describes a real position."""

from solver.proofs.relaxation.bitfields import END, GAP, PARKED, card_set_of
from solver.proofs.relaxation.segments import TABLE


def is_described(position, columns, loose, histograms):
    """Return whether some way of cutting the position into these segments gives one of the histograms.

    Each histogram holds the ends and the parked cards, and the record of what is still covered.
    """
    totals = {0}
    for column, segment in zip(position.columns, columns, strict=True):
        shares = set(_shares(column.down + column.up, segment, loose))
        totals = {total + share for total in totals for share in shares}
    return not totals.isdisjoint(histograms)


def _shares(cards, segment, loose):
    """Yield what the column adds to the histogram, for each way in which it fits its top segment."""
    if not cards:
        yield from [END[GAP]] * (segment is TABLE)
        return
    for beneath, head, rest in _cuts(cards):
        if segment is TABLE:
            if not beneath and _holds(loose, [head, *rest]):
                yield END[cards[-1].rank] + PARKED[head.rank]
        elif _holds(segment.head, [head]) and _holds(loose, rest):
            yield from (END[cards[-1].rank] + record for record in _covered(beneath, segment))


def _covered(cards, segment):
    """Yield what these cards add to the record, for each way in which they fit beneath a segment."""
    for base in segment.bases:
        if not cards or base.segment is TABLE:
            yield from [0] * (not cards and base.segment is TABLE)
            continue
        for ending in [ending for ending in base.endings if ending.rank == cards[-1].rank]:
            for beneath, head, rest in _cuts(cards):
                if _holds(base.segment.head, [head]) and _holds(ending.cards, rest):
                    yield from (
                        base.tag + ending.covered + deeper for deeper in _covered(beneath, base.segment)
                    )


def _cuts(cards):
    """Yield each card on which the rest lie in sequence, with the cards beneath it and those on it."""
    for index in reversed(range(len(cards))):
        yield cards[:index], cards[index], cards[index + 1 :]
        if not (index and cards[index].fits_on(cards[index - 1])):
            return


def _holds(card_set, cards):
    return not card_set_of(cards) & ~card_set
