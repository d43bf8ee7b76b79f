"""This module handles Give up."""

from web.core.events import Event, PositionChanged, Signal
from web.core.feature import Feature
from web.core.modes import PLAYING
from web.core.session import Session
from web.features.dealing.controller import Dealer
from web.features.endings import views
from web.i18n.catalogue import _
from web.ui.actions import Command, ReviewGame
from web.ui.markup import button, primary
from web.ui.state import Notice

_TOPIC = "given-up"


class GivingUp(Feature):
    """A game that is given up is recorded as lost, and its review opens.

    It stays on the table. The next move, if there is one, is made in a continuation of it.
    """

    def __init__(self, session: Session, dealer: Dealer) -> None:
        super().__init__(session)
        self._is_posted = False
        session.on_command(Command.GIVE_UP, lambda: dealer.start(self._give_up()), PLAYING)

    def on_event(self, event: Event) -> None:
        session = self._session
        if not (isinstance(event, PositionChanged) or event is Signal.GAME_CHANGED):
            return
        is_lost = session.is_playing and session.game.attempt.is_lost
        if not is_lost:
            session.messages.retract(_TOPIC)
        elif isinstance(event, PositionChanged) or not self._is_posted:
            text = _("You gave up this game. You can play on, but that sets no records.")
            buttons = [button(_("Review"), Command.REVIEW), primary(_("New game"), Command.NEW)]
            session.messages.post(_TOPIC, Notice(text, buttons))
        self._is_posted = is_lost

    async def _give_up(self) -> None:
        session, game = self._session, self._session.game
        question = views.confirm_giving_up(sets_records=game.sets_records)
        if game.attempt.under_way and await session.dialogs.confirm(question):
            game.give_up(session.data.ending_time(game.start.suits), resigned=True)
            session.data.save(game)
            session.game_changed()
            session.dispatch(ReviewGame())
