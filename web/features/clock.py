"""The clock runs while the player can see the cards and has a game to finish."""

import time

from spider.game import Game
from web.features.app import App
from web.features.figures import Figures
from web.page.dom import Timer, document, listen


class Clock:
    def __init__(self, app: App, figures: Figures) -> None:
        self._app = app
        self._figures = figures
        self._timing: Game | None = None
        self._since = 0.0
        self._ticking = Timer()
        app.before_save.append(self._charge)
        app.on_change.append(lambda *_: self._reconsider())
        app.dialog.on_toggle.append(self._reconsider)
        listen(document, "visibilitychange", lambda _: self._reconsider())

    def _charge(self) -> None:
        now = time.monotonic()
        if self._timing:
            self._timing.seconds += now - self._since
        self._since = now

    def _reconsider(self) -> None:
        app = self._app
        paused = (
            not app.ready or app.replay or app.dialog.is_open or document.hidden or app.game.position.is_won
        )
        game = None if paused else app.game
        if game is self._timing:
            return
        if not (self._timing and self._timing.position.is_won):  # A win's time is that of its last move.
            self._charge()
        self._timing, self._since = game, time.monotonic()
        if game:
            self._tick(game)
        else:
            self._ticking.cancel()

    def _tick(self, game: Game) -> None:
        self._charge()
        self._figures.show_time()
        self._ticking.after(1.005 - game.seconds % 1, lambda: self._tick(game))
