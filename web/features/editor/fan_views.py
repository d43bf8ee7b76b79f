"""This module builds the picture of one column, as the editor shows it."""

from collections.abc import Collection

from spider import Card, Column
from spider.cards import UNKNOWN
from web.ui.markup import Markup, tag


def fan(
    column: Column, *, held: int | None = None, faults: Collection[int] = (), has_room: bool = False
) -> Markup:
    """Build a column's cards. Those at fault show their faces, and `has_room` outlines one card more."""

    def card(row: int, value: Card) -> Markup:
        is_up = row >= len(column.down) or row in faults
        if is_up and value == UNKNOWN:  # It could not be read.
            picture = tag("span", "?", class_="unread")
        else:
            face = value if is_up else None
            picture = tag("span", tag("i"), class_="card held" if row == held else "card", data_face=face)
        return tag("span", picture, class_="up fault" if row in faults else "up" if is_up else "down")

    cards = [card(*each) for each in enumerate(column.down + column.up)]
    if has_room or not cards:
        cards.append(tag("span", tag("span", class_="vacancy"), class_="up"))
    return tag("span", *cards, class_="fan")
