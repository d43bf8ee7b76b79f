"""This module stores the relaxed game's columns as linked segments, which compare by identity."""

from typing import NamedTuple

from solver.proofs.relaxation.bitfields import FIELD, GAP, CardSet, Counts, card_set_of
from spider import Column


class Ending(NamedTuple):
    """An ending is one way in which the cards on a covered head may end."""

    rank: int  # of the last card
    cards: CardSet  # which may lie on the head
    covered: Counts = 0  # its end and its links, if it was a deal that covered them


class Base(NamedTuple):
    """A base is a segment that a head may lie on, with each ending that it may have."""

    segment: "Segment"
    endings: tuple[Ending, ...]
    tag: Counts = 0  # which stands for the segment in a record, if it was a deal that covered it


class Segment:
    """A segment is a head card together with the cards that lie in sequence on it.

    A head that was on the table from the start has one base, with one ending. A dealt card has a base for
    each segment that it may have covered.
    """

    __slots__ = ("bases", "head", "height", "is_in_sequence", "joins", "rank", "tag_mask")

    def __init__(self, head: CardSet, rank: int, bases: tuple[Base, ...], tag_mask: int = 0) -> None:
        self.head = head  # one card, unless it was parked, when only its rank is known
        self.rank = rank
        self.bases = bases
        self.tag_mask = tag_mask  # selects the tags that tell apart its bases, and those beneath them
        self.height: int = max((base.segment.height + 1 for base in bases), default=0)  # at most
        endings = [(base, ending) for base in bases for ending in base.endings]
        self.is_in_sequence = {ending.rank for _, ending in endings} == {rank + 1}
        # These are the ways in which the head may have been dealt onto its own suit, and so continue a run.
        self.joins = [
            (base, ending)
            for base, ending in endings
            if base.tag and ending.rank == rank + 1 and head << FIELD & (base.segment.head | ending.cards)
        ]


TABLE = Segment(0, GAP, ())  # under every column
EMPTY = Base(TABLE, (Ending(GAP, 0),))

Segments = tuple[Segment, ...]  # the uppermost of each column


def base_of(column: Column) -> Base:
    """Return a column's top segment with its ending. Each face-down card is a segment by itself."""
    if not column.up:
        return EMPTY
    head, *rest = run = column.up[-column.run :]
    segment = Segment(card_set_of([head]), head.rank, (base_of(column.without(len(run))),))
    return Base(segment, (Ending(run[-1].rank, card_set_of(rest)),))
