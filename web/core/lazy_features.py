"""This module loads the features that a player does not need in order to start playing."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from web.core.events import Event, GameOpened
from web.core.feature import Feature
from web.core.session import Session, raise_unhandled
from web.i18n import problems
from web.tasks import TaskSlot
from web.ui.actions import Action

FeatureGroup = Callable[[], Iterable[Feature]]  # imports some features and creates them


class LazyFeatures(Feature):
    """The lazy pack is downloaded once a game is on the table, and its features are imported on demand.

    When an action has no handler, the groups are added one after another until it has one.
    """

    def __init__(self, session: Session, *groups: FeatureGroup) -> None:
        super().__init__(session)
        self._groups = list(groups)
        self._downloading = TaskSlot()
        self._waiting: Action | None = None
        session.on_unhandled = self._load_handler

    def on_event(self, event: Event) -> None:
        if isinstance(event, GameOpened) and not self._session.host.has_lazy_pack:
            self._start_download()

    def _load_handler(self, action: Action) -> bool:
        session = self._session
        if not session.host.has_lazy_pack:
            self._waiting = action
            self._start_download()
            return True
        if not self._groups:
            raise_unhandled(action)
        if not session.mode.game:  # Every lazy feature needs one.
            return False
        session.add_listeners(*self._groups[0]())
        del self._groups[0]
        return session.dispatch(action)

    def _start_download(self) -> None:
        if not self._downloading.running:
            self._downloading.start(self._download())

    async def _download(self) -> None:
        session = self._session
        with suppress(OSError):  # The next action that needs the pack tries again.
            await session.host.load_lazy_pack()
        action, self._waiting = self._waiting, None
        if action and session.host.has_lazy_pack:
            session.dispatch(action)
        elif action:
            session.dialogs.close()
            session.messages.warn("error", problems.not_downloaded())
