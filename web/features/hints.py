"""The Hint button. Asking again offers the next best idea, and after the last the best again.

The worker is handed the position, and the hint only what the player can see of it. A player who has just
had a hint is likely to want the next, so that one is worked out while the cards move.
"""

from contextlib import suppress

from spider import Position
from web.model.actions import Command
from web.model.protocol import Advice, Advise, Priority, Suggestion
from web.model.scene import Notice, Rank, Tone
from web.screens.markup import button, primary
from web.session.errand import Errand, Timer
from web.session.events import Event, Moved, MoveMade, Signal
from web.session.modes import PLAYING
from web.session.session import Session
from web.session.solver_client import SolverDown
from web.words import reasons
from web.words.catalogue import _

PATIENCE_SECONDS = 0.4  # before saying that it is thinking
_TOPIC = "hint"


class Hints:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._suggestions: tuple[Suggestion, ...] = ()
        self._shown = 0
        self._asking, self._foreseeing, self._waiting = Errand(), Errand(), Timer()
        self._foreseen: Advice | None = None  # for the position that shows
        session.on(Command.HINT, self._ask, PLAYING)
        session.on(Command.PLAY_HINT, self._play, PLAYING)
        session.on(Command.STOP_HINT, self._stop)

    def hear(self, event: Event) -> None:
        if isinstance(event, Moved):
            wants_more = self._suggestions and isinstance(event, MoveMade)
            self._forget()
            if wants_more:
                self._foreseeing.start(self._foresee(self._session.game.position))

    async def _foresee(self, position: Position) -> None:
        with suppress(SolverDown):  # The player has not asked for this.
            self._foreseen = await self._session.solver.ask(Advise(position), Priority.INSTANT)

    def _ask(self) -> None:
        session = self._session
        if session.game.attempt.is_restricted:
            session.messages.say(_("A strict game has no hint."), Tone.REFUSAL)
            return
        session.act(Command.PUT_DOWN)
        session.tell(Signal.HINTING)
        if self._suggestions:
            self._show((self._shown + 1) % len(self._suggestions))
        else:
            self._asking.start(self._hint())

    async def _hint(self) -> None:
        session, position = self._session, self._session.game.position
        thinking = Notice(_("Thinking…"), [button(_("Cancel"), Command.STOP_HINT)], rank=Rank.ASKED_FOR)
        self._waiting.after(PATIENCE_SECONDS, lambda: session.messages.post(_TOPIC, thinking))
        try:
            await self._foreseeing.wait()
            advice = self._foreseen or await session.solver.ask(Advise(position), Priority.INSTANT)
        finally:
            self._waiting.cancel()
            session.messages.retract(_TOPIC)
        self._suggestions = advice.suggestions
        if advice.suggestions:
            self._show(0)
        else:
            session.messages.say(reasons.hint(position, advice), Tone.ADVICE)

    def _show(self, index: int) -> None:
        session, suggestion = self._session, self._suggestions[index]
        self._shown = index
        session.show(session.scene._replace(suggestion=suggestion.move))
        text = reasons.suggested(session.game.position, suggestion, is_best=index == 0)
        play = primary(_("Play it"), Command.PLAY_HINT)
        session.messages.post(_TOPIC, Notice(text, [play], Tone.ADVICE, Rank.ASKED_FOR))

    def _play(self) -> None:
        if self._suggestions:
            self._session.play(self._suggestions[self._shown].move)

    def _stop(self) -> None:
        self._forget()
        self._session.show(self._session.scene._replace(suggestion=None))

    def _forget(self) -> None:
        self._suggestions, self._foreseen = (), None
        self._asking.cancel()
        self._foreseeing.cancel()
        self._session.messages.retract(_TOPIC)
