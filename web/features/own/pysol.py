"""A deal of PySolFC's, by its number. Like one of ours, it is searched before it is dealt."""

from collections.abc import Sequence

from spider import Unreadable
from spider.formats.programs import pysol
from spider.game.game import Game
from spider.game.start import Start
from spider.verdict import Verdict
from web.features.dealer import Dealer, new_attempt
from web.model.actions import Command
from web.screens import dealing
from web.screens.markup import primary, question
from web.session.session import Session
from web.storage.saves import Save
from web.words import names, positions
from web.words.catalogue import _


def fault_in(number: str) -> str:
    """Empty if there is none."""
    try:
        pysol.parse_name(number)
    except Unreadable as error:
        return positions.cause(error)
    return ""


async def deal(session: Session, dealer: Dealer, suits: int, number: str, ending: Sequence[Save]) -> None:
    start = Start.entered(pysol.deal(suits, number))
    name = _("{suits}, PySolFC game {number}").format(
        suits=names.suit_count(suits), number="{}{}".format(*pysol.parse_name(number))
    )
    if not (result := await dealer.search(start.position, dealing.proving(name))):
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
    dealer.bring(Game(start, new_attempt(), result.moves), ending)
    session.messages.say(_("{game}. It sets no records.").format(game=name))
