"""This module stores the relaxed game's columns as linked lists of segments, which compare by identity."""

from solver.proofs.relaxation.bitfields import GAP, CardSet, Counts, card_set_of
from spider import Column


class Segment:
    """A segment is a head card together with the cards that lie in sequence on it.

    A segment that a deal has covered may end in any of several ranks. For each, `endings` gives what to
    subtract from the histogram of covered cards, and which cards may then lie on the head.
    """

    __slots__ = ("below", "endings", "head", "height", "rank")

    def __init__(self, head: CardSet, rank: int, below: "Segment | None") -> None:
        self.head = head  # one card, unless it was parked, when only its rank is known
        self.rank = rank
        self.below: Segment = below or self
        self.height: int = below.height + 1 if below else 0
        self.endings: dict[int, tuple[Counts, CardSet]] = {}


TABLE = Segment(0, GAP, None)  # under every column
TABLE.endings[GAP] = 0, 0

Segments = tuple[Segment, ...]  # the uppermost of each column


def segments_of(column: Column) -> Segment:
    """Return a column's top segment. Each face-down card is a segment by itself."""
    if not column.up:
        return TABLE
    head, *rest = run = column.up[-column.run :]
    segment = Segment(card_set_of([head]), head.rank, segments_of(column.without(len(run))))
    segment.endings[run[-1].rank] = 0, card_set_of(rest)
    return segment
