"""This module starts a game by its number in PySolFC. Like one of ours, it is searched before it starts."""

from spider import Unreadable
from spider.formats.programs import pysol
from spider.game.attempt import new_attempt
from spider.game.game import Game
from spider.verdict import Verdict
from web.core.feature import Feature
from web.core.modes import EDITING
from web.core.session import Session
from web.features.dealing import views as dealing_views
from web.features.dealing.controller import Dealer
from web.features.editor import words
from web.features.new_game.views import suit_choice
from web.i18n import names
from web.i18n.catalogue import _
from web.ui.actions import Command, PlayPysol
from web.ui.markup import Screen, join, note, primary, question, tag

_ERROR = "pysol-error"


class PysolGames(Feature):
    """A PySolFC game is an entered position, so it sets no records and gives up no other game."""

    def __init__(self, session: Session, dealer: Dealer) -> None:
        super().__init__(session)
        self._dealer = dealer
        session.on_command(
            Command.PYSOL_DIALOG, lambda: session.dialogs.show(_form(session.game.start.suits)), EDITING
        )
        session.on_action(PlayPysol, lambda action: dealer.start(self._play(action)), EDITING)

    async def _play(self, action: PlayPysol) -> None:
        session = self._session
        if not action.number.strip():
            session.view.fill(_ERROR, join([_("Type the game’s number.")]))
            return
        try:
            number = "{}{}".format(*pysol.parse_name(action.number))
        except Unreadable as error:
            session.view.fill(_ERROR, join([words.cause(error)]))
            return
        start = pysol.start(action.suits, number)
        name = _("{suits}, PySolFC game {number}").format(suits=names.suit_count(action.suits), number=number)
        if not (result := await self._dealer.search(start.position, dealing_views.proving(name))):
            return
        is_wanted = result.verdict is Verdict.WON or await session.dialogs.confirm(
            _unproven(name, result.verdict)
        )
        if is_wanted and await self._dealer.open(Game(start, new_attempt(), result.moves), dealt=True):
            session.messages.say(_("{game}. It sets no records.").format(game=name))


def _form(suits: int) -> Screen:
    number = tag(
        "input", type="text", name="number", autocomplete="off", aria_describedby=_ERROR, autofocus=True
    )
    fields = tag(
        "form",
        suit_choice(suits),
        tag("label", _("Game number"), number, class_="field"),
        tag("p", id=_ERROR, class_="warning", role="alert"),
        tag("button", _("Start game"), type="submit", class_="primary"),
        id="pysol-game",
    )
    about = note(
        _("PySolFC is another solitaire program. Type a game’s number there to get the same cards here.")
    )
    return Screen("pysol", _("A game from PySolFC"), [about, fields])


def _unproven(name: str, verdict: Verdict) -> Screen:
    is_lost = verdict is Verdict.LOST
    text = (
        _("{game}. It is proven that it cannot be won.") if is_lost else _("{game}. It may not be winnable.")
    )
    anyway = primary(_("Play it anyway"), Command.YES)
    return question("unproven", _("No win found"), [text.format(game=name)], _("Cancel"), anyway)
