"""Plays out the easier game, a row at a time, and within a row a layer at a time.

Each step digs away one layer, so all the ways to a set of layers are known before it is visited. It is
visited once, with all its tallies and the union of its loose cards, and then forgotten.
"""

from collections import defaultdict

from solver.effort import Work
from solver.proofs.relaxation.dealing import RowDealer
from solver.proofs.relaxation.layers import TABLE, Layers, layers_of
from solver.proofs.relaxation.steps import (
    GAPS,
    States,
    finishable_kings,
    forced_steps,
    head_steps,
    loose_steps,
)
from solver.proofs.relaxation.tallies import END, CardSet, Counts
from spider import Position

# With more room than this a proof is most unlikely, and the tallies multiply.
MAX_GAPS = 2
MAX_CLEARED = 3  # columns with no layers, while there is a row to deal

MAX_HELD = 300_000  # tallies waiting for a visit; about 25 MB
SITE_SIZE = 5  # a set of layers takes the memory of so many tallies
TALLIES_AT_ONCE = 128  # between yields

# Effort is counted in what takes as long as a position in the other searches.
BATCH_EFFORT, DEAL_EFFORT, TALLIES_A_POSITION = 2, 3, 8


class _NoProof(Exception):
    """The easier game may be won, or is too big to play out."""


def dig(position: Position) -> Work[bool]:
    """Whether the position is proven lost. False proves nothing."""
    try:
        yield from _Excavation(position).run()
    except _NoProof:
        return False
    return True


class _Site:
    """All that is known to go with one set of layers."""

    __slots__ = ("loose", "tallies")

    def __init__(self) -> None:
        self.loose: CardSet = 0
        self.tallies: set[Counts] = set()


_Sites = defaultdict[Layers, _Site]


class _Excavation:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._held = 0
        # Both by the number of layers left: the sites of this row, and those of the next.
        self._now: dict[int, _Sites] = defaultdict(lambda: defaultdict(_Site))
        self._later: dict[int, _Sites] = defaultdict(lambda: defaultdict(_Site))

    def run(self) -> Work[None]:
        stock, width = self._position.stock, len(self._position.columns)
        # The steps know of no deal onto gaps, which is legal with fewer cards than columns. Only a finished
        # run could make them fewer later, and `_visit` allows none before the last row.
        if stock and self._position.cards_on_table < width:
            raise _NoProof
        self._arrive(_first_state(self._position))
        for row, start in enumerate(range(0, len(stock) + 1, width)):
            dealer = RowDealer(stock[start : start + width], row) if start < len(stock) else None
            self._now, self._later = self._later, self._now
            for height in range(max(self._now, default=0), -1, -1):
                sites = self._now[height]
                while sites:
                    yield from self._visit(*sites.popitem(), self._now[height - 1], dealer)

    def _visit(self, columns: Layers, site: _Site, deeper: _Sites, dealer: RowDealer | None) -> Work[None]:
        self._held -= SITE_SIZE + len(site.tallies)
        loose, cleared = site.loose, columns.count(TABLE)
        kings = finishable_kings(loose)
        if cleared == len(columns) or (dealer and (kings or cleared > MAX_CLEARED)):
            raise _NoProof
        waiting = sorted(site.tallies)  # a set's order differs between machines
        while tallies := waiting[-TALLIES_AT_ONCE:]:
            del waiting[-TALLIES_AT_ONCE:]
            yield BATCH_EFFORT + len(tallies) // TALLIES_A_POSITION
            forced, tallies = forced_steps(columns, loose, tallies)
            for states in forced:
                self._add(deeper, states)
            if not tallies:
                continue
            if cleared:
                if len(site.tallies) > MAX_HELD or any(tally & GAPS > MAX_GAPS for tally in tallies):
                    raise _NoProof
                fresh = set(loose_steps(loose, tallies, kings)) - site.tallies
                site.tallies |= fresh
                waiting += sorted(fresh)
                yield BATCH_EFFORT + len(tallies) // TALLIES_A_POSITION
            for states in head_steps((columns, loose, tallies), kings, stock_is_spent=not dealer):
                self._add(deeper, states)
            for states in dealer.steps(columns, loose, tallies) if dealer else ():
                self._arrive(states)
                yield DEAL_EFFORT

    def _arrive(self, states: States) -> None:
        self._add(self._later[sum(layer.height for layer in states[0])], states)

    def _add(self, sites: _Sites, states: States) -> None:
        columns, loose, tallies = states
        if tallies:
            site = sites[columns]
            before = len(site.tallies) or -SITE_SIZE
            site.loose |= loose
            site.tallies.update(tallies)
            self._held += len(site.tallies) - before
            if self._held > MAX_HELD:
                raise _NoProof


def _first_state(position: Position) -> States:
    columns = tuple(map(layers_of, position.columns))
    loose = tally = 0
    for layer in columns:
        for rank, (_, cards) in layer.endings.items():
            tally += END[rank]
            loose |= cards
    return columns, loose, [tally]
