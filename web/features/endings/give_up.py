"""This module handles Give up."""

from web.core.events import Event, PositionChanged
from web.core.feature import Feature
from web.core.modes import PLAYING
from web.core.session import Session
from web.features.dealing.controller import Dealer, continuation
from web.features.endings import views
from web.i18n.catalogue import _
from web.ui.actions import Command, ReviewGame
from web.ui.markup import button, primary
from web.ui.state import Notice

_TOPIC = "given-up"


class GivingUp(Feature):
    """A game that is given up is recorded as lost, and its review opens."""

    def __init__(self, session: Session, dealer: Dealer) -> None:
        super().__init__(session)
        self._continuation_key = ""  # the attempt that goes on from the game given up
        session.on_command(Command.GIVE_UP, lambda: dealer.start(self._give_up()), PLAYING)

    def on_event(self, event: Event) -> None:
        session = self._session
        if not isinstance(event, PositionChanged):
            return
        attempt = session.game.attempt
        if session.is_playing and attempt.key == self._continuation_key and not attempt.played:
            text = _("You gave up this game. Playing on counts as help.")
            buttons = [button(_("Review"), Command.REVIEW), primary(_("New game"), Command.NEW)]
            session.messages.post(_TOPIC, Notice(text, buttons))
        else:
            session.messages.retract(_TOPIC)

    async def _give_up(self) -> None:
        session, game = self._session, self._session.game
        if game.attempt.under_way and await session.dialogs.confirm(views.confirm_giving_up()):
            # A move would take the lost game up again, so the table goes on with another attempt.
            next_attempt = continuation(game, game.node.moves())
            self._continuation_key = next_attempt.attempt.key
            session.open(next_attempt)
            session.data.give_up(game.attempt.key)
            session.dispatch(ReviewGame(game.attempt.key))
