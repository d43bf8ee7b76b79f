"""This module works out the shape of the arrow that shows a move.

The arrow runs over the felt below the two columns and behind any others, so it never covers a card.
"""

from spider import Move
from web.table.layout import Layout

_CLEARANCE = 6  # pixels between a card and the arrow


def arrow(layout: Layout, move: Move) -> str:
    """Return an SVG path from the end of one column to the end of another, or nothing if it has no room."""
    dimensions = layout.dimensions
    (x0, y0), (x1, y1) = _below(layout, move.source), _below(layout, move.target)
    barb = max(0.11 * dimensions.card_width, 7)
    floor = dimensions.columns[0].y + dimensions.columns[0].height
    if y1 + 3 * barb > floor:
        return ""
    neck = y1 + 1.5 * barb  # The last stretch is straight, so that the head points at the card.
    dip = min(max(y0, neck) + 3 * barb + 0.08 * abs(x1 - x0), floor + 2 * barb)
    points = (x0, y0, x0, dip, x1, dip, x1, neck, y1, x1 - barb, y1 + barb, x1, y1, x1 + barb, y1 + barb)
    return "M{} {}C{} {} {} {} {} {}V{}M{} {}L{} {} {} {}".format(*map(round, points))


def _below(layout: Layout, column: int) -> tuple[float, float]:
    """Return the point just below the middle of a column's last card, or of its empty place."""
    dimensions, points = layout.dimensions, layout.fans[column].points
    top = points[-1].y if points else dimensions.columns[column].y
    return dimensions.left_of(column) + dimensions.card_width / 2, top + dimensions.card_height + _CLEARANCE
