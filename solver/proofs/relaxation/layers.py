"""The columns of the easier game: linked lists of layers, which states share and compare by identity."""

from solver.proofs.relaxation.tallies import GAP, CardSet, Counts, set_of
from spider import Column


class Layer:
    """A head, and the cards in sequence on it.

    A layer that was covered by a deal may end in any of several ranks. `endings` gives, for each, what that
    takes from the tally of covered cards, and which cards may then lie on the head.
    """

    __slots__ = ("below", "endings", "head", "height", "rank")

    def __init__(self, head: CardSet, rank: int, below: "Layer | None") -> None:
        self.head = head  # one card, unless it was parked, when only its rank is known
        self.rank = rank
        self.below: Layer = below or self
        self.height: int = below.height + 1 if below else 0
        self.endings: dict[int, tuple[Counts, CardSet]] = {}


TABLE = Layer(0, GAP, None)  # under every column
TABLE.endings[GAP] = 0, 0

Layers = tuple[Layer, ...]  # the uppermost of each column


def layers_of(column: Column) -> Layer:
    """The column's uppermost layer. A face-down card is a layer by itself, since it lifts with no other."""
    if not column.up:
        return TABLE
    head, *rest = run = column.up[-column.run :]
    layer = Layer(set_of([head]), head.rank, layers_of(column.without(len(run))))
    layer.endings[run[-1].rank] = 0, set_of(rest)
    return layer
