"""This module deals a game by its number in PySolFC. Like one of ours, it is searched before it is dealt."""

from collections.abc import Sequence

from spider import Unreadable
from spider.formats.programs import pysol
from spider.game.attempt import new_attempt
from spider.game.game import Game
from spider.game.start import Start
from spider.verdict import Verdict
from web.core.session import Session
from web.features.dealing import views as dealing_views
from web.features.dealing.controller import Dealer
from web.features.editor import words as editor_words
from web.i18n import names
from web.i18n.catalogue import _
from web.storage.saves import Save
from web.ui.actions import Command
from web.ui.markup import primary, question


def problem_with(number: str) -> str:
    """Return what is wrong with a PySolFC number, or an empty string if nothing is."""
    try:
        pysol.parse_name(number)
    except Unreadable as error:
        return editor_words.cause(error)
    return ""


async def deal(session: Session, dealer: Dealer, suits: int, number: str, to_give_up: Sequence[Save]) -> None:
    start = Start.entered(pysol.deal(suits, number))
    name = _("{suits}, PySolFC game {number}").format(
        suits=names.suit_count(suits), number="{}{}".format(*pysol.parse_name(number))
    )
    if not (result := await dealer.search(start.position, dealing_views.proving(name))):
        return
    if result.verdict is not Verdict.WON:
        is_lost = result.verdict is Verdict.LOST
        text = (
            _("{game}. It is proven that it cannot be won.")
            if is_lost
            else _("{game}. It may not be winnable.")
        )
        anyway = primary(_("Deal it anyway"), Command.YES)
        unproven = question("unproven", _("No win found"), [text.format(game=name)], _("Cancel"), anyway)
        if not await session.dialogs.confirm(unproven):
            return
    if await dealer.open(Game(start, new_attempt(), result.moves), dealt=True, to_give_up=to_give_up):
        session.messages.say(_("{game}. It sets no records.").format(game=name))
