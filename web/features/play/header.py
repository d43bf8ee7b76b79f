"""This module updates the figures, the toolbar's buttons and the address."""

from datetime import date

from spider.game.attempt import Attempt
from spider.game.game import Game
from spider.game.records import score
from spider.position import RUNS_TO_WIN
from spider.verdict import Verdict
from web.core.events import Event, GameOpened, Proving, Signal
from web.core.feature import Feature
from web.core.modes import Editing, Practising
from web.core.session import Session
from web.features.history.controller import UndoRedo
from web.formats.links import Link
from web.i18n import names, shell
from web.i18n.catalogue import NP_, _, pgettext
from web.tasks import TaskSlot
from web.ui.state import HeaderState

_OPEN, _STRICT = NP_("above a figure", "Open game"), NP_("above a figure", "Strict")


class Header(Feature):
    """The header follows every change to the game, and ticks while the clock runs."""

    def __init__(self, session: Session, undo_redo: UndoRedo) -> None:
        super().__init__(session)
        self._undo_redo = undo_redo
        self._is_proving = False
        self._mode_address = ""
        self._ticking = TaskSlot()

    def on_event(self, event: Event) -> None:
        is_new_game = isinstance(event, GameOpened) or event is Signal.GAME_REPLACED
        if isinstance(event, Proving):
            self._is_proving = event.active
        elif is_new_game or self._session.mode.address != self._mode_address:
            self._show_address()
        elif event in (Signal.INTERRUPTED, Signal.HELD_CHANGED):
            return
        self._show()

    def _show_address(self) -> None:
        session, start = self._session, self._session.game.start
        link = str(Link(start.suits, start.number, open=session.game.attempt.open))
        self._mode_address = session.mode.address
        address = self._mode_address or f"{link}#{session.device.bookmark_tag(link)}"
        session.view.show_address(address, session.game.attempt.key)

    def _tick(self) -> None:
        self._session.stopwatch.lap()
        self._show()

    def _show(self) -> None:
        session, game = self._session, self._session.mode.shown
        won = session.is_playing and session.game.position.is_won
        state = "proving" if self._is_proving else "won" if won else "playing" if game else "loading"
        header = HeaderState(state, session.mode.name, {})
        if game:
            # The analysis board shows a copy, whose clock and help mark are not kept up to date.
            attempt = (session.game if session.game.attempt.key == game.attempt.key else game).attempt
            header = header._replace(
                texts=_texts(game, attempt), disabled=self._disabled(game), helped=attempt.helped
            )
        session.view.show_header(header)
        if not (timed := session.stopwatch.timing):
            self._ticking.cancel()
        elif not self._ticking.running:
            self._ticking.call_later(1.005 - timed.attempt.milliseconds % 1000 / 1000, self._tick)

    def _disabled(self, game: Game) -> frozenset[str]:
        if isinstance(self._session.mode, Editing):
            return self._session.mode.disabled_buttons
        able = {
            "undo": self._undo_redo.can_undo,
            "redo": game.node.children,
            "restart": game.node.parent and not game.attempt.is_restricted,
            "hint": isinstance(self._session.mode, Practising)
            or not self._session.game.attempt.is_restricted,
        }
        return frozenset(name for name, is_able in able.items() if not is_able)


def _texts(game: Game, attempt: Attempt) -> dict[str, str]:
    moves, runs = game.node.depth, game.position.runs_finished
    label = _(_STRICT if attempt.strict else _OPEN if attempt.open else shell.GAME)
    if attempt.daily:
        label = _("Daily {date}").format(date=names.short_date(date.fromisoformat(attempt.daily)))
    program, _space, their_number = game.start.origin.partition(" ")
    if not game.start.number:
        label = program if their_number else pgettext("above a figure", "Your own")
    return {
        "game-label": label,
        "game-number": str(game.start.number or their_number or _proof_status(game)),
        "suits": str(game.start.suits),
        "time": names.duration(attempt.seconds),
        "moves": str(moves),
        "runs": f"{runs}/{RUNS_TO_WIN}",
        "score": str(score(moves, runs)),
    }


def _proof_status(game: Game) -> str:
    """Return what is known about an entered position, which shows in place of a game's number."""
    verdict = game.findings.verdict(game.tree.root)
    if verdict is Verdict.UNKNOWN:
        return _("Not proven")
    return _("Winnable") if verdict is Verdict.WON else _("Cannot be won")
