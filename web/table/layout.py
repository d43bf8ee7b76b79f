"""This module works out where the cards lie, and what is under a point.

Lengths are CSS pixels from the table's top left corner. A card's strip is the part of it that shows above the
next card.
"""

from collections.abc import Collection
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from spider import Column, Position
from spider.position import COLUMNS
from web.table.spacing import Spacing, strips

COMFORTABLE_STRIP = 24.0  # of a face-up card, for a fingertip
THUMB_STRIP = 40.0
TAP_MARGIN = 24.0  # stays bare below even the longest column, where a tap acts on its run
CROWDED_STRIP = 15.0  # below this, the column offers to spread out
LEAST_OVERLAP = 0.25  # of a dropped card, on the column that is to take it


class Point(NamedTuple):
    """A point is a place on the table."""

    x: float
    y: float


class Box(NamedTuple):
    """A box is a rectangle on the table, given by its top left corner and its size."""

    x: float
    y: float
    width: float
    height: float


class Selection(NamedTuple):
    """A selection is the last `size` cards of a column. With size 0 it is the bare felt there."""

    column: int
    size: int


class Dimensions(NamedTuple):
    """These are the sizes that the style sheet has chosen for this screen, and what must be readable."""

    columns: tuple[Box, ...]
    card_width: float
    card_height: float
    large_print: bool = False
    is_open: bool = False  # whether the face-down cards show their faces

    @property
    def is_upright(self) -> bool:
        """Return whether the screen is upright. Its columns are tall or, on a phone, its cards are."""
        column = self.columns[0]
        return column.height > 9 * column.width or self.card_height > 1.6 * self.card_width

    @property
    def room(self) -> float:
        """Return the height that a column's strips may take.

        Only a tall screen leaves felt free below them.
        """
        height = self.columns[0].height
        return max(height - self.card_height - (TAP_MARGIN if height > 13 * self.card_width else 1), 0)

    @property
    def spacing(self) -> Spacing:
        width, rank_height = self.card_width, 0.5 if self.large_print else 0.33
        thumb = min(THUMB_STRIP, 1.1 * width) * (1.2 if self.large_print else 1)
        roomy = max(rank_height * width, thumb if self.is_upright else 22)
        snug = min(roomy, max(0.7 * rank_height * width, COMFORTABLE_STRIP))
        edge = max(0.11 * width, 9 if self.is_upright else 6)
        return Spacing(round(edge), round(roomy), round(snug), self.is_open)

    def backs_in(self, column: Column) -> int:
        """Return how many cards of the column show their backs."""
        return 0 if self.is_open else len(column.down)

    def left_of(self, index: int) -> int:
        """Return the left edge of the cards in a column, in whole pixels so that they stay sharp."""
        box = self.columns[index]
        return round(box.x + (box.width - self.card_width) / 2)


class Fan(NamedTuple):
    """A fan is one column as it is drawn."""

    points: tuple[Point, ...]
    strips: tuple[float, ...]  # how much shows of each card
    crowded: bool


@lru_cache(maxsize=64)  # A move changes two columns of the ten.
def fan(dimensions: Dimensions, index: int, column: Column) -> Fan:
    box, x = dimensions.columns[index], dimensions.left_of(index)
    shown = strips(column, dimensions.spacing, dimensions.room)
    points = tuple(Point(x, round(y)) for y in accumulate(shown, initial=box.y))
    crowded = min(shown[dimensions.backs_in(column) :], default=CROWDED_STRIP) < CROWDED_STRIP
    return Fan(points[: column.height], (*shown, dimensions.card_height)[: column.height], crowded)


def spread(dimensions: Dimensions, index: int, column: Column) -> Fan:
    """Lay the visible cards out in lanes side by side, over the neighbouring columns, so each can be read."""
    box, strip = dimensions.columns[index], max(dimensions.spacing.snug, COMFORTABLE_STRIP)
    hidden = dimensions.backs_in(column)  # They lie beneath the first card.
    count = column.height - hidden
    per_lane = max(int((box.height - dimensions.card_height) / strip) + 1, -(-count // COLUMNS), 1)
    first_lane = min(index, COLUMNS - -(-count // per_lane))
    places = (divmod(row, per_lane) for row in range(count))
    points = [
        Point(dimensions.left_of(first_lane + lane), round(box.y + row * strip)) for lane, row in places
    ]
    shown = [
        strip if (row + 1) % per_lane and row + 1 < count else dimensions.card_height for row in range(count)
    ]
    return Fan((*points[:1] * hidden, *points), (*[0.0] * hidden, *shown), crowded=False)


class Layout:
    """A layout has a fan for each column of a position, of which at most one is spread out."""

    def __init__(self, dimensions: Dimensions, position: Position, spread_column: int | None = None) -> None:
        self.dimensions = dimensions
        self.spread_column = spread_column
        self.fans = [
            (spread if index == spread_column else fan)(dimensions, index, column)
            for index, column in enumerate(position.columns)
        ]

    def selection_at(self, point: Point) -> Selection | None:
        if self.spread_column is not None and (size := self._cards_from(self.spread_column, point)):
            return Selection(self.spread_column, size)
        for index, box in enumerate(self.dimensions.columns):
            if box.x <= point.x < box.x + box.width and box.y <= point.y <= box.y + box.height:
                return Selection(index, self._cards_from(index, point))
        return None

    def _cards_from(self, index: int, point: Point) -> int:
        """Return how many cards of the column lie from that point to its end."""
        # The margins between columns belong to the nearest card: fingers are not exact.
        margin = (self.dimensions.columns[index].width - self.dimensions.card_width) / 2
        for size, card in enumerate(reversed(self.fans[index].points), 1):
            across = -margin <= point.x - card.x <= self.dimensions.card_width + margin
            if across and 0 <= point.y - card.y <= self.dimensions.card_height:
                return size
        return 0

    def landing(self, card: Point, targets: Collection[int]) -> int | None:
        """Return the column that dragged cards are meant for when their corner is there, preferring a legal
        one.
        """
        overlaps = {index: self._overlap(card, index) for index in range(COLUMNS)}
        legal = max(targets, key=overlaps.__getitem__, default=None)
        if legal is not None and overlaps[legal] >= LEAST_OVERLAP:
            return legal
        nearest = max(overlaps, key=overlaps.__getitem__)
        return nearest if overlaps[nearest] >= LEAST_OVERLAP else None

    def is_near(self, card: Point, other: Point) -> bool:
        """Return whether a card with its corner at one point lies mostly on a card at the other."""
        return (
            abs(card.x - other.x) < self.dimensions.card_width / 2
            and abs(card.y - other.y) < self.dimensions.card_height
        )

    def _overlap(self, card: Point, index: int) -> float:
        dimensions, box = self.dimensions, self.dimensions.columns[index]
        if not box.y - dimensions.card_height < card.y < box.y + box.height:
            return 0
        return 1 - abs(card.x - dimensions.left_of(index)) / dimensions.card_width
