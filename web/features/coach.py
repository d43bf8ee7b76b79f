"""The solver's help. It sees every card, so using it marks the game."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from spider import Position, format_moves, parse_moves
from web.features.app import App, Change, Needs
from web.features.watching import Watching
from web.model import efforts
from web.model.guide import Guide
from web.page.dom import Errand, by_id
from web.page.solver_client import Priority
from web.page.status import Notice, Rank
from web.screens import coaching
from web.screens.markup import Markup, button
from web.words import advice

_TOPIC = "coach"

Service = Callable[[int], Coroutine[Any, Any, None]]  # given the effort to spend


class Coach:
    def __init__(self, app: App, watching: Watching) -> None:
        self._app, self._watching = app, watching
        self._guides: dict[str, Guide] = {}
        self._helping, self._judging = Errand(), Errand()
        self._services: dict[str, Service] = {
            "winnable": self._winnable,
            "winning-move": self._winning_move,
            "take-back": self._take_back,
            "watch-here": self._watch_from_here,
            "watch-deal": self._watch_from_deal,
        }
        for name in self._services:
            app.action(name, partial(self._request, name), Needs.OWN_GAME)
        app.action("coach", self._open)
        app.action("play-winning-move", self._play_winning_move, Needs.OWN_GAME)
        app.action("stop-coach", lambda _: self._stop())
        app.on_change.append(self._changed)
        app.on_settings.append(self._show_verdict)

    @property
    def _guide(self) -> Guide:
        """Made at first use, by when the proof has usually been shortened."""
        game = self._app.game
        if game.attempt not in self._guides:
            self._guides = {game.attempt: Guide()}
            self._guides[game.attempt].learn(game.history.positions[0], game.proof)
        return self._guides[game.attempt]

    def _open(self, _: str) -> None:
        if self._app.replay:
            self._app.watch(None)
        self._app.dialog.show(coaching.menu(helped=self._app.game.helped))

    def _stop(self) -> None:
        self._helping.cancel()
        self._app.status.retract(_TOPIC)
        self._app.marks.suggest(None)

    def _changed(self, _change: Change, _before: Position) -> None:
        self._helping.cancel()
        self._app.status.retract(_TOPIC)
        self._show_verdict()

    def _tell(self, text: str, *offers: Markup) -> None:
        close = button(advice.CLOSE, "stop-coach")
        self._app.status.post(_TOPIC, Notice(text, [*offers, close], "advice", Rank.ASKED_FOR))

    def _mark_helped(self) -> None:
        game = self._app.game
        if not game.helped and not game.won:
            game.helped = True
            self._app.save_quietly()

    def _request(self, name: str, effort: str) -> None:
        self._helping.start(self._serve(self._services[name], int(effort or efforts.COACH)))

    async def _serve(self, service: Service, effort: int) -> None:
        app = self._app
        if not app.settings.help_explained:
            if not await app.dialog.confirm(coaching.consent()):
                return
            app.configure(help_explained=True)
        app.dialog.close()
        app.act("put-down")
        if app.game.position.is_won and service != self._watch_from_deal:
            app.status.say(advice.WON_ALREADY)
            return
        self._mark_helped()
        await service(effort)

    async def _search(self, kind: str, **arguments: object) -> dict[str, Any]:
        status = self._app.status
        notice = Notice(
            advice.SEARCHING, [button(advice.CANCEL, "stop-coach")], rank=Rank.ASKED_FOR, busy=True
        )
        status.post(_TOPIC, notice)
        try:
            return await self._app.solver.ask(kind, Priority.WAITED_FOR, status.progress, **arguments)
        finally:
            status.retract(_TOPIC)

    def _learn(self, position: Position, answer: dict[str, Any]) -> str:
        if answer["verdict"] == "won":
            self._guide.learn(position, parse_moves(answer["moves"]))
        return str(answer["verdict"])

    async def _finds_win(self, service: str, effort: int) -> bool:
        """Whether the guide now knows a win from here. If not, the player has been told why."""
        position = self._app.game.position
        if self._guide.knows(position):
            return True
        verdict = self._learn(position, await self._search("solve", position=str(position), effort=effort))
        back = button(advice.TAKE_BACK, "take-back", class_="primary")
        if verdict == "lost":
            self._tell(advice.LOST, back)
        elif verdict == "unknown":
            self._tell(
                advice.NO_WIN_FOUND, back, button(advice.LOOK_HARDER, service, effort * efforts.HARDER)
            )
        return verdict == "won"

    async def _winnable(self, effort: int) -> None:
        if await self._finds_win("winnable", effort):
            moves = len(self._guide.line_from(self._app.game.position))
            show = button(advice.SHOW_WINNING_MOVE, "winning-move", class_="primary")
            self._tell(advice.winnable(moves), show, button(advice.WATCH, "watch-here"))

    async def _winning_move(self, effort: int) -> None:
        if await self._finds_win("winning-move", effort):
            self._show_next()

    def _show_next(self) -> None:
        position = self._app.game.position
        if line := self._guide.line_from(position):
            self._app.marks.suggest(line[0])
            play = button(advice.PLAY_IT, "play-winning-move", class_="primary")
            self._tell(advice.winning_move(position, line[0], len(line)), play)

    def _play_winning_move(self, _: str) -> None:
        if line := self._guide.line_from(self._app.game.position):
            self._app.play(line[0])
            self._show_next()

    async def _take_back(self, _effort: int) -> None:
        history = self._app.game.history
        now = history.cursor
        best = self._guide.latest_known(history.positions[: now + 1])
        if best < now:
            start, moves = str(history.positions[best]), format_moves(history.moves[best:now])
            answer = await self._search("rewind", position=start, moves=moves, effort=efforts.PROBE)
            if answer["index"]:
                best += answer["index"]
                self._guide.learn(history.positions[best], parse_moves(answer["moves"]))
        self._app.seek(best)
        show = button(advice.SHOW_WINNING_MOVE, "winning-move", class_="primary")
        self._tell(advice.taken_back(now - best), show)

    async def _watch_from_here(self, effort: int) -> None:
        if await self._finds_win("watch-here", effort):
            game = self._app.game
            self._watching.show_line(game.history.played, self._guide.line_from(game.position))

    async def _watch_from_deal(self, _effort: int) -> None:
        self._watching.show_line([], self._guide.line_from(self._app.game.history.positions[0]))

    def _show_verdict(self) -> None:
        app = self._app
        wanted = app.settings.live_verdict and app.ready and not app.replay and not app.game.position.is_won
        by_id("verdict").hidden = not wanted
        if wanted:
            self._set_verdict("checking")
            self._judging.start(self._judge(app.game.position))
        else:
            self._judging.cancel()

    async def _judge(self, position: Position) -> None:
        if self._app.game.history.can_undo:  # That the deal can be won is no secret.
            self._mark_helped()
        if self._guide.knows(position):
            self._set_verdict("won")
            return
        answer = await self._app.solver.ask(
            "solve", Priority.WAITED_FOR, position=str(position), effort=efforts.PROBE
        )
        self._set_verdict(self._learn(position, answer))

    def _set_verdict(self, verdict: str) -> None:
        badge = by_id("verdict")
        badge.dataset.verdict, badge.textContent = verdict, advice.VERDICTS[verdict]
