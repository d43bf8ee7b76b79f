"""This module builds the screens that show while the player waits for a game."""

from spider.game.records import Kind
from web.i18n import names
from web.i18n.catalogue import _
from web.storage.saves import Save
from web.ui.actions import Command
from web.ui.markup import (
    Screen,
    button,
    button_row,
    primary,
    question,
    tag,
)

WAITING = "waiting"
PROOF_NOTE, PROOF_PROGRESS = "proof-note", "proof-progress"


def unproven(number: int, other: int) -> Screen:
    text = _(
        "No way to win game {number} was found. You can play game {other} instead, which is proven winnable."
    )
    play = primary(_("Play game {number}").format(number=other), Command.YES)
    return question(
        "unproven", _("No win found"), [text.format(number=number, other=other)], _("Cancel"), play
    )


def _waiting(title: str, text: str, progress: float | None) -> Screen:
    body = [
        tag("p", text, id=PROOF_NOTE, role="status"),
        tag("progress", id=PROOF_PROGRESS, value=progress, aria_label=title),
        button_row(button(_("Cancel"), Command.CLOSE)),
    ]
    return Screen(WAITING, title, body)


def downloading() -> Screen:
    return _waiting(_("One moment"), _("The list of games is being downloaded."), None)


def proving(game: str) -> Screen:
    text = _("{game}. It will start as soon as a way to win it is found.").format(game=game)
    return _waiting(_("Checking this game"), text, 0.03)


def confirm_exposing(strict: Save) -> Screen:
    text = _(
        "This would show the hidden cards of a game that you are playing ({game}). To open it, you must give"
        " up that game, which counts as a loss."
    ).format(game=names.game(strict.suits, strict.number, kind=Kind.STRICT))
    yes = button(_("Give up"), Command.YES, class_="danger")
    return question("give-up", _("Give up your strict game?"), [text], _("Keep playing"), yes)
