"""This module searches the relaxed game, one row at a time, and within a row in order of the segments left.

A step that changes the segments lowers their height, so every way to reach a set of segments is known before
it is visited. Each set is visited once, with all its histograms and the union of its loose cards, and is then
discarded. Whenever enough starts have been collected for the next row, that row is searched to its end.
"""

from collections import defaultdict
from itertools import islice

from solver.effort import Search
from solver.proofs.relaxation.bitfields import END, CardSet, Counts
from solver.proofs.relaxation.dealing import RowDealer
from solver.proofs.relaxation.moves import (
    GAPS,
    Histograms,
    States,
    finishable_kings,
    forced_moves,
    head_moves,
    loose_moves,
)
from solver.proofs.relaxation.segments import TABLE, Segments, Starts, base_of
from spider import Card, Position

# With more free space than this a proof is very unlikely, and the number of states explodes.
MAX_GAPS = 2
MAX_CLEARED = 3  # columns with no segments, while there is a row to deal

MAX_STARTS = 2048  # that are searched together; each adds a bit to every state
MAX_STORED = 300_000  # histograms waiting for a visit
NODE_SIZE = 5  # a set of segments takes as much memory as this many histograms
BATCH_SIZE = 96  # between yields

# Progress is reported in units that take as long as one position does in the other searches.
BATCH_POSITIONS, DEAL_POSITIONS, HISTOGRAMS_PER_POSITION = 3, 3, 2


class _NoProof(Exception):
    """This is raised when the relaxed game may be winnable, or is too large to search."""


def prove_loss(position: Position) -> Search[bool]:
    """Return True if the position is proven lost. False proves nothing."""
    # The model has no deal onto gaps, which is legal with fewer cards than columns. Only a finished run
    # could make them fewer later, and `_visit` allows none before the last row.
    if position.stock and position.cards_on_table < len(position.columns):
        return False
    try:
        yield from _RowSearch(_first_state(position), position.stock, MAX_STORED).run()
    except _NoProof:
        return False
    return True


class _Node:
    """A node collects the loose cards and the histograms of all the states with one set of segments."""

    __slots__ = ("histograms", "loose")

    def __init__(self) -> None:
        self.loose: CardSet = 0
        self.histograms: dict[Counts, Starts] = {}


class _RowSearch:
    """A row search visits the states between two deals, and runs further searches for the next row."""

    def __init__(self, first: States, stock: tuple[Card, ...], room: int) -> None:
        columns, _, _ = first
        self._row, self._later_rows = stock[: len(columns)], stock[len(columns) :]
        self._dealer = RowDealer(self._row)
        self._room = room  # how many more histograms may be stored
        self._nodes: dict[Segments, _Node] = {}
        self._by_height: dict[int, list[Segments]] = defaultdict(list)
        self._add(first)

    def run(self) -> Search[None]:
        """Visit every reachable state, and raise `_NoProof` if that does not prove a loss."""
        for height in range(max(self._by_height), -1, -1):
            for columns in self._by_height.pop(height, ()):
                node = self._nodes.pop(columns)
                self._room += NODE_SIZE + len(node.histograms)
                yield from self._visit(columns, node)
        if self._dealer.count:
            yield from self._search_next_row()

    def _visit(self, columns: Segments, node: _Node) -> Search[None]:
        """Make every move from a node's states, and deal on those that have no gap."""
        loose, cleared, known = node.loose, columns.count(TABLE), node.histograms
        kings = finishable_kings(loose)
        if cleared == len(columns) or (self._row and (kings or cleared > MAX_CLEARED)):
            raise _NoProof
        waiting = known.copy()
        while waiting:
            histograms = [(each, waiting.pop(each)) for each in list(islice(waiting, BATCH_SIZE))]
            yield BATCH_POSITIONS + len(histograms) // HISTOGRAMS_PER_POSITION
            forced, histograms = forced_moves(columns, loose, histograms)
            for states in forced:
                self._add(states)
            if not histograms:
                continue
            if cleared:
                if len(known) > self._room or any(each & GAPS > MAX_GAPS for each, _ in histograms):
                    raise _NoProof
                for histogram, starts in loose_moves(loose, histograms, kings):
                    old = known.get(histogram, 0)
                    if (both := old | starts) != old:
                        known[histogram] = waiting[histogram] = both
                yield BATCH_POSITIONS
            for states in head_moves((columns, loose, histograms), kings, stock_is_empty=not self._row):
                self._add(states)
            if self._row:
                yield from self._deal(columns, loose, histograms)

    def _deal(self, columns: Segments, loose: CardSet, histograms: Histograms) -> Search[None]:
        """Give the dealer the starts of each state that has no gap."""
        for histogram, starts in histograms:
            if histogram & GAPS:
                continue
            for tops in self._dealer.with_parked_heads(columns, loose, histogram):
                self._dealer.add(tops, loose, histogram, starts)
                yield DEAL_POSITIONS
                if self._dealer.count == MAX_STARTS:
                    yield from self._search_next_row()

    def _search_next_row(self) -> Search[None]:
        """Deal on the starts that have been collected, and search from there."""
        first, self._dealer = self._dealer.dealt(), RowDealer(self._row)
        yield from _RowSearch(first, self._later_rows, self._room).run()

    def _add(self, states: States) -> None:
        """Merge states into the node for their segments, and give up if memory runs out."""
        columns, loose, histograms = states
        if (node := self._nodes.get(columns)) is None:
            node = self._nodes[columns] = _Node()
            self._by_height[sum([segment.height for segment in columns])].append(columns)
            self._room -= NODE_SIZE
        node.loose |= loose
        known = node.histograms
        self._room += len(known)
        for histogram, starts in histograms:
            known[histogram] = known[histogram] | starts if histogram in known else starts
        self._room -= len(known)
        if self._room < 0:
            raise _NoProof


def _first_state(position: Position) -> States:
    """Return the state that describes the position itself, which is its only start."""
    bases = [base_of(column) for column in position.columns]
    loose = 0
    for base in bases:
        loose |= base.cards
    return tuple([base.segment for base in bases]), loose, [(sum(END[base.end] for base in bases), 1)]
