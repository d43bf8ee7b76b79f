"""This module shows the Language page of Settings."""

from web.core.events import Event, Signal
from web.core.feature import Feature
from web.core.session import Session
from web.features.language import views
from web.ui.actions import Command


class LanguageDialog(Feature):
    """The page is drawn again in each language that is chosen."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.on_command(Command.LANGUAGE, self._show)

    def on_event(self, event: Event) -> None:
        if event is Signal.SETTINGS_CHANGED and self._session.dialogs.showing == Command.LANGUAGE:
            self._show()

    def _show(self) -> None:
        session, locale = self._session, self._session.locale
        session.dialogs.show(
            views.languages(locale.names, locale.language.tag, bool(session.settings.language))
        )
