"""This module switches the page's language."""

from spider.errors import quoted
from web.core.events import Event, Signal
from web.core.feature import Feature
from web.core.session import Session
from web.i18n import catalogue, names
from web.i18n.catalogue import _
from web.tasks import TaskSlot
from web.ui.actions import ChooseLanguage, Command
from web.ui.state import Tone


class Languages(Feature):
    """A change of language translates what is on screen again, and leaves the game as it is."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._locale = session.locale
        self._followed = session.settings.language
        self._switching = TaskSlot()
        session.on_action(ChooseLanguage, lambda choice: self._switching.start(self._choose(choice.tag)))
        if asked := self._locale.unknown:
            text = _("The link asks for the language {text}, but the game has only {languages}.")
            tags = names.listed(list(self._locale.names))
            session.messages.warn("language", text.format(text=quoted(asked), languages=tags))

    def on_event(self, event: Event) -> None:
        """Follow the setting when another tab or an import changes it."""
        if event is Signal.SETTINGS_CHANGED and (choice := self._session.settings.language) != self._followed:
            self._followed = choice
            self._switching.start(self._switch(choice))

    async def _choose(self, choice: str) -> None:
        """Switch to a language, and store the choice once its words have arrived, so that no visit starts
        without them.
        """
        if await self._switch(choice):
            self._followed = choice
            self._session.change_settings(language=choice)
            self._session.messages.retract("language")
        elif self._session.dialogs.showing == Command.LANGUAGE:
            self._session.dialogs.close()

    async def _switch(self, choice: str) -> bool:
        session = self._session
        try:
            await self._locale.switch(choice)
        except OSError:
            text = _("That language could not be loaded. Check your connection and try again.")
            session.messages.say(text, Tone.REFUSAL)
            return False
        catalogue.use(self._locale.language)
        session.view.retranslate()
        session.messages.retranslate()
        session.emit(Signal.SETTINGS_CHANGED)
        return True
