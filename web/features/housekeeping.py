"""Keeps this tab in step with storage."""

import js

from web.features.app import App
from web.model.library import GAME, SETTINGS
from web.model.store import PREFIX
from web.page.dom import Event, document, listen


def install(app: App) -> None:
    def stored_elsewhere(event: Event) -> None:
        if event.key == PREFIX + SETTINGS:
            app.apply(app.library.settings(app.settings))
        elif app.ready and event.key == PREFIX + GAME + app.game.attempt:
            app.catch_up()

    def shown_or_hidden(event: Event) -> None:
        if app.ready and (document.hidden or event.type == "pagehide"):
            app.save_quietly()
        else:
            app.catch_up()  # A frozen tab hears no storage events.

    listen(js.window, "storage", stored_elsewhere)
    listen(js.window, "pagehide pageshow visibilitychange", shown_or_hidden)
    app.dialog.on_toggle.append(lambda: app.save_quietly() if app.ready else None)
