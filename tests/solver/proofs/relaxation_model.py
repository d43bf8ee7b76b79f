"""This module defines, simply and slowly, when a state of the relaxed game describes a real position."""

from itertools import product

from solver.proofs.relaxation.bitfields import ANY, END, GAP, PARKED, UNCOVERED, card_set_of
from solver.proofs.relaxation.segments import TABLE


def is_described(position, columns, loose, histograms):
    """Return whether some way of cutting the position into these segments fits a histogram and a start."""
    ways = [
        list(_fits(column.down + column.up, segment, loose))
        for column, segment in zip(position.columns, columns, strict=True)
    ]
    for choice in product(*ways):
        total, bases = sum(share for share, _ in choice), [base for _, chain in choice for base in chain]
        for histogram, starts in histograms.items():
            if histogram % UNCOVERED[GAP] == total and _possible_starts(starts, histogram, bases):
                return True
    return False


def _possible_starts(starts, histogram, bases):
    """Return the starts that would be left if every one of the bases were uncovered."""
    for base in bases:
        starts &= base.starts
        if starts and base.starts_by_uncovered:
            starts &= base.starts_by_uncovered[histogram // UNCOVERED[base.end] & ANY]
            histogram += UNCOVERED[base.end]
    return starts


def _fits(cards, segment, loose):
    """Yield each way in which a column fits its top segment: its share of the histogram, and its bases."""
    if not cards:
        yield from [(END[GAP], ())] * (segment is TABLE)
        return
    for beneath, head, rest in _cuts(cards):
        if segment is TABLE:
            if not beneath and _holds(loose, [head, *rest]):
                yield END[cards[-1].rank] + PARKED[head.rank], ()
        elif _holds(segment.head, [head]) and _holds(loose, rest):
            yield from ((END[cards[-1].rank], chain) for chain in _chains(beneath, segment))


def _chains(cards, above):
    """Yield each chain of bases under a segment that these cards fit."""
    for base in above.bases:
        if not cards or base.segment is TABLE:
            yield from [()] * (not cards and base.segment is TABLE)
        elif cards[-1].rank == base.end:
            for beneath, head, rest in _cuts(cards):
                if _holds(base.segment.head, [head]) and _holds(base.cards, rest):
                    yield from ((base, *chain) for chain in _chains(beneath, base.segment))


def _cuts(cards):
    """Yield each card on which the rest lie in sequence, with the cards beneath it and those on it."""
    for index in reversed(range(len(cards))):
        yield cards[:index], cards[index], cards[index + 1 :]
        if not (index and cards[index].fits_on(cards[index - 1])):
            return


def _holds(card_set, cards):
    return not card_set_of(cards) & ~card_set
