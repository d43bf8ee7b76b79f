"""This module measures where the style sheet has put the columns, the stock and the finished runs."""

from typing import NamedTuple

import js

from spider.position import COLUMNS, RUN_LENGTH, STOCK_ROWS
from web.browser.board.sprite import Pose
from web.browser.dom import Element, by_id, document
from web.table.layout import Box, Dimensions, Point
from web.table.scene import Scene


class Geometry(NamedTuple):
    """The geometry has the columns' dimensions, and a pose for each card in the stock or a finished run."""

    dimensions: Dimensions
    stock: list[Pose]  # for each card, from the bottom
    finished_runs: list[Pose]


def measure(table: Element, columns: list[Element], scene: Scene) -> Geometry:
    origin = table.getBoundingClientRect()

    def box(element: Element) -> Box:
        rectangle = element.getBoundingClientRect()
        return Box(rectangle.x - origin.x, rectangle.y - origin.y, rectangle.width, rectangle.height)

    def miniature(place: Box, shift: float = 0) -> Pose:
        margin = (1 - place.height / height) / 2
        return Pose(Point(place.x + shift - width * margin, place.y - height * margin), place.height / height)

    slot = js.getComputedStyle(columns[0], "::before")
    width, height = (float(length.removesuffix("px")) for length in (slot.width, slot.height))
    stock, spaces = box(by_id("stock")), [box(space) for space in document.querySelectorAll(".space")]
    step = (stock.width - spaces[0].width) / (STOCK_ROWS - 1)
    shifts = [row * step for row in range(STOCK_ROWS)]
    if stock.x > spaces[0].x:  # on the right, and mirrored
        shifts.reverse()
    return Geometry(
        Dimensions(tuple(map(box, columns)), width, height, scene.settings.large_print, scene.is_open),
        [pose for shift in shifts for pose in [miniature(stock, shift)] * COLUMNS],
        [pose for space in spaces for pose in [miniature(space)] * RUN_LENGTH],
    )
