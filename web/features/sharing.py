"""Links to the game, the position or the result."""

from collections.abc import Iterator

from spider.game.attempt import Challenge
from spider.game.game import Game
from web.model.actions import Command, CopyLink, SharePosition
from web.model.links import MAX_SHARED_LENGTH, Link
from web.screens import menus
from web.screens.markup import join
from web.session.errand import Errand
from web.session.modes import Reviewing
from web.session.session import Session
from web.words import names
from web.words.catalogue import _


def _links(game: Game) -> Iterator[tuple[str, str, Link]]:
    link = Link(game.start.suits, game.start.number, daily=game.attempt.daily)
    if (win := game.attempt.win) and not game.attempt.helped:
        # The record's figures, whatever has been played since.
        label = _("Your result: {moves} in {time}").format(
            moves=names.moves(win.moves), time=names.duration(win.seconds)
        )
        yield "result", label, link._replace(result=Challenge(win.moves, win.seconds))
    yield "game", _("This game, from the deal"), link
    if game.node.parent and not (game.position.is_won or game.attempt.is_restricted):
        yield "position", _("This position"), link._replace(moves=tuple(game.node.moves()), daily="")


def _review_link(game: Game) -> tuple[str, str, Link]:
    line = tuple(game.node.end().moves())
    link = Link(game.start.suits, game.start.number, line, review=game.node.depth)
    return "review", _("This review, from here"), link


def install(session: Session) -> None:
    copying = Errand()

    def show() -> None:
        if not session.shown.start.number:
            session.act(SharePosition())
            return
        offered = list(_links(session.shown))
        if isinstance(session.mode, Reviewing):
            offered.insert(0, _review_link(session.shown))
        links = [(kind, label, session.host.address + str(link)) for kind, label, link in offered]
        session.dialogs.show(menus.share(link for link in links if len(link[2]) <= MAX_SHARED_LENGTH))

    async def copy(link: CopyLink) -> None:
        copied = await session.host.copy(*link)
        text = _("Link copied.") if copied else _("The link is selected: copy it from there.")
        session.view.fill(menus.SHARE_NOTE, join([text]))

    session.on(Command.SHARE, show)
    session.on_each(CopyLink, lambda link: copying.start(copy(link)))
