"""This module builds the table of unseen cards. It tells nothing that the face-up cards do not."""

from collections import Counter

from spider import Card, Position
from spider.cards import ACE, KING
from web.i18n import names
from web.i18n.catalogue import _
from web.ui.markup import Markup, tag

_RANKS = range(KING, ACE - 1, -1)


def counter(position: Position, deck: str) -> Markup:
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
    rows = map(row, deck)
    return tag("table", tag("tr", tag("td"), *ranks, tag("td")), *rows, aria_label=_("Unseen cards"))
