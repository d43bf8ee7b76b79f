"""This module warns the player before any finished game is removed to make room."""

from web.core.events import Event, MoveMade, Signal
from web.core.feature import Feature
from web.core.session import Session
from web.i18n.catalogue import _
from web.storage.device_store import Prompt
from web.ui.actions import Command, Dismiss
from web.ui.markup import button, primary
from web.ui.state import Importance, Notice

_TOPIC = "low-room"


class LowRoomWarning(Feature):
    """Finished games may be removed only once the player has had this warning, and has played on or left."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._has_warned = False

    def on_event(self, event: Event) -> None:
        session = self._session
        if event is Signal.STORAGE_LOW and not self._has_warned:
            self._has_warned = True
            text = _(
                "Storage is nearly full, so the moves of your oldest finished games will be removed as you"
                " play on. Your records stay. Export first to keep everything."
            )
            buttons = [button(_("OK"), Dismiss(_TOPIC)), primary(_("Export"), Command.EXPORT)]
            session.messages.post(_TOPIC, Notice(text, buttons, importance=Importance.HIGH))
        elif self._has_warned and (isinstance(event, MoveMade) or event is Signal.PAGE_HIDDEN):
            session.device.note_shown(Prompt.STORAGE_FULL)
