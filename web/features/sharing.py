"""Links to the game, the position or the result."""

import js
from pyodide.ffi import JsException

from web.features.app import App
from web.model.links import MAX_SHARED_LENGTH, Link
from web.page.dom import Errand, by_id
from web.screens import menus
from web.words import screens as words


def install(app: App) -> None:
    copying = Errand()

    def show(_: str) -> None:
        game = app.shown
        link = Link(game.suits, game.number, daily=game.daily)
        links = {"game": link}
        if game.position.is_won and not app.replay and not game.helped:
            links = {"result": link._replace(result=(game.history.cursor, int(game.seconds)))} | links
        elif game.history.can_undo and not game.position.is_won:
            links["position"] = link._replace(moves=tuple(game.history.played), daily="")
        site = js.location.origin + js.location.pathname
        addresses = {kind: site + str(link) for kind, link in links.items()}
        app.dialog.show(
            menus.share({kind: url for kind, url in addresses.items() if len(url) <= MAX_SHARED_LENGTH})
        )

    async def copy(kind: str) -> None:
        field, note = by_id(f"link-{kind}"), by_id("share-note")
        field.select()
        try:
            await js.navigator.clipboard.writeText(field.value)
            note.textContent = words.COPIED
        except (JsException, AttributeError):  # The clipboard can be refused, or absent.
            note.textContent = words.COPY_BY_HAND

    app.action("share", show)
    app.action("copy", lambda kind: copying.start(copy(kind)))
