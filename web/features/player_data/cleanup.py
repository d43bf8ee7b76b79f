"""This module schedules the cleaning up of storage."""

from web.core.events import Event, GameOpened
from web.core.feature import Feature
from web.core.session import Session
from web.tasks import TaskSlot

QUIET_SECONDS = 2


class StorageCleanup(Feature):
    """Storage is cleaned up a moment after each game is opened, when it delays nothing."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._timer = TaskSlot()

    def on_event(self, event: Event) -> None:
        if isinstance(event, GameOpened):
            self._timer.call_later(QUIET_SECONDS, self._clean_up)

    def _clean_up(self) -> None:
        self._session.data.clean_up()
        self._session.follow_other_tabs()
