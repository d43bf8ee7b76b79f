"""This module chooses what Share offers, and copies it."""

from spider import Sketch
from spider.game.attempt import Challenge
from spider.game.game import Game
from web.core.feature import Feature
from web.core.modes import Analysing
from web.core.session import Session
from web.features.sharing import views
from web.formats.links import MAX_SHARED_LENGTH, Link
from web.i18n.catalogue import _
from web.tasks import TaskSlot
from web.ui.actions import Command, Copy, Shared, ShowShare
from web.ui.markup import join
from web.ui.state import Tone


class Sharing(Feature):
    """A numbered game is shared by its number and its moves, and any position by its cards."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._copying = TaskSlot()
        session.on_command(Command.SHARE, lambda: self._show(None))
        session.on_action(ShowShare, self._show)
        session.on_action(Copy, lambda action: self._copying.start(self._copy(action.text)))

    def _show(self, page: ShowShare | None) -> None:
        """Show that page, or by default the first that this game has."""
        session, game, own = self._session, self._session.shown, self._session.game
        is_own_deal = bool(game.start.number) and game.start == own.start
        may_reveal = not (is_own_deal and own.attempt.is_restricted)
        reveals = may_reveal and bool(page and page.reveals)
        whole = game.start.sketch_of(game.position)
        seen = whole if game.attempt.open else whole.as_seen()
        offers = self._offers(game, whole if reveals else seen)
        if not offers:
            session.dialogs.close()
            session.messages.say(_("There are no cards left to share."), Tone.REFUSAL)
            return
        subject = page.subject if page and page.subject in offers else next(iter(offers))
        if reveals and is_own_deal and whole != seen:
            session.mark_helped()
        hidden = views.HiddenCards(
            are_included=reveals or whole == seen,
            can_change=may_reveal and whole != seen,
            would_mark=is_own_deal and own.help_would_count,
        )
        session.dialogs.show(views.share(offers, subject, hidden))

    def _offers(self, game: Game, cards: Sketch) -> dict[Shared, views.Offer]:
        """Return everything that can be shared, with the likeliest first."""
        address, offers = self._session.host.address, {}
        if query := self._session.mode.address:
            return {Shared.PUZZLE: views.Offer(address + query)}
        in_analysis, own = isinstance(self._session.mode, Analysing), self._session.game
        is_restricted = own.attempt.is_restricted and game.attempt.key == own.attempt.key
        for subject, link in _links(game, in_analysis=in_analysis, is_restricted=is_restricted).items():
            if len(text := address + str(link)) <= MAX_SHARED_LENGTH:
                offers[subject] = views.Offer(text, result=link.result)
        if not game.position.is_won:
            by_cards = address + str(Link(game.start.suits, position=cards))
            offers.setdefault(Shared.POSITION, views.Offer(by_cards, lists_cards=True))
            offers[Shared.TEXT] = views.Offer(str(cards), lists_cards=True)
        return offers

    async def _copy(self, text: str) -> None:
        copied = await self._session.host.copy(text, views.FIELD)
        outcome = _("Copied.") if copied else _("It is selected, so you can copy it yourself.")
        self._session.view.fill(views.NOTE, join([outcome]))


def _links(game: Game, *, in_analysis: bool, is_restricted: bool) -> dict[Shared, Link]:
    """Return the links that name the game by its number."""
    if not game.start.number:
        return {}
    attempt, links = game.attempt, {}
    link = Link(game.start.suits, game.start.number, open=attempt.open)
    if in_analysis and game.node.end().parent and not is_restricted:
        links[Shared.ANALYSIS] = link._replace(moves=tuple(game.node.end().moves()), review=game.node.depth)
    if (win := attempt.win) and not attempt.helped:
        # The record's figures, whatever has been played since.
        links[Shared.RESULT] = link._replace(daily=attempt.daily, result=Challenge(win.moves, win.seconds))
    links[Shared.GAME] = link._replace(daily=attempt.daily)
    if game.node.parent and not (game.position.is_won or is_restricted):
        links[Shared.POSITION] = link._replace(moves=tuple(game.node.moves()))
    return links
