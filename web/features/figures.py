"""The figures, the buttons' states, the address and the start-up preview: all that mirrors the game."""

import js

from spider import Position
from spider.position import RUNS_TO_WIN
from spider.records import score
from web.features.app import App, Change
from web.model.links import Link
from web.page.dom import Timer, by_id, set_attribute
from web.page.preview import keep_preview
from web.words import shell
from web.words import table as words

PREVIEW_DELAY_SECONDS = 0.25  # off the path from input to picture


class Figures:
    def __init__(self, app: App) -> None:
        self._app = app
        self._texts: dict[str, str] = {}
        self._able: dict[str, bool] = {}
        self._previewing = Timer()
        app.on_change.append(self._changed)
        app.on_settings.append(self._preview)

    def show_time(self) -> None:
        self._show({"time": words.duration(self._app.shown.seconds)})

    def _show(self, texts: dict[str, str]) -> None:
        for name, text in texts.items():
            if self._texts.get(name) != text:
                self._texts[name] = by_id(name).textContent = text

    def _changed(self, change: Change, _: Position) -> None:
        game = self._app.shown
        history, runs = game.history, game.position.runs_finished
        self._show(
            {
                "game-label": shell.DAILY if game.daily else shell.GAME,
                "game-number": str(game.number),
                "suits": str(game.suits),
                "moves": str(history.cursor),
                "runs": f"{runs}/{RUNS_TO_WIN}",
                "score": str(score(history.cursor, runs)),
            }
        )
        self.show_time()
        for name, able in (
            ("undo", history.can_undo),
            ("restart", history.can_undo),
            ("redo", history.can_redo),
        ):
            if self._able.get(name) != able:
                self._able[name] = able
                set_attribute(by_id(name), "aria-disabled", not able)
        if change in (Change.DEALT, Change.RESUMED):
            js.history.replaceState(None, "", self._link())
        self._previewing.after(PREVIEW_DELAY_SECONDS, self._preview)

    def _link(self) -> str:
        return str(Link(self._app.game.suits, self._app.game.number))

    def _preview(self) -> None:
        app = self._app
        if app.ready and not app.replay:
            keep_preview(app.board, app.settings.look, self._link(), self._texts)
