"""What it means for a state of the easier game to describe a real position, spelt out slowly."""

from solver.proofs.relaxation.layers import TABLE
from solver.proofs.relaxation.tallies import END, GAP, PARKED, set_of


def is_described(position, columns, loose, tallies):
    """Whether some way of cutting the position into these layers gives one of the tallies."""
    totals = {0}
    for column, layer in zip(position.columns, columns, strict=True):
        shares = set(_shares(column.down + column.up, layer, loose))
        totals = {total + share for total in totals for share in shares}
    return not totals.isdisjoint(tallies)


def _shares(cards, layer, loose):
    """What the column adds to the tally, for each way that it fits its uppermost layer."""
    if not cards:
        yield from [END[GAP]] * (layer is TABLE)
        return
    for beneath, head, rest in _cuts(cards):
        if layer is TABLE:
            if not beneath and _holds(loose, [head, *rest]):
                yield END[cards[-1].rank] + PARKED[head.rank]
        elif _holds(layer.head, [head]) and _holds(loose, rest):
            yield from (END[cards[-1].rank] + taken for taken in _covered(beneath, layer.below))


def _covered(cards, layer):
    """What these cards take from the tally, for each way that they fit a covered layer."""
    if not cards or layer is TABLE:
        yield from [0] * (not cards and layer is TABLE)
    elif cards[-1].rank in layer.endings:
        taken, possible = layer.endings[cards[-1].rank]
        for beneath, head, rest in _cuts(cards):
            if _holds(layer.head, [head]) and _holds(possible, rest):
                yield from (taken + deeper for deeper in _covered(beneath, layer.below))


def _cuts(cards):
    """Each card that the rest lie on in sequence, with what is beneath it and what is on it."""
    for index in reversed(range(len(cards))):
        yield cards[:index], cards[index], cards[index + 1 :]
        if not (index and cards[index].fits_on(cards[index - 1])):
            return


def _holds(card_set, cards):
    return not set_of(cards) & ~card_set
