"""Plays a proof or a past game on the table. The player's own game waits, untouched, until they take over."""

import asyncio
from collections.abc import Sequence

from spider import Move
from spider.game import Game
from web.features.app import App, Needs
from web.model.library import PAST
from web.page.dom import Errand
from web.page.status import Notice, Rank
from web.screens import coaching
from web.screens.markup import button
from web.words import advice

SPEEDS = (1, 2, 4, 8)
STEP_SECONDS = 0.9
_TOPIC = "replay"


class Watching:
    def __init__(self, app: App) -> None:
        self._app = app
        self._speed = SPEEDS[0]
        self._is_own_deal = False
        self._playing, self._taking_over = Errand(), Errand()
        app.action("replay", self._show_past)
        app.action("replay-toggle", self._toggle, Needs.NOTHING)
        app.action("replay-speed", self._change_speed, Needs.NOTHING)
        app.action("take-over", lambda _: self._taking_over.start(self._take_over()))
        app.action("end-replay", lambda _: app.watch(None))
        app.on_interrupt.append(self._pause)
        app.on_change.append(lambda *_: self._show_controls())

    def show_line(self, played: Sequence[Move], line: Sequence[Move]) -> None:
        game = self._app.game
        replay = Game("", game.suits, game.number, game.proof)
        replay.daily, replay.seconds = game.daily, game.seconds
        for move in (*played, *line):
            replay.history.play(move)
        self._begin(replay, len(played), is_own_deal=True)

    def _show_past(self, attempt: str) -> None:
        library = self._app.library
        self._app.dialog.close()
        if (save := library.save_of(attempt, PAST)) and (replay := library.restore(save, PAST)):
            self._begin(replay, 0, is_own_deal=False)

    def _begin(self, replay: Game, cursor: int, *, is_own_deal: bool) -> None:
        replay.history.seek(cursor)
        self._is_own_deal = is_own_deal
        self._playing.start(self._play(replay))
        self._app.watch(replay)

    async def _play(self, replay: Game) -> None:
        while replay.history.can_redo:
            await asyncio.sleep(STEP_SECONDS / self._speed)
            self._app.seek(replay.history.cursor + 1)

    def _pause(self) -> None:
        if self._playing.running:
            self._playing.cancel()
            self._show_controls()

    def _toggle(self, _: str) -> None:
        if self._playing.running:
            self._pause()
        elif self._app.replay:
            self._playing.start(self._play(self._app.replay))
            self._show_controls()

    def _change_speed(self, _: str) -> None:
        self._speed = SPEEDS[(SPEEDS.index(self._speed) + 1) % len(SPEEDS)]
        self._show_controls()

    async def _take_over(self) -> None:
        app = self._app
        if not app.replay:
            return
        played, own = app.replay.history.played, app.game.history.played
        diverges = any(theirs != mine for theirs, mine in zip(played, own, strict=False))
        if not diverges or await app.dialog.confirm(coaching.replace_moves(len(own))):
            app.take_over(played)

    def _show_controls(self) -> None:
        replay = self._app.replay
        if not replay:
            self._playing.cancel()
            self._app.status.retract(_TOPIC)
            return
        history = replay.history
        transport = [
            button(advice.PAUSE if self._playing.running else advice.PLAY, "replay-toggle"),
            button(advice.STEP, "redo"),
            button(advice.SPEED.format(speed=self._speed), "replay-speed"),
        ]
        offers = [
            *(transport if history.can_redo else []),
            *([button(advice.TAKE_OVER, "take-over", class_="primary")] if self._is_own_deal else []),
            button(advice.CLOSE, "end-replay"),
        ]
        text = advice.REPLAYING.format(move=history.cursor, moves=len(history.moves))
        self._app.status.post(_TOPIC, Notice(text, offers, rank=Rank.ASKED_FOR))
