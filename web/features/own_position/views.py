"""This module builds the dialogs that ask what a card is, and which card to correct."""

from collections import Counter
from collections.abc import Sequence

from spider import Card
from web.features.editor.keypad import KeypadState
from web.features.editor.keypad_views import keypad
from web.i18n import names
from web.i18n.catalogue import _, ngettext
from web.ui.actions import Command, CorrectCard, PressKey
from web.ui.keys import NAMING
from web.ui.markup import Markup, Screen, button, card_face, icon, note, primary, question, tag

CORRECTING = "correcting"


def keypad_question(
    title: str,
    state: KeypadState,
    left: Counter[Card],
    refusal: str,
    other_button: Markup,
    *,
    can_go_back: bool,
) -> Screen:
    body = [tag("p", refusal, class_="warning", role="alert"), other_button]
    if can_go_back:
        body.append(
            button(icon("erase"), PressKey("backspace"), id="naming-back", aria_label=_("Back one card"))
        )
    return Screen(NAMING, title, [*body, keypad(state, left)])


def card_chooser(cards: Sequence[Card], columns: Sequence[Sequence[int]], swapped: int | None) -> Screen:
    """Build a button for each of these slots. `swapped` is the slot that the chosen one will swap with."""
    rows = []
    for number, slots in enumerate(columns, 1):
        keys = (
            button(
                card_face(cards[slot]),
                CorrectCard(slot),
                aria_label=names.card(cards[slot]),
                disabled=slot == swapped,
            )
            for slot in slots
        )
        name = _("Column {column}").format(column=number)
        rows.append(tag("div", number, *keys, role="group", aria_label=name))
    if swapped is None:
        about = _("Which card is wrong?")
    else:
        about = _("Which card should change places with the {card}?").format(card=names.card(cards[swapped]))
    return Screen(CORRECTING, _("Correct a card"), [note(about), tag("div", *rows, class_="card-chooser")])


def confirm_correction(unfit: int) -> Screen:
    text = ngettext(
        "With this correction, {count} move no longer fits. Your game is also kept as it was, and Undo"
        " returns to it.",
        "With this correction, {count} moves no longer fit. Your game is also kept as it was, and Undo"
        " returns to it.",
        unfit,
    )
    yes = primary(_("Correct it"), Command.YES)
    return question(CORRECTING, _("Correct a card"), [text.format(count=unfit)], _("Cancel"), yes)
