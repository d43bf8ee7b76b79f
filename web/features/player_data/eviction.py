"""This module asks the browser not to delete the player's data."""

from web.core.events import Event, GameOpened, MoveMade, PositionChanged, Signal
from web.core.feature import Feature
from web.core.ports import BrowserKind
from web.core.session import Session
from web.i18n.catalogue import _
from web.storage.device_store import Prompt
from web.tasks import TaskSlot
from web.ui.actions import Command, Dismiss
from web.ui.markup import button, primary
from web.ui.state import Notice

TOPIC = "eviction"


def warning(browser_kind: BrowserKind) -> str:
    if browser_kind is BrowserKind.SAFARI:
        return _("Safari deletes your games and records after a week without a visit.")
    return _("This browser may delete your games and records when it is short of room.")


class EvictionWarning(Feature):
    """If the browser may delete it anyway, the player is warned once, between two games."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._asking = TaskSlot()
        self._is_persistent: bool | None = None
        self._has_asked = False

    def on_event(self, event: Event) -> None:
        session = self._session
        if isinstance(event, GameOpened):
            session.messages.retract(TOPIC)
            self._offer_import()
            if event.dealt:  # The game before is given up only once this one has opened.
                session.view.after_frame(self._warn_if_last_game_ended)
        elif event is Signal.DIALOG_DISMISSED and session.is_playing and session.game.attempt.ending:
            self._warn()
        elif isinstance(event, PositionChanged) and not session.is_playing:
            session.messages.retract(TOPIC)  # The editor and the analysis need the message line.
        elif isinstance(event, MoveMade):
            session.messages.retract(TOPIC)
            if not self._has_asked:  # Not before there is something to keep, as Firefox asks the player.
                self._has_asked = True
                self._asking.start(self._ask())

    async def _ask(self) -> None:
        device = self._session.device
        may_prompt = not device.has_shown(Prompt.PERSISTENCE)
        device.note_shown(Prompt.PERSISTENCE)
        self._is_persistent = await self._session.host.persist_storage(may_prompt=may_prompt)

    def _post(self, text: str, offer: str, command: Command) -> None:
        self._session.device.note_shown(Prompt.BROWSER_MAY_DELETE)
        buttons = [button(_("Not now"), Dismiss(TOPIC)), primary(offer, command)]
        if self._session.game.attempt.ending:  # This notice covers the one that leads on.
            buttons.append(button(_("New game"), Command.NEW))
        self._session.messages.post(TOPIC, Notice(text, buttons))

    def _warn_if_last_game_ended(self) -> None:
        session = self._session
        last = next(filter(None, map(session.games.find, session.device.last_played()[1:2])), None)
        if last and last.attempt.ending and session.is_playing:
            self._warn()

    def _warn(self) -> None:
        if self._is_persistent is False and not self._session.device.has_shown(Prompt.BROWSER_MAY_DELETE):
            self._post(warning(self._session.host.browser_kind), _("Protect them"), Command.PROTECT_DATA)

    def _offer_import(self) -> None:
        """Offer an import in a new home-screen app, which starts with empty storage of its own."""
        session = self._session
        if session.host.browser_kind is BrowserKind.HOME_SCREEN and not session.device.has_shown(
            Prompt.BROWSER_MAY_DELETE
        ):
            text = _("If you have played in Safari, export your records there and import them here.")
            self._post(text, _("Your data"), Command.DATA)
