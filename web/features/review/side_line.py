"""This module shows a side line in a review: a better plan, the win from the turning point, or par."""

from collections.abc import Callable, Sequence

from spider import Move
from web.core.events import Event, Signal
from web.core.line_player import LinePlayer
from web.core.modes import Reviewing
from web.core.session import Session
from web.features.hint.words import describe_plan
from web.features.review.analysis import Analysis
from web.features.review.views.commentary import play_from_here
from web.features.review.views.pane import Commentary
from web.i18n.catalogue import _, pgettext
from web.ui.actions import Command
from web.ui.markup import button, primary

STEP_SECONDS = 1.4
LONG_LINE = 12  # moves, from which a line plays twice as fast


class SideLine:
    """A side line plays itself on a copy of the game, starting `fork` moves into the reviewed line."""

    def __init__(
        self, session: Session, analysis: Analysis, fork: int, line: Sequence[Move], title: Callable[[], str]
    ) -> None:
        self._line, self._title = tuple(line), title
        self.fork = fork
        self._game = analysis.copy.copy([*analysis.line.path[fork].moves(), *line])
        self._game.tree.go_to(self._game.node.path()[fork])
        self.mode = Reviewing(session.game, self._game)
        self._player = LinePlayer(session.step_forward, STEP_SECONDS / (2 if len(line) >= LONG_LINE else 1))
        self.toggle()

    def on_event(self, event: Event) -> None:
        if event is Signal.INTERRUPTED:
            self.close()

    def close(self) -> None:
        self._player.stop()

    def toggle(self) -> None:
        if self._player.is_playing:
            self._player.stop()
        else:
            self._player.play(self._remaining)

    @property
    def arrows(self) -> tuple[Move | None, Move | None]:
        """Return the move to suggest, and the move that was played."""
        return next(iter(self._remaining), None), None

    def commentary(self) -> Commentary:
        position, rest = self._game.position, self._remaining
        title = _("{line}: {move} of {moves}").format(
            line=self._title(), move=len(self._line) - len(rest), moves=len(self._line)
        )
        toggle = _("Pause") if self._player.is_playing else pgettext("a replay", "Play")
        buttons = [
            primary(_("Back to your game"), Command.REVIEW_BACK),
            *([button(toggle, Command.SIDE_LINE_TOGGLE)] if rest else []),
            *([] if position.is_won else [play_from_here()]),
        ]
        end = _("That wins the game.") if position.is_won else _("That is the end of these moves.")
        return Commentary(title, [describe_plan(position, rest) if rest else end], buttons)

    @property
    def _remaining(self) -> tuple[Move, ...]:
        return self._line[self._game.node.depth - self.fork :]
