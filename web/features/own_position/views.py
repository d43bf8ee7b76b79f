"""This module builds the dialogs that ask what a card is, and which card to correct."""

from collections import Counter
from collections.abc import Sequence

from spider import Card, Position
from web.features.editor.keypad import KeypadState
from web.features.editor.keypad_views import face, keypad
from web.i18n import names
from web.i18n.catalogue import _
from web.ui.actions import Command, CorrectCard, PressKey
from web.ui.keys import NAMING
from web.ui.markup import Screen, button, icon, note, tag


def question(title: str, pad: KeypadState, left: Counter[Card], refusal: str, *, can_go_back: bool) -> Screen:
    body = [tag("p", refusal, class_="warning", role="alert")]
    if refusal:
        body.append(button(_("Correct a card"), Command.CORRECT))
    if can_go_back:
        body.append(
            button(icon("erase"), PressKey("backspace"), id="naming-back", aria_label=_("Back one card"))
        )
    return Screen(NAMING, title, [*body, keypad(pad, left)])


def correction_chooser(position: Position, slots: Sequence[Sequence[int]]) -> Screen:
    rows = []
    for number, ((down, up), column) in enumerate(zip(position.columns, slots, strict=True), 1):
        cards = zip(up, column[len(down) :], strict=True)
        keys = (button(face(card), CorrectCard(slot), aria_label=names.card(card)) for card, slot in cards)
        name = _("Column {column}").format(column=number)
        rows.append(tag("div", number, *keys, role="group", aria_label=name))
    about = note(_("Which card is wrong? Any move that no longer fits is taken back."))
    return Screen("slips", _("Correct a card"), [about, tag("div", *rows, class_="slips")])
