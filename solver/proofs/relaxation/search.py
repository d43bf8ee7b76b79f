"""This module searches the relaxed game, row by row, and within a row in order of the segments left.

A step that changes the segments removes one, so every way to reach a set of segments is known before it is
visited. Each set is visited once, with all its histograms and the union of its loose cards, and is then
discarded.
"""

from collections import defaultdict

from solver.effort import Search
from solver.proofs.relaxation.bitfields import END, CardSet, Counts
from solver.proofs.relaxation.dealing import RowDealer
from solver.proofs.relaxation.moves import (
    GAPS,
    States,
    finishable_kings,
    forced_moves,
    head_moves,
    loose_moves,
)
from solver.proofs.relaxation.segments import TABLE, Segments, segments_of
from spider import Position

# With more free space than this a proof is very unlikely, and the number of states explodes.
MAX_GAPS = 2
MAX_CLEARED = 3  # columns with no segments, while there is a row to deal

MAX_STORED = 300_000  # histograms waiting for a visit; about 25 MB
NODE_SIZE = 5  # a set of segments takes as much memory as this many histograms
BATCH_SIZE = 128  # between yields

# Progress is reported in units that take as long as one position does in the other searches.
BATCH_POSITIONS, DEAL_POSITIONS, HISTOGRAMS_PER_POSITION = 2, 3, 8


class _NoProof(Exception):
    """This is raised when the relaxed game may be winnable, or is too large to search."""


def prove_loss(position: Position) -> Search[bool]:
    """Return True if the position is proven lost. False proves nothing."""
    try:
        yield from _RelaxedSearch(position).run()
    except _NoProof:
        return False
    return True


class _Node:
    """A node collects the loose cards and the histograms of all the states with one set of segments."""

    __slots__ = ("histograms", "loose")

    def __init__(self) -> None:
        self.loose: CardSet = 0
        self.histograms: set[Counts] = set()


_Nodes = defaultdict[Segments, _Node]


class _RelaxedSearch:
    """This class holds the nodes that are waiting for a visit during one search."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._stored = 0
        # These hold the nodes of the current row and of the next, by the number of segments left.
        self._this_row: dict[int, _Nodes] = defaultdict(lambda: defaultdict(_Node))
        self._next_row: dict[int, _Nodes] = defaultdict(lambda: defaultdict(_Node))

    def run(self) -> Search[None]:
        """Visit every reachable state, and raise `_NoProof` if that does not prove a loss."""
        stock, width = self._position.stock, len(self._position.columns)
        # The model has no deal onto gaps, which is legal with fewer cards than columns. Only a finished
        # run could make them fewer later, and `_visit` allows none before the last row.
        if stock and self._position.cards_on_table < width:
            raise _NoProof
        self._add_to_next_row(_first_state(self._position))
        for row, start in enumerate(range(0, len(stock) + 1, width)):
            dealer = RowDealer(stock[start : start + width], row) if start < len(stock) else None
            self._this_row, self._next_row = self._next_row, self._this_row
            for height in range(max(self._this_row, default=0), -1, -1):
                nodes = self._this_row[height]
                while nodes:
                    yield from self._visit(*nodes.popitem(), self._this_row[height - 1], dealer)

    def _visit(
        self, columns: Segments, node: _Node, deeper: _Nodes, dealer: RowDealer | None
    ) -> Search[None]:
        """Expand a node, adding its successors to `deeper` or, after a deal, to the next row."""
        self._stored -= NODE_SIZE + len(node.histograms)
        loose, cleared = node.loose, columns.count(TABLE)
        kings = finishable_kings(loose)
        if cleared == len(columns) or (dealer and (kings or cleared > MAX_CLEARED)):
            raise _NoProof
        waiting = sorted(node.histograms)  # a set's order differs between machines
        while histograms := waiting[-BATCH_SIZE:]:
            del waiting[-BATCH_SIZE:]
            yield BATCH_POSITIONS + len(histograms) // HISTOGRAMS_PER_POSITION
            forced, histograms = forced_moves(columns, loose, histograms)
            for states in forced:
                self._add(deeper, states)
            if not histograms:
                continue
            if cleared:
                if len(node.histograms) > MAX_STORED or any(each & GAPS > MAX_GAPS for each in histograms):
                    raise _NoProof
                fresh = set(loose_moves(loose, histograms, kings)) - node.histograms
                node.histograms |= fresh
                waiting += sorted(fresh)
                yield BATCH_POSITIONS + len(histograms) // HISTOGRAMS_PER_POSITION
            for states in head_moves((columns, loose, histograms), kings, stock_is_empty=not dealer):
                self._add(deeper, states)
            for states in dealer.successors(columns, loose, histograms) if dealer else ():
                self._add_to_next_row(states)
                yield DEAL_POSITIONS

    def _add_to_next_row(self, states: States) -> None:
        self._add(self._next_row[sum(segment.height for segment in states[0])], states)

    def _add(self, nodes: _Nodes, states: States) -> None:
        """Merge states into the node for their segments, and give up if memory runs out."""
        columns, loose, histograms = states
        if histograms:
            node = nodes[columns]
            before = len(node.histograms) or -NODE_SIZE
            node.loose |= loose
            node.histograms.update(histograms)
            self._stored += len(node.histograms) - before
            if self._stored > MAX_STORED:
                raise _NoProof


def _first_state(position: Position) -> States:
    """Return the state that describes the position itself."""
    columns = tuple(map(segments_of, position.columns))
    loose = histogram = 0
    for segment in columns:
        for rank, (_, cards) in segment.endings.items():
            histogram += END[rank]
            loose |= cards
    return columns, loose, [histogram]
