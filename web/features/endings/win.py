"""This module reacts to a win."""

from web.core.events import Event, MoveMade, PositionChanged, Signal
from web.core.feature import Feature
from web.core.session import Session
from web.i18n.catalogue import _
from web.tasks import TaskSlot
from web.ui.actions import Command
from web.ui.markup import button, primary
from web.ui.state import Notice, Tone

LAST_RUN_SECONDS = 1.0  # for it to reach its space
CELEBRATION_SECONDS = 4.6
_TOPIC = "won"


class Win(Feature):
    """A win is celebrated on the table, and then the win screen opens."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._celebration = TaskSlot()

    def on_event(self, event: Event) -> None:
        session = self._session
        if event is Signal.INTERRUPTED:
            self._celebration.cancel()
            if session.scene.celebrating:
                session.show(session.scene._replace(celebrating=False))
        elif isinstance(event, PositionChanged):
            self._celebration.cancel()
            if not (session.is_playing and session.game.position.is_won):
                session.messages.retract(_TOPIC)
                return
            buttons = [button(_("Result"), Command.RESULT), primary(_("New game"), Command.NEW)]
            session.messages.post(_TOPIC, Notice(_("You won!"), buttons, Tone.ADVICE))
            if isinstance(event, MoveMade):
                if session.settings.pace and session.host.wants_motion:
                    self._celebration.call_later(LAST_RUN_SECONDS * session.settings.pace, self._celebrate)
                else:
                    self._show_result()

    def _celebrate(self) -> None:
        """Start the celebration.

        The win screen waits until it is over, and the message line offers it meanwhile.
        """
        self._session.show(self._session.scene._replace(celebrating=True))
        self._celebration.call_later(CELEBRATION_SECONDS, self._show_result)

    def _show_result(self) -> None:
        self._session.dispatch(Command.RESULT)
