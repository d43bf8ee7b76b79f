"""This module handles the Hint button."""

from contextlib import suppress

from spider import Position
from web.core.events import Event, MoveMade, PositionChanged, Signal
from web.core.feature import Feature
from web.core.modes import PLAYING
from web.core.session import Session
from web.features.hint import words
from web.i18n.catalogue import _
from web.tasks import TaskSlot
from web.ui.actions import Command
from web.ui.markup import button, primary
from web.ui.state import Importance, Notice, Tone
from web.worker.client import SolverDown
from web.worker.protocol import FindHints, FoundHints, Priority, Suggestion

WAIT_NOTICE_SECONDS = 0.4  # before saying that it is thinking
_TOPIC = "hint"


class Hints(Feature):
    """Asking again shows the next best move, and after the last one the best again.

    A player who has just had a hint is likely to want another, so that one is worked out while the cards
    move.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._suggestions: tuple[Suggestion, ...] = ()
        self._shown = 0
        self._asking, self._prefetching, self._waiting = TaskSlot(), TaskSlot(), TaskSlot()
        self._prefetched: FoundHints | None = None  # for the position that shows
        session.on_command(Command.HINT, self._ask, PLAYING)
        session.on_command(Command.PLAY_HINT, self._play, PLAYING)
        session.on_command(Command.STOP_HINT, self._stop)

    def on_event(self, event: Event) -> None:
        if isinstance(event, PositionChanged):
            wants_more = self._suggestions and isinstance(event, MoveMade)
            self._stop()
            if wants_more:
                self._prefetching.start(self._prefetch(self._session.game.position))

    async def _prefetch(self, position: Position) -> None:
        with suppress(SolverDown):  # The player has not asked for this.
            self._prefetched = await self._session.solver.ask(FindHints(position), Priority.INSTANT)

    def _ask(self) -> None:
        session = self._session
        if session.game.attempt.is_restricted:
            session.messages.say(_("A strict game has no hint."), Tone.REFUSAL)
            return
        session.dispatch(Command.PUT_DOWN)
        session.emit(Signal.HINT_REQUESTED)
        if self._suggestions:
            self._show((self._shown + 1) % len(self._suggestions))
        else:
            self._asking.start(self._hint())

    async def _hint(self) -> None:
        session, position = self._session, self._session.game.position
        thinking = Notice(
            _("Thinking…"), [button(_("Cancel"), Command.STOP_HINT)], importance=Importance.HIGH
        )
        self._waiting.call_later(WAIT_NOTICE_SECONDS, lambda: session.messages.post(_TOPIC, thinking))
        try:
            await self._prefetching.wait()
            found = self._prefetched or await session.solver.ask(FindHints(position), Priority.INSTANT)
        finally:
            self._waiting.cancel()
            session.messages.retract(_TOPIC)
        self._suggestions = found.suggestions
        if found.suggestions:
            self._show(0)
        else:
            session.messages.say(words.hint(position, found), Tone.ADVICE)

    def _show(self, index: int) -> None:
        session, suggestion = self._session, self._suggestions[index]
        self._shown = index
        text = words.suggested(session.game.position, suggestion, is_best=index == 0)
        play = primary(_("Play it"), Command.PLAY_HINT)
        session.messages.post(
            _TOPIC, Notice(text, [play], Tone.ADVICE, Importance.HIGH, arrow=suggestion.move)
        )

    def _play(self) -> None:
        if self._suggestions:
            self._session.play(self._suggestions[self._shown].move)

    def _stop(self) -> None:
        self._suggestions, self._prefetched = (), None
        self._asking.cancel()
        self._prefetching.cancel()
        self._session.messages.retract(_TOPIC)
