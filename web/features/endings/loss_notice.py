"""This module tells the player that the game on the table has been given up."""

from web.core.events import Event, PositionChanged, Signal
from web.core.feature import Feature
from web.core.session import Session
from web.i18n.catalogue import _
from web.ui.actions import Command
from web.ui.markup import button, primary
from web.ui.state import Notice

_TOPIC = "given-up"


class LossNotice(Feature):
    """A lost game stays on the table. The next move, if there is one, is made in a continuation of it."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._is_posted = False

    def on_event(self, event: Event) -> None:
        session = self._session
        if not (isinstance(event, PositionChanged) or event is Signal.GAME_CHANGED):
            return
        is_lost = session.is_playing and session.game.attempt.is_lost
        if not is_lost:
            session.messages.retract(_TOPIC)
        elif isinstance(event, PositionChanged) or not self._is_posted:
            text = _("You gave up this game. You can play on, but that sets no records.")
            buttons = [button(_("Analyse"), Command.REVIEW), primary(_("New game"), Command.NEW)]
            session.messages.post(_TOPIC, Notice(text, buttons))
        self._is_posted = is_lost
