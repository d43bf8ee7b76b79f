"""This module works out the shape of the arrow that shows a move."""

from cmath import rect
from math import pi

from web.table.layout import Layout, Selection


def arrow(layout: Layout, source: Selection, target: Selection) -> str:
    """Return an SVG path that curves from the first card that moves to the card or gap that takes it."""
    dimensions = layout.dimensions
    start, end = _anchor(layout, source), _anchor(layout, target)
    bend = (start + end) / 2 + 1j * min(0.25 * abs(end - start), dimensions.card_height)
    back = (bend - end) / abs(bend - end) * max(0.17 * dimensions.card_width, 11)
    barbs = [end + back * rect(1, angle) for angle in (pi / 5.5, -pi / 5.5)]
    places = (f"{point.real:.0f} {point.imag:.0f}" for point in (start, bend, end, barbs[0], end, barbs[1]))
    return "M{}Q{} {}M{}L{} {}".format(*places)


def _anchor(layout: Layout, selection: Selection) -> complex:
    """Return where an arrow ends: beside the rank on a covered card, and below it on a fully visible one."""
    dimensions, fan = layout.dimensions, layout.fans[selection.column]
    x, y = (
        fan.points[-selection.size]
        if fan.points
        else (dimensions.left_of(selection.column), dimensions.columns[selection.column].y)
    )
    if selection.size > 1:
        return complex(x + 0.87 * dimensions.card_width, y + 0.7 * fan.strips[-selection.size])
    return complex(x + 0.5 * dimensions.card_width, y + 0.65 * dimensions.card_height)
