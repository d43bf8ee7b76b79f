"""This module plays a winning line on the table."""

from collections.abc import Sequence

from spider import Move
from web.core.events import Event, PositionChanged, Signal
from web.core.feature import Feature
from web.core.line_player import LinePlayer
from web.core.modes import WATCHING, Playing, Watching
from web.core.session import Session
from web.i18n.catalogue import _, pgettext
from web.ui.actions import Command
from web.ui.markup import button, primary
from web.ui.state import Importance, Notice

SPEEDS = (1, 2, 4, 8)
STEP_SECONDS = 0.9
_TOPIC = "replay"


class SolutionReplay(Feature):
    """The replay runs on a copy, and the player's game waits untouched unless they take over."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._speed = SPEEDS[0]
        self._player = LinePlayer(session.step_forward, STEP_SECONDS)
        session.on_command(Command.REPLAY_TOGGLE, self._toggle, WATCHING, interrupts=False)
        session.on_command(Command.REPLAY_SPEED, self._change_speed, WATCHING, interrupts=False)
        session.on_command(Command.TAKE_OVER, self._take_over, WATCHING)
        session.on_command(Command.END_REPLAY, lambda: session.enter(Playing(session.game)), WATCHING)

    def on_event(self, event: Event) -> None:
        if event is Signal.INTERRUPTED and self._player.is_playing:
            self._player.stop()
            self._show_controls()
        elif isinstance(event, PositionChanged):
            self._show_controls()

    def show_line(self, played: Sequence[Move], line: Sequence[Move]) -> None:
        replay = self._session.game.copy([*played, *line])
        replay.tree.go_to(replay.node.path()[len(played)])
        self._player.play(line)
        self._session.enter(Watching(self._session.game, replay))

    def _toggle(self) -> None:
        if self._player.is_playing:
            self._player.stop()
        else:
            node = self._session.shown.node
            self._player.play(node.end().moves()[node.depth :])
        self._show_controls()

    def _change_speed(self) -> None:
        self._speed = SPEEDS[(SPEEDS.index(self._speed) + 1) % len(SPEEDS)]
        self._player.seconds = STEP_SECONDS / self._speed
        self._show_controls()

    def _take_over(self) -> None:
        """Add the moves that were watched to the player's game as another line, and play on from there."""
        session, game = self._session, self._session.game
        moves = session.shown.node.moves()
        game.mark_helped()
        game.tree.go_to(game.tree.add_line(moves[:-1]))
        session.enter(Playing(game))
        if moves:
            session.play(moves[-1])
        else:
            session.go_to(game.tree.root)

    def _show_controls(self) -> None:
        session = self._session
        if not isinstance(session.mode, Watching):
            self._player.stop()
            session.messages.retract(_TOPIC)
            return
        node = session.shown.node
        speed = _("Speed {speed}×").format(speed=self._speed)
        transport = [
            button(
                _("Pause") if self._player.is_playing else pgettext("a replay", "Play"), Command.REPLAY_TOGGLE
            ),
            button(f"{self._speed}×", Command.REPLAY_SPEED, aria_label=speed),
        ]
        buttons = [
            *(transport if node.children else []),
            primary(_("Take over"), Command.TAKE_OVER),
            button(_("Close"), Command.END_REPLAY),
        ]
        text = _("Solution: move {move} of {moves}").format(move=node.depth, moves=node.end().depth)
        session.messages.post(_TOPIC, Notice(text, buttons, importance=Importance.HIGH))
