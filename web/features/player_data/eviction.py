"""This module asks the browser not to delete the player's data."""

from web.core.events import Event, GameOpened, MoveMade
from web.core.feature import Feature
from web.core.ports import BrowserKind
from web.core.session import Session
from web.features.player_data import eviction_views
from web.i18n.catalogue import _
from web.storage.device_store import Prompt
from web.tasks import TaskSlot
from web.ui.actions import Command, Dismiss
from web.ui.markup import button, primary
from web.ui.state import Importance, Notice

MOVES_BEFORE_WARNING = 20
_TOPIC = "eviction"


class EvictionWarning(Feature):
    """If the browser may delete it anyway, the player is warned once and told what they can do."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._asking = TaskSlot()
        self._is_persistent: bool | None = None
        self._has_asked = False
        session.on_command(Command.PROTECT_DATA, self._explain)

    def on_event(self, event: Event) -> None:
        if isinstance(event, GameOpened):
            self._offer_import()
        elif isinstance(event, MoveMade) and self._session.is_playing:
            if not self._has_asked:  # Not before there is something to keep, as Firefox asks the player.
                self._has_asked = True
                self._asking.start(self._ask())
            # Safari deletes it within days. Other browsers do so only when the device is short of room.
            is_at_risk = (
                self._session.host.browser_kind is BrowserKind.SAFARI
                and event.node.depth >= MOVES_BEFORE_WARNING
            )
            if self._is_persistent is False and (is_at_risk or event.node.position.is_won):
                self._warn()

    async def _ask(self) -> None:
        device = self._session.device
        may_prompt = not device.has_shown(Prompt.PERSISTENCE)
        device.note_shown(Prompt.PERSISTENCE)
        self._is_persistent = await self._session.host.persist_storage(may_prompt=may_prompt)

    def _post(self, text: str, offer: str, command: Command) -> None:
        self._session.device.note_shown(Prompt.BROWSER_MAY_DELETE)
        buttons = [button(_("Not now"), Dismiss(_TOPIC)), primary(offer, command)]
        self._session.messages.post(_TOPIC, Notice(text, buttons, importance=Importance.LOW))

    def _warn(self) -> None:
        if not self._session.device.has_shown(Prompt.BROWSER_MAY_DELETE):
            self._post(
                eviction_views.warning(self._session.host.browser_kind), _("Keep them"), Command.PROTECT_DATA
            )

    def _offer_import(self) -> None:
        """Offer an import in a new home-screen app, which starts with empty storage of its own."""
        session = self._session
        if session.host.browser_kind is BrowserKind.HOME_SCREEN and not session.device.has_shown(
            Prompt.BROWSER_MAY_DELETE
        ):
            text = _("Played in Safari before? Export your records there, and import them here.")
            self._post(text, _("Your data"), Command.DATA)

    def _explain(self) -> None:
        host = self._session.host
        self._session.messages.retract(_TOPIC)
        self._session.dialogs.show(eviction_views.advice(host.browser_kind, can_install=host.can_install))
