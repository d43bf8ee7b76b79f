"""This module talks to the service worker and the browser's install prompt."""

import asyncio
from contextlib import suppress

import js
from pyodide.ffi import JsException

from web.browser.dom import Element, Event, app_file, document, listen
from web.core import events
from web.core.feature import Feature
from web.core.modes import ALWAYS
from web.core.session import Session
from web.i18n.catalogue import _
from web.storage.device_store import Prompt
from web.tasks import TaskSlot
from web.ui.actions import Command, Dismiss
from web.ui.markup import button, primary
from web.ui.state import Importance, Notice

REGISTER_DELAY_SECONDS = 0.5  # The first deal has the network to itself.
UPDATE_SECONDS = 5


class Offline(Feature):
    """A new version waits until the player agrees to it, or until their next visit."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._registration: Element = None
        self._updating = TaskSlot()
        self._registering, self._checking = TaskSlot(), TaskSlot()
        session.on_command(Command.UPDATE, self._update)
        session.on_command(Command.RELOAD, lambda: js.location.reload(), ALWAYS)
        session.on_command(Command.INSTALL, self._install)
        if hasattr(js.navigator, "serviceWorker"):
            self._registering.start(self._register())

    async def _register(self) -> None:
        await asyncio.sleep(REGISTER_DELAY_SECONDS)
        with suppress(JsException):  # Where storage is blocked, so are service workers.
            workers = js.navigator.serviceWorker
            self._registration = await workers.register("sw.js")
            if not self._registration:
                return
            listen(self._registration, "updatefound", self._follow_download)
            listen(workers, "controllerchange", lambda _: self._updating.running and js.location.reload())
            listen(document, "visibilitychange", lambda _: self._checking.start(self._check()))
            self._follow_download(None)
            if workers.controller:
                # Naming a file of this version has its worker repair its cache, and drop older ones.
                workers.controller.postMessage(app_file("boot.js").removeprefix("./"))

    async def _check(self) -> None:
        """Look for a new version, since an installed app may stay open for weeks."""
        if not document.hidden and js.navigator.onLine:
            with suppress(JsException):
                await self._registration.update()

    def _follow_download(self, _: Event) -> None:
        if installing := self._registration.installing:
            listen(installing, "statechange", lambda _: self._offer_update())
        self._offer_update()

    def _offer_update(self) -> None:
        if (
            self._registration.waiting
            and not self._updating.running
            and js.navigator.serviceWorker.controller
        ):
            buttons = [primary(_("Update"), Command.UPDATE), button(_("Later"), Dismiss("update"))]
            text = _("A new version is ready. Your game will carry over.")
            self._session.messages.post("update", Notice(text, buttons, importance=Importance.LOW))

    def _update(self) -> None:
        self._session.messages.post("update", Notice(_("Updating…"), importance=Importance.HIGH, busy=True))
        self._updating.call_later(UPDATE_SECONDS, self._put_off_update)
        if waiting := self._registration.waiting:
            waiting.postMessage("take-over")
        else:  # Another tab has agreed already.
            js.location.reload()

    def _put_off_update(self) -> None:
        """Give up waiting for the update.

        From now on nothing reloads the page, even if it arrives after all.
        """
        text = _("The update is held up, perhaps by another tab. It will come on your next visit.")
        self._session.messages.post("update", Notice(text, [button(_("OK"), Dismiss("update"))]))

    def _install(self) -> None:
        self._session.dialogs.close()
        self._session.messages.retract("install")
        if prompt := getattr(js, "installPrompt", None):
            js.window.installPrompt = None
            prompt.prompt()

    def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.MoveMade) and event.node.position.is_won:
            self._offer_install()

    def _offer_install(self) -> None:
        """Offer to install the app, once, to someone who has liked the game enough to win it."""
        if self._session.host.can_install and not self._session.device.has_shown(Prompt.INSTALL):
            self._session.device.note_shown(Prompt.INSTALL)
            buttons = [
                primary(_("Install the app"), Command.INSTALL),
                button(_("No thanks"), Dismiss("install")),
            ]
            text = _("Would you like to install Spider? It then opens in its own window, and works offline.")
            self._session.messages.post("install", Notice(text, buttons, importance=Importance.LOW))
