"""Once the stock is spent: announces a dead end, or offers to finish a game that is as good as won."""

import asyncio

from solver.proof import proves
from spider import Move, Position, parse_moves
from web.features.app import App, Change, Needs
from web.features.hints import fair_hint
from web.model import efforts
from web.page.dom import Errand
from web.page.solver_client import Priority
from web.page.status import Notice
from web.screens.markup import button
from web.words import advice, shell

FINISH_STEP_SECONDS = 0.22
_TOPIC = "ending"


class Endings:
    def __init__(self, app: App) -> None:
        self._app = app
        self._finish: tuple[Move, ...] = ()
        self._examining, self._finishing = Errand(), Errand()
        app.action("finish", lambda _: self._finishing.start(self._play_out()), Needs.OWN_GAME)
        app.on_change.append(self._changed)
        app.on_interrupt.append(self._stop_finishing)

    def _changed(self, change: Change, _: Position) -> None:
        if change is not Change.PLAYED:
            self._finishing.cancel()
        self._reconsider()

    def _reconsider(self) -> None:
        app, position = self._app, self._app.game.position
        self._examining.cancel()
        if position.stock or position.is_won or app.replay or self._finishing.running:
            app.status.retract(_TOPIC)
        elif not position.face_down and self._still_finishes(position):
            self._offer_finish()
        else:
            self._finish = ()
            app.status.retract(_TOPIC)
            self._examining.start(self._examine(position))

    def _still_finishes(self, position: Position) -> bool:
        """Whether the line found before serves here too, as it is or less the move just made."""
        line = next((line for line in (self._finish, self._finish[1:]) if proves(position, line)), ())
        self._finish = line
        return bool(line)

    async def _examine(self, position: Position) -> None:
        if not position.face_down and await self._find_finish(position):
            self._offer_finish()
        elif (await fair_hint(self._app, position, Priority.WAITED_FOR))[0] is None:
            offers = [
                button(shell.UNDO, "undo"),
                button(advice.TAKE_BACK, "take-back", class_="primary"),
                button(shell.RESTART, "restart"),
                button(shell.NEW, "new-dialog"),
            ]
            self._app.status.post(_TOPIC, Notice(advice.DEAD_END, offers))

    async def _find_finish(self, position: Position) -> bool:
        ask, text = self._app.solver.ask, str(position)
        answer = await ask("solve", Priority.WAITED_FOR, position=text, effort=efforts.PROBE)
        if answer["verdict"] == "won":
            seconds = efforts.FINISH_SHORTEN_SECONDS
            answer = await ask(
                "shorten", Priority.WAITED_FOR, position=text, moves=answer["moves"], seconds=seconds
            )
        self._finish = parse_moves(answer["moves"])
        return self._still_finishes(position)

    def _offer_finish(self) -> None:
        offer = button(advice.FINISH, "finish", class_="primary")
        self._app.status.post(_TOPIC, Notice(advice.CAN_FINISH, [offer], "advice"))

    async def _play_out(self) -> None:
        while self._finish:
            move, self._finish = self._finish[0], self._finish[1:]
            self._app.play(move)
            await asyncio.sleep(FINISH_STEP_SECONDS)

    def _stop_finishing(self) -> None:
        if self._finishing.running:
            self._finishing.cancel()
            self._reconsider()
