"""The Hint button. The worker is handed the position, and the hint only what the player can see of it."""

from spider import Move, Position, parse_move
from web.features.app import App, Needs
from web.page.dom import Errand, Timer
from web.page.solver_client import Priority
from web.words import advice

PATIENCE_SECONDS = 0.4  # before saying that it is thinking


async def fair_hint(app: App, position: Position, priority: Priority) -> tuple[Move | None, str]:
    """The move, and the name of its reason."""
    answer = await app.solver.ask("hint", priority, position=str(position))
    return answer["move"] and parse_move(answer["move"]), answer["reason"]


class Hints:
    def __init__(self, app: App) -> None:
        self._app = app
        self._asking, self._waiting = Errand(), Timer()
        app.action("hint", self._ask, Needs.OWN_GAME)
        app.on_change.append(lambda *_: self._asking.cancel())

    def _ask(self, _: str) -> None:
        self._app.act("put-down")
        self._app.act("stop-coach")
        self._asking.start(self._hint())

    async def _hint(self) -> None:
        app, position = self._app, self._app.game.position
        if position.is_won:
            app.status.say(advice.WON_ALREADY)
            return
        self._waiting.after(PATIENCE_SECONDS, lambda: app.status.say(advice.THINKING))
        try:
            move, reason = await fair_hint(app, position, Priority.INSTANT)
        finally:
            self._waiting.cancel()
        app.marks.suggest(move)
        app.status.say(advice.hint(position, move, reason), "advice")
