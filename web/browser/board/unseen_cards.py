"""This module builds the tables below the columns, which tell the player about cards that are not in view."""

from collections import Counter

from spider import Card, Position
from spider.cards import ACE, KING
from spider.position import COLUMNS
from web.i18n import names
from web.i18n.catalogue import _
from web.ui.markup import Markup, card_face, join, tag

_RANKS = range(KING, ACE - 1, -1)
_SUITS_A_TABLE = 2  # so that four suits can stand side by side where height is scarce


def counter(position: Position, deck: str) -> Markup:
    """Build the count of unseen cards by rank and suit. It tells nothing that the face-up cards do not."""
    unseen = Counter([*position.stock, *(card for column in position.columns for card in column.down)])
    face_up = {card for column in position.columns for card in column.up}

    def row(suit: str) -> Markup:
        cards = [Card(rank, suit) for rank in _RANKS]
        mark = tag(
            "span", tag("span", data_face=f"A{suit}"), class_="marks", role="img", aria_label=names.suit(suit)
        )
        counts = (tag("td", unseen[card], class_=None if unseen[card] else "none") for card in cards)
        tick = tag("span", "✓", role="img", aria_label=_("All thirteen ranks are face up"))
        return tag(
            "tr", tag("th", mark, scope="row"), *counts, tag("td", tick if face_up.issuperset(cards) else "")
        )

    ranks = (tag("th", names.printed_ranks()[rank - 1], scope="col") for rank in _RANKS)
    heading = tag("tr", tag("td"), *ranks, tag("td"))
    return join(
        tag("table", heading, *map(row, deck[first : first + _SUITS_A_TABLE]), aria_label=_("Unseen cards"))
        for first in range(0, len(deck), _SUITS_A_TABLE)
    )


def stock_rows(position: Position) -> Markup:
    """Build an open game's stock, next row first, with each card below the column that it will land on."""

    def cell(card: Card) -> Markup:
        return tag("td", tag("span", card_face(card), role="img", aria_label=names.card(card)))

    headings = (
        tag("th", _("Column {column}").format(column=index + 1), scope="col") for index in range(COLUMNS)
    )
    rows = (
        tag("tr", *map(cell, position.stock[first : first + COLUMNS]))
        for first in range(0, len(position.stock), COLUMNS)
    )
    caption = tag("caption", _("The cards still to be dealt, with the next row on top"))
    return tag("table", caption, tag("thead", tag("tr", *headings), class_="unseen"), tag("tbody", *rows))
