"""This module chooses the links to offer, and copies them."""

from collections.abc import Iterator

from spider.game.attempt import Challenge
from spider.game.game import Game
from web.core.feature import Feature
from web.core.modes import Reviewing
from web.core.session import Session
from web.features.sharing import views
from web.formats.links import MAX_SHARED_LENGTH, Link
from web.i18n import names
from web.i18n.catalogue import _
from web.tasks import TaskSlot
from web.ui.actions import Command, CopyLink, CopyText, SharePosition
from web.ui.markup import join
from web.ui.state import Tone


class Sharing(Feature):
    """A numbered game is shared by its number, and any position by its cards."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._copying = TaskSlot()
        session.on_command(Command.SHARE, self._show_links)
        session.on_action(SharePosition, self._show_position)
        session.on_action(CopyLink, lambda action: self._copying.start(self._copy(action)))
        session.on_action(CopyText, lambda action: self._copying.start(self._copy(action)))

    def _show_links(self) -> None:
        session = self._session
        if not session.shown.start.number:
            self._show_position(SharePosition())
            return
        offered = list(_links(session.shown))
        if isinstance(session.mode, Reviewing):
            offered.insert(0, _review_link(session.shown))
        links = [(kind, label, session.host.address + str(link)) for kind, label, link in offered]
        session.dialogs.show(views.share(link for link in links if len(link[2]) <= MAX_SHARED_LENGTH))

    def _show_position(self, action: SharePosition) -> None:
        """Show the position as text and as a link, with its hidden cards only if the player asks for them."""
        session, game, own = self._session, self._session.shown, self._session.game
        is_own_deal = bool(game.start.number) and game.start == own.start
        if game.position.is_won:
            self._refuse(_("There are no cards left to share."))
        elif is_own_deal and own.attempt.is_restricted:
            self._refuse(_("A strict game cannot be copied."))
        else:
            whole = game.start.sketch_of(game.position)
            sketch = whole if action.reveals else whole.as_seen()
            if action.reveals and is_own_deal:
                session.mark_helped()
            address = session.host.address + str(Link(game.start.suits, position=sketch))
            would_mark = is_own_deal and not (own.attempt.helped or own.attempt.win)
            session.dialogs.show(
                views.position(
                    address,
                    str(sketch),
                    reveals=action.reveals,
                    can_reveal=sketch != whole,
                    would_mark=would_mark,
                )
            )

    def _refuse(self, reason: str) -> None:
        self._session.dialogs.close()
        self._session.messages.say(reason, Tone.REFUSAL)

    async def _copy(self, action: CopyLink | CopyText) -> None:
        copied = await self._session.host.copy(action.text, action.field)
        if isinstance(action, CopyLink):
            text = _("Link copied.") if copied else _("The link is selected: copy it from there.")
        else:
            text = _("Text copied.") if copied else _("The text is selected: copy it from there.")
        self._session.view.fill(views.SHARE_NOTE, join([text]))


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
