"""Undo, Redo and Restart."""

from web.features.app import App
from web.words import table as words


def install(app: App) -> None:
    def undo(_: str) -> None:
        if app.shown.history.can_undo:
            app.seek(app.shown.history.cursor - 1)
        else:
            app.status.say(words.NOTHING_TO_UNDO)

    def redo(_: str) -> None:
        if app.shown.history.can_redo:
            app.seek(app.shown.history.cursor + 1)
        else:
            app.status.say(words.NOTHING_TO_REDO)

    def restart(_: str) -> None:
        app.dialog.close()
        if app.shown.history.can_undo:
            app.seek(0)
            app.status.say(words.RESTARTED)

    app.action("undo", undo)
    app.action("redo", redo)
    app.action("restart", restart)
