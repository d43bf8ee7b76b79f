"""This module builds the Share dialog."""

from collections.abc import Mapping
from typing import NamedTuple

from spider.game.attempt import Challenge
from web.i18n import names
from web.i18n.catalogue import N_, _
from web.ui.actions import Copy, Shared, ShowShare
from web.ui.markup import Markup, Screen, button, note, primary, tabs, tag

FIELD, NOTE = "shared", "share-note"

_TABS = {
    Shared.PUZZLE: N_("Puzzle"),
    Shared.ANALYSIS: N_("Analysis"),
    Shared.RESULT: N_("Result"),
    Shared.GAME: N_("Game"),
    Shared.POSITION: N_("Position"),
    Shared.TEXT: N_("Text"),
}
_ABOUT = {
    Shared.PUZZLE: N_("This link gives a friend the same puzzle."),
    Shared.ANALYSIS: N_("This link opens the analysis of your moves, at the position that you see now."),
    Shared.RESULT: N_("This link challenges a friend to beat your result: {moves}, in a time of {time}."),
    Shared.GAME: N_("This link gives a friend the same game, from the start."),
    Shared.POSITION: N_("This link lets a friend play on from this position."),
    Shared.TEXT: N_("This is the position as text, to paste into a message or another program."),
}


class Offer(NamedTuple):
    """An offer is one link or text that the player can copy."""

    text: str
    lists_cards: bool = False  # as against naming a game by its number
    result: Challenge | None = None


class HiddenCards(NamedTuple):
    """This says what becomes of the face-down cards and the stock in an offer that lists the cards."""

    are_included: bool
    can_change: bool
    would_mark: bool  # whether including them would count as help


def share(offers: Mapping[Shared, Offer], subject: Shared, hidden: HiddenCards) -> Screen:
    offer, about, label = offers[subject], _(_ABOUT[subject]), _(_TABS[subject])
    if subject is Shared.POSITION and offer.lists_cards and not hidden.are_included:
        about = _("This link shows a friend this position, so that they can look for a good move.")
    if result := offer.result:
        about = about.format(moves=names.moves(result.moves), time=names.duration(result.seconds))
    if subject is Shared.TEXT:
        field = tag("textarea", offer.text, id=FIELD, rows=5, wrap="off", readonly=True, aria_label=label)
    else:
        field = tag("input", type="text", id=FIELD, value=offer.text, readonly=True, aria_label=label)
    body = [
        tabs([(_(_TABS[each]), ShowShare(each)) for each in offers], ShowShare(subject)),
        tag("p", about),
        tag("div", field, primary(_("Copy"), Copy(offer.text)), class_="link"),
        *(_about_hidden_cards(subject, hidden) if offer.lists_cards else ()),
        note(id=NOTE, role="status"),
    ]
    return Screen("share", _("Share"), body)


def _about_hidden_cards(subject: Shared, hidden: HiddenCards) -> list[Markup]:
    if hidden.are_included:
        text, label = _("It includes every card that the game knows."), _("Leave out the hidden cards")
    else:
        text = _("It includes only the cards that you can see.")
        label = (
            _("Include the hidden cards, which counts as help")
            if hidden.would_mark
            else _("Include the hidden cards")
        )
    change = button(label, ShowShare(subject, reveals=not hidden.are_included), id="reveal")
    return [note(text), *[change] * hidden.can_change]
