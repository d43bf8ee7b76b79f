"""This module searches the relaxed game, row by row, and within a row in order of the segments' heights.

A step that changes the segments lowers one, so every way to reach a set of segments is known before it is
visited. Each set is visited once, with all its histograms and the union of its loose cards, and is then
discarded.
"""

from collections import defaultdict

from solver.effort import Search
from solver.proofs.relaxation.bitfields import END, CardSet, Counts
from solver.proofs.relaxation.dead_ends import is_dead_end
from solver.proofs.relaxation.dealing import RowDealer
from solver.proofs.relaxation.moves import (
    GAPS,
    States,
    finishable_kings,
    forced_moves,
    head_moves,
    loose_moves,
)
from solver.proofs.relaxation.records import Histograms, Origins, Records
from solver.proofs.relaxation.segments import TABLE, Segments, base_of
from spider import Position

# With more free space than this a proof is very unlikely, and the number of states explodes.
MAX_GAPS = 2
MAX_CLEARED = 3  # columns with no segments, while there is a row to deal

MAX_RECORDS = 20_000  # of one deal
MAX_BYTES = 30_000_000  # for the nodes that are waiting for a visit
NODE_BYTES, HISTOGRAM_BYTES = 450, 150  # not counting the origins
BATCH_SIZE = 64  # histograms between yields
MIN_HISTOGRAMS_TO_TEST = 3  # For a smaller node, testing for a dead end costs more than it saves.

# Progress is reported in units that take as long as one position does in the other searches.
BATCH_POSITIONS, DEAD_END_POSITIONS, RECORDS_PER_POSITION = 1, 3, 8
# Smaller steps are added up in ticks. A histogram takes longer the more records its origins can name.
TICKS_PER_POSITION, SUCCESSOR_TICKS, HISTOGRAM_TICKS, RECORDS_PER_TICK = 100, 40, 17, 400


class _NoProof(Exception):
    """This is raised when the relaxed game may be winnable, or is too large to search."""


def prove_loss(position: Position) -> Search[bool]:
    """Return True if the position is proven lost. False proves nothing."""
    try:
        yield from _search_rows(position)
    except _NoProof:
        return False
    return True


def _search_rows(position: Position) -> Search[None]:
    """Visit every reachable state, and raise `_NoProof` if that does not prove a loss."""
    stock, width = position.stock, len(position.columns)
    # The model has no deal onto gaps, which is legal with fewer cards than columns. Only a finished
    # run could make them fewer later, and `_visit` allows none before the last row.
    if stock and position.cards_on_table < width:
        raise _NoProof
    records = Records([0])
    states = _first_state(position, records.all)
    for row, start in enumerate(range(0, len(stock), width)):
        dealer = RowDealer(stock[start : start + width], row)
        yield from _RowSearch(records, dealer).run(states)
        if not dealer.records:
            return
        records = Records(dealer.records)
        yield from records.build_index(row + 1)
        columns, histogram = dealer.dealt()
        states = columns, 0, [(histogram, records.all)]
    yield from _RowSearch(records, None).run(states)


def _first_state(position: Position, origins: Origins) -> States:
    """Return the state that describes the position itself."""
    bases = [base_of(column) for column in position.columns]
    loose = histogram = 0
    for base in bases:
        histogram += END[base.endings[0].rank]
        loose |= base.endings[0].cards
    return tuple(base.segment for base in bases), loose, [(histogram, origins)]


class _Node:
    """A node collects the loose cards and the histograms of all the states with one set of segments."""

    __slots__ = ("histograms", "loose")

    def __init__(self) -> None:
        self.loose: CardSet = 0
        self.histograms: dict[Counts, Origins] = {}

    def add_new(self, histograms: Histograms) -> Histograms:
        """Add the histograms, and return them with only the origins that they did not have yet."""
        new: dict[Counts, Origins] = {}
        for histogram, origins in histograms:
            known = self.histograms.get(histogram, 0)
            if (both := known | origins) != known:
                self.histograms[histogram] = both
                new[histogram] = new.get(histogram, 0) | both ^ known
        return list(new.items())


class _RowSearch:
    """This class searches the moves between two deals, and passes every state to the next row's dealer."""

    def __init__(self, records: Records, dealer: RowDealer | None) -> None:
        self._records = records
        self._dealer = dealer
        self._waiting: dict[int, dict[Segments, _Node]] = defaultdict(dict)  # by total height
        self._bytes = 0
        self._histogram_bytes = HISTOGRAM_BYTES + len(records) // 8
        self._histogram_ticks = HISTOGRAM_TICKS + len(records) // RECORDS_PER_TICK

    def run(self, first: States) -> Search[None]:
        """Visit every state that can be reached from these without a deal."""
        self._add(first)
        for height in range(max(self._waiting), -1, -1):
            nodes = self._waiting.pop(height, {})
            while nodes:
                columns, node = nodes.popitem()
                self._bytes -= NODE_BYTES + len(node.histograms) * self._histogram_bytes
                yield from self._visit(columns, node)

    def _visit(self, columns: Segments, node: _Node) -> Search[None]:
        """Make every move from a node's states, unless they are a dead end."""
        loose, cleared, dealer = node.loose, columns.count(TABLE), self._dealer
        kings = finishable_kings(columns, loose)
        if cleared == len(columns) or (dealer and (kings or cleared > MAX_CLEARED)):
            raise _NoProof
        waiting = list(node.histograms.items())
        if not dealer and len(waiting) >= MIN_HISTOGRAMS_TO_TEST:
            yield DEAD_END_POSITIONS
            if is_dead_end((columns, loose, waiting), self._records):
                return
        while histograms := waiting[-BATCH_SIZE:]:
            del waiting[-BATCH_SIZE:]
            successors, histograms = forced_moves((columns, loose, histograms), self._records)
            states = columns, loose, histograms
            if histograms:
                successors += head_moves(states, kings, self._records, stock_is_empty=not dealer)
            yield BATCH_POSITIONS + sum(map(self._add, successors)) // TICKS_PER_POSITION
            if histograms and cleared:
                too_large = len(node.histograms) * self._histogram_bytes > MAX_BYTES
                if too_large or any(histogram & GAPS > MAX_GAPS for histogram, _ in histograms):
                    raise _NoProof
                after = loose_moves(loose, histograms, kings)
                waiting += node.add_new(after)
                yield 1 + len(after) * self._histogram_ticks // TICKS_PER_POSITION
            if histograms and dealer:
                yield from self._deal(dealer, states)

    def _deal(self, dealer: RowDealer, states: States) -> Search[None]:
        """Pass states to the dealer, and give up if it has too many records."""
        for count in dealer.deal(states, self._records):
            if len(dealer.records) > MAX_RECORDS:
                raise _NoProof
            yield 1 + count // RECORDS_PER_POSITION

    def _add(self, states: States) -> int:
        """Merge states into the node for their segments, and return the ticks that they took to make."""
        columns, loose, histograms = states
        if not histograms:
            return SUCCESSOR_TICKS
        nodes = self._waiting[sum([segment.height for segment in columns])]
        if not (node := nodes.get(columns)):
            node = nodes[columns] = _Node()
            self._bytes += NODE_BYTES
        node.loose |= loose
        known, before = node.histograms, len(node.histograms)
        for histogram, origins in histograms:
            known[histogram] = known[histogram] | origins if histogram in known else origins
        self._bytes += (len(known) - before) * self._histogram_bytes
        if self._bytes > MAX_BYTES:
            raise _NoProof
        return SUCCESSOR_TICKS + len(histograms) * self._histogram_ticks
