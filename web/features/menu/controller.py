"""This module opens the menu and the pause screen."""

from web.core.events import Event, Signal
from web.core.feature import Feature
from web.core.modes import Practising
from web.core.session import Session
from web.features.menu import views
from web.table.cues import CueKind
from web.ui.actions import Command


class Menu(Feature):
    """The menu lists the other features, each of which handles its own button."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.on_command(Command.MENU, self._show)
        session.on_command(Command.PAUSE, lambda: session.dialogs.show(views.pause()))

    def on_event(self, event: Event) -> None:
        if event is Signal.SETTINGS_CHANGED and self._session.dialogs.showing == views.NAME:
            self._show()

    def _show(self) -> None:
        session, game = self._session, self._session.game
        can_give_up = session.is_playing and game.attempt.under_way
        kinds = {cue.kind for cue in session.scene.cues}
        shows_moves = not kinds.isdisjoint((CueKind.USEFUL, CueKind.USEFUL_IN_SUIT))
        session.dialogs.show(
            views.menu(
                has_sound=session.settings.sound,
                shows_moves=shows_moves,
                can_install=session.host.can_install,
                can_give_up=can_give_up,
                in_exercise=isinstance(session.mode, Practising),
            )
        )
