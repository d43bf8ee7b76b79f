"""Plays a proof on the table. The player's own game waits, untouched, until they take over."""

import asyncio
from collections.abc import Sequence

from spider import Move
from spider.game.game import Game
from web.model.actions import Command
from web.model.scene import Notice, Rank
from web.screens.markup import button, primary
from web.session.errand import Errand
from web.session.events import Event, Moved, Signal
from web.session.modes import WATCHING, Playing, Watching
from web.session.session import Session
from web.words.catalogue import _, pgettext

SPEEDS = (1, 2, 4, 8)
STEP_SECONDS = 0.9
_TOPIC = "replay"


class Replays:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._speed = SPEEDS[0]
        self._playing = Errand()
        session.on(Command.REPLAY_TOGGLE, self._toggle, WATCHING, interrupts=False)
        session.on(Command.REPLAY_SPEED, self._change_speed, WATCHING, interrupts=False)
        session.on(Command.TAKE_OVER, self._take_over, WATCHING)
        session.on(Command.END_REPLAY, lambda: session.enter(Playing(session.game)), WATCHING)

    def hear(self, event: Event) -> None:
        if event is Signal.INTERRUPTED and self._playing.running:
            self._playing.cancel()
            self._show_controls()
        elif isinstance(event, Moved):
            self._show_controls()

    def show_line(self, played: Sequence[Move], line: Sequence[Move]) -> None:
        replay = self._session.game.copy([*played, *line])
        replay.tree.go_to(replay.node.path()[len(played)])
        self._playing.start(self._play(replay))
        self._session.enter(Watching(self._session.game, replay))

    async def _play(self, replay: Game) -> None:
        while replay.node.children:
            await asyncio.sleep(STEP_SECONDS / self._speed)
            self._session.go_to(replay.node.children[0])

    def _toggle(self) -> None:
        if self._playing.running:
            self._playing.cancel()
        else:
            self._playing.start(self._play(self._session.shown))
        self._show_controls()

    def _change_speed(self) -> None:
        self._speed = SPEEDS[(SPEEDS.index(self._speed) + 1) % len(SPEEDS)]
        self._show_controls()

    def _take_over(self) -> None:
        """The moves watched become another line of the player's game."""
        session, game = self._session, self._session.game
        moves = session.shown.node.moves()
        game.mark_helped()
        game.tree.go_to(game.tree.reach(moves[:-1]))
        session.enter(Playing(game))
        if moves:
            session.play(moves[-1])
        else:
            session.go_to(game.tree.root)

    def _show_controls(self) -> None:
        session = self._session
        if not isinstance(session.mode, Watching):
            self._playing.cancel()
            session.messages.retract(_TOPIC)
            return
        node = session.shown.node
        transport = [
            button(
                _("Pause") if self._playing.running else pgettext("a replay", "Play"), Command.REPLAY_TOGGLE
            ),
            button(_("Step"), Command.REDO),
            button(_("Speed {speed}×").format(speed=self._speed), Command.REPLAY_SPEED),
        ]
        offers = [
            *(transport if node.children else []),
            primary(_("Take over"), Command.TAKE_OVER),
            button(_("Close"), Command.END_REPLAY),
        ]
        text = _("Replay: move {move} of {moves}").format(move=node.depth, moves=node.end().depth)
        session.messages.post(_TOPIC, Notice(text, offers, rank=Rank.ASKED_FOR))
