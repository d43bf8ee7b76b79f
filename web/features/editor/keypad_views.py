"""This module builds the keypad, which has a key for each card that says how many copies are left."""

from collections import Counter

from spider import Card
from spider.cards import ACE, KING
from web.features.editor.keypad import KeypadState
from web.i18n import names
from web.i18n.catalogue import _, ngettext
from web.ui.actions import PickCard, PickSuit
from web.ui.markup import Markup, button, card_face, labelled_picture, suit_symbol, tag


def keypad(pad: KeypadState, left: Counter[Card]) -> Markup:
    """Build a row of keys for each suit. A narrow screen shows one row at a time, with a tab for each."""
    tabs = (
        button(
            suit_symbol(suit),
            PickSuit(suit),
            id=f"suit-{suit}",
            aria_label=names.suit(suit),
            aria_pressed=suit == pad.suit,
        )
        for suit in pad.deck
    )
    rows = (
        tag(
            "div",
            *(_key(Card(rank, suit), left, pad) for rank in range(KING, ACE - 1, -1)),
            class_="keys current" if suit == pad.suit else "keys",
        )
        for suit in pad.deck
    )
    suits = tag("div", *tabs, class_="suit-tabs") if len(pad.deck) > 1 else ""
    return tag("div", suits, *rows, class_="keypad", role="group", aria_label=_("Cards"))


def _key(card: Card, left: Counter[Card], pad: KeypadState) -> Markup:
    count = left[card]
    name = ngettext("{card}, {count} left", "{card}, {count} left", count)
    return button(
        labelled_picture(
            name.format(card=names.card(card), count=count), card_face(card), tag("small", count)
        ),
        PickCard(card),
        id=f"key-{card}",
        class_="awaited" if card.rank == pad.rank else None,
        tabindex=-1,  # A keyboard types the card.
        aria_disabled=None if count else True,
    )
