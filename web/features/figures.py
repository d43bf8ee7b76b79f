"""The figures, the buttons' states and the address: all that mirrors the game."""

from datetime import date

from spider.game.game import Game
from spider.game.records import score
from spider.position import RUNS_TO_WIN
from spider.verdict import Verdict
from web.features.history import Retracing
from web.model.links import Link
from web.model.scene import Panel
from web.session.errand import Timer
from web.session.events import Event, Opened, Proving, Signal
from web.session.modes import Editing
from web.session.session import Session
from web.words import names, shell
from web.words.catalogue import _, pgettext


class Figures:
    def __init__(self, session: Session, retracing: Retracing) -> None:
        self._session, self._retracing = session, retracing
        self._is_proving = False
        self._ticking = Timer()

    def hear(self, event: Event) -> None:
        if isinstance(event, Proving):
            self._is_proving = event.active
        elif isinstance(event, Opened) or event is Signal.REVISED:
            self._show_address()
        elif event is Signal.INTERRUPTED:
            return
        self._show()

    def _show_address(self) -> None:
        session, start = self._session, self._session.game.start
        link = str(Link(start.suits, start.number))
        session.view.show_address(f"{link}#{session.library.device.mark(link)}", session.game.attempt.key)

    def _tick(self) -> None:
        self._session.stopwatch.lap()
        self._show()

    def _show(self) -> None:
        session, game = self._session, self._session.mode.shown
        won = session.is_playing and session.game.position.is_won
        state = "proving" if self._is_proving else "won" if won else "playing" if game else "loading"
        panel = Panel(state, session.mode.name, {}, muted=not session.settings.sound)
        if game:
            panel = panel._replace(
                texts=_texts(game), disabled=self._disabled(game), helped=game.attempt.helped
            )
        session.view.show_panel(panel)
        if not (timed := session.stopwatch.timing):
            self._ticking.cancel()
        elif not self._ticking.is_set:
            self._ticking.after(1.005 - timed.attempt.milliseconds % 1000 / 1000, self._tick)

    def _disabled(self, game: Game) -> frozenset[str]:
        if isinstance(self._session.mode, Editing):
            return self._session.mode.disabled
        is_free = not self._session.game.attempt.is_restricted
        able = {
            "undo": self._retracing.undo_target,
            "redo": game.node.children,
            "restart": game.node.parent and not game.attempt.is_restricted,
            "hint": is_free,
            "coach": is_free,
        }
        return frozenset(name for name, is_able in able.items() if not is_able)


def _texts(game: Game) -> dict[str, str]:
    attempt, moves, runs = game.attempt, game.node.depth, game.position.runs_finished
    label = pgettext("above a figure", "Strict") if attempt.strict else _(shell.GAME)
    if attempt.daily:
        label = _("Daily {date}").format(date=names.short_date(date.fromisoformat(attempt.daily)))
    return {
        "game-label": label if game.start.number else pgettext("above a figure", "Your own"),
        "game-number": str(game.start.number or _standing(game)),
        "suits": str(game.start.suits),
        "time": names.duration(attempt.seconds),
        "moves": str(moves),
        "runs": f"{runs}/{RUNS_TO_WIN}",
        "score": str(score(moves, runs)),
    }


def _standing(game: Game) -> str:
    """Of an entered position."""
    verdict = game.findings.verdict(game.tree.root)
    if verdict is Verdict.UNKNOWN:
        return _("Not proven")
    return _("Proven") if verdict is Verdict.WON else _("Cannot be won")
