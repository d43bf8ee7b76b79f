"""The service worker, updates, installing, and asking the browser to keep our storage."""

import asyncio
from contextlib import suppress

import js
from pyodide.ffi import JsException

from spider import Position
from web.features.app import App, Change, Needs
from web.page.dom import Element, Errand, Event, app_file, document, listen
from web.page.status import Notice, Rank
from web.screens.markup import button
from web.words import screens as words

REGISTER_DELAY_SECONDS = 0.5  # The first deal has the network to itself.


class Offline:
    def __init__(self, app: App) -> None:
        self._app = app
        self._registration: Element = None
        self._asked_to_persist = self._updating = False
        self._registering, self._checking, self._asking = Errand(), Errand(), Errand()
        app.action("update", self._update)
        app.action("reload", lambda _: js.location.reload(), Needs.NOTHING)
        app.action("install", self._install)
        app.on_change.append(self._changed)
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
            listen(workers, "controllerchange", lambda _: self._updating and js.location.reload())
            listen(document, "visibilitychange", lambda _: self._checking.start(self._check()))
            self._follow_download(None)
            if workers.controller:
                # Naming a file of this version lets that version's worker drop older caches.
                workers.controller.postMessage(app_file("boot.js").removeprefix("./"))

    async def _check(self) -> None:
        """An installed app may stay open for weeks, with no navigation to make the browser look."""
        if not document.hidden and js.navigator.onLine:
            with suppress(JsException):
                await self._registration.update()

    def _follow_download(self, _: Event) -> None:
        if installing := self._registration.installing:
            listen(installing, "statechange", lambda _: self._offer_update())
        self._offer_update()

    def _offer_update(self) -> None:
        if self._registration.waiting and js.navigator.serviceWorker.controller:
            offers = [
                button(words.UPDATE, "update", class_="primary"),
                button(words.LATER, "dismiss", "update"),
            ]
            self._app.status.post("update", Notice(words.UPDATE_READY, offers, rank=Rank.ASIDE))

    def _update(self, _: str) -> None:
        self._updating = True
        if waiting := self._registration.waiting:
            waiting.postMessage("take-over")
        else:  # Another tab has agreed already.
            js.location.reload()

    def _install(self, _: str) -> None:
        self._app.dialog.close()
        self._app.status.retract("install")
        if prompt := getattr(js, "installPrompt", None):
            js.window.installPrompt = None
            prompt.prompt()

    def _changed(self, change: Change, _: Position) -> None:
        # Asked once there is something to keep, as Firefox puts the question to the player.
        if change is Change.PLAYED and not self._asked_to_persist:
            self._asked_to_persist = True
            self._asking.start(self._persist())
        if change is Change.PLAYED and self._app.game.position.is_won:
            self._offer_install()

    def _offer_install(self) -> None:
        """Once, and only to someone who has liked the game enough to win it. The menu always has it."""
        if getattr(js, "installPrompt", None) and not self._app.settings.install_offered:
            self._app.configure(install_offered=True)
            offers = [
                button(words.INSTALL, "install", class_="primary"),
                button(words.NO_THANKS, "dismiss", "install"),
            ]
            self._app.status.post("install", Notice(words.INSTALL_OFFER, offers, rank=Rank.ASIDE))

    async def _persist(self) -> None:
        with suppress(JsException, AttributeError):
            await js.navigator.storage.persist()
