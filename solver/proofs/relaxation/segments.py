"""This module stores the relaxed game's columns as linked segments, which compare by identity."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from solver.proofs.relaxation.bitfields import FIELD, GAP, CardSet, card_set_of
from spider import Column

Starts: TypeAlias = int  # a set of starts, with a bit for each
ALL_STARTS: Starts = -1


class Base(NamedTuple):
    """A base is what a segment lies on in some of the starts."""

    segment: "Segment"
    end: int  # the rank of its last card
    cards: CardSet  # the cards that may lie on its segment's head
    starts: Starts = ALL_STARTS
    # For a base under the latest row: the starts that remain possible, by how many ends of its rank have
    # already been uncovered.
    starts_by_uncovered: Sequence[Starts] = ()


class Segment:
    """A segment is a head card together with the cards that lie in sequence on it.

    Only a segment whose head was dealt can have more than one base.
    """

    __slots__ = (
        "bases",
        "fitting_bases",
        "head",
        "height",
        "in_sequence",
        "is_dealt",
        "joined_bases",
        "rank",
    )

    def __init__(self, head: CardSet, rank: int, bases: Sequence[Base], is_dealt: bool = False) -> None:
        self.head = head  # one card, unless it was parked, when only its rank is known
        self.rank = rank
        self.bases = bases
        self.is_dealt = is_dealt
        self.height: int = max((base.segment.height + 1 for base in bases), default=0)
        self.fitting_bases: list[Base] = []  # those that end in the next rank
        self.joined_bases: list[Base] = []  # those of them with which a dealt head may form a run
        self.in_sequence = ALL_STARTS  # the starts in which it has no other base
        for base in bases:
            if base.end != rank + 1:
                self.in_sequence &= ~base.starts
                continue
            self.fitting_bases.append(base)
            if is_dealt and head << FIELD & (base.segment.head | base.cards):
                self.joined_bases.append(base)


TABLE = Segment(0, GAP, ())  # under every column
ON_TABLE = Base(TABLE, GAP, 0)

Segments = tuple[Segment, ...]  # the uppermost of each column


def base_of(column: Column) -> Base:
    """Return a whole column as a base. Each face-down card is a segment by itself."""
    if not column.up:
        return ON_TABLE
    head, *rest = run = column.up[-column.run :]
    segment = Segment(card_set_of([head]), head.rank, [base_of(column.without(len(run)))])
    return Base(segment, run[-1].rank, card_set_of(rest))
