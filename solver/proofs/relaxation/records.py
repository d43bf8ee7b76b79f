"""This module lets the search follow all the states that a row was dealt onto at once.

Each of those states leaves a record of what the row covered, and the records are numbered. After the deal,
the states show the same cards and allow the same moves, until a covered card is uncovered. So the search
keeps one histogram for all of them, with a bit set of its *origins*: the records that it may go with.
Uncovering a segment drops the origins that covered another one, or too few of the ends and links that have
now been uncovered. This loses nothing, as it is the same as searching from each record in turn.
"""

import re
from collections.abc import Iterable
from typing import TypeAlias

from solver.effort import Search
from solver.proofs.relaxation.bitfields import ANY, ANY_TAG, BLOCK, END, RANKS, Counts, covered, tag
from solver.proofs.relaxation.segments import Segments
from spider.position import COLUMNS

Origins: TypeAlias = int  # has a bit for each record
Histograms: TypeAlias = list[tuple[Counts, Origins]]

RECORDS_PER_POSITION = 100  # Reading a field of this many records takes as long as examining a position.


class Records:
    """This class holds the records that one deal left, and an index of them by each field."""

    def __init__(self, records: Iterable[Counts]) -> None:
        self._records = list(records)
        self.all: Origins = (1 << len(self._records)) - 1
        self.tagged: dict[Counts, Origins] = {0: self.all}  # by tag; 0 is for a base that no deal covered
        self.covering = _Covering(self.all)
        self._count_masks = 0

    def __len__(self) -> int:
        return len(self._records)

    def build_index(self, rows: int) -> Search[None]:
        """Index the fields of that many rows. Call this before any move."""
        for row in range(rows):
            for column in range(COLUMNS):
                self.tagged = self._by_value(tag(1, row, column), ANY_TAG) | self.tagged
                yield 1 + len(self) // RECORDS_PER_POSITION
            for rank in RANKS:
                for one in covered(END[rank], 0, row), covered(0, END[rank], row):
                    self._count_masks |= one * ANY
                    self.covering.fields[one * ANY] = self._by_value(one, ANY)
                    yield 1 + len(self) // RECORDS_PER_POSITION

    def with_tag(self, histograms: Histograms, tag: Counts) -> Histograms:
        """Keep the origins that have this tag, and the histograms that still have an origin."""
        tagged = self.tagged.get(tag, 0)
        return [(histogram, left) for histogram, origins in histograms if (left := origins & tagged)]

    def uncover(self, histograms: Histograms, counts: Counts, change: Counts) -> Histograms:
        """Count these ends and links as uncovered, add `change`, and keep the origins that covered enough."""
        if not counts:
            return [(histogram + change, origins) for histogram, origins in histograms]
        change, mask, covering = change + counts, counts * ANY, self.covering
        return [
            (after, left)
            for histogram, origins in histograms
            if (left := origins & covering[(after := histogram + change) & mask])
        ]

    def still_covered(self, columns: Segments, histogram: Counts, origins: Origins) -> list[Counts]:
        """Return the records of these origins, without what has been uncovered since."""
        mask = self._count_masks
        for top in columns:
            mask |= top.tag_mask
        uncovered = histogram >> 2 * BLOCK << 2 * BLOCK
        bits = re.finditer("1", f"{origins:b}"[::-1])
        return [(self._records[bit.start()] & mask) - uncovered for bit in bits]

    def _by_value(self, one: Counts, largest: int) -> dict[Counts, Origins]:
        """Group the records by the value of the field whose unit is `one`."""
        shift = one.bit_length() - 1
        values = bytes([record >> shift & largest for record in reversed(self._records)])
        digits = {value: b"0" * value + b"1" + b"0" * (255 - value) for value in set(values)}
        return {value * one: int(values.translate(table), 2) for value, table in digits.items()}


class _Covering(dict[Counts, Origins]):
    """This cache maps some counts to the records that have at least as many in every field."""

    def __init__(self, everything: Origins) -> None:
        self.fields: dict[int, dict[Counts, Origins]] = {}  # by a field's mask, then by its value
        self._everything = everything

    def __missing__(self, counts: Counts) -> Origins:
        origins = self._everything
        for mask, by_value in self.fields.items():
            if least := counts & mask:
                origins &= sum(group for value, group in by_value.items() if value >= least)
        self[counts] = origins
        return origins
