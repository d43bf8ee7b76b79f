"""This module handles the Hint button."""

from contextlib import suppress
from typing import NamedTuple

from spider import Move, Position
from spider.verdict import Verdict
from web.core.events import Event, GameOpened, MoveMade, PositionChanged, Signal
from web.core.feature import Feature
from web.core.modes import PLAYING, Playing
from web.core.search import search
from web.core.session import Session
from web.features.hint import words
from web.i18n.catalogue import _, sentences
from web.tasks import TaskSlot
from web.ui.actions import AskSolver, Command, SolverQuestion
from web.ui.markup import button, primary
from web.ui.state import Importance, Notice, Tone
from web.worker import efforts
from web.worker.client import SolverDown
from web.worker.protocol import FindHints, FoundHints, Priority

WAIT_NOTICE_SECONDS = 0.4  # before saying that it is thinking
MOVES_THOUGHT_AHEAD = 8  # after a hint, for how many moves the next one is worked out unasked
_TOPIC = "hint"


class _Hint(NamedTuple):
    move: Move
    text: str


class Hints(Feature):
    """Asking again shows the next best move, and after the last one the best again.

    A player who has had a hint lately is likely to want another, so it is worked out while they look at the
    table. In an open game the player sees every card, so the hint is the solver's winning move.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._hints: list[_Hint] = []
        self._shown = 0
        self._asking, self._prefetching, self._waiting = TaskSlot(), TaskSlot(), TaskSlot()
        self._prefetched: FoundHints | None = None  # for the position that shows
        self._prefetches_left = 0
        session.on_command(Command.HINT, self._ask, PLAYING)
        session.on_command(Command.PLAY_HINT, self._play, PLAYING)
        session.on_command(Command.STOP_HINT, self._stop)

    def on_event(self, event: Event) -> None:
        if not isinstance(event, PositionChanged):
            return
        self._stop()
        if isinstance(event, GameOpened) or not isinstance(self._session.mode, Playing):
            self._prefetches_left = 0
        elif isinstance(event, MoveMade) and self._prefetches_left:
            self._prefetches_left -= 1
            self._prefetching.start(self._prefetch(self._session.game.position))

    async def _prefetch(self, position: Position) -> None:
        with suppress(SolverDown):  # The player has not asked for this.
            self._prefetched = await self._session.solver.ask(FindHints(position), Priority.INSTANT)

    def _ask(self) -> None:
        session = self._session
        if session.game.attempt.is_restricted:
            session.messages.say(_("There are no hints in a strict game."), Tone.REFUSAL)
            return
        session.dispatch(Command.PUT_DOWN)
        session.emit(Signal.HINT_REQUESTED)
        if self._hints:
            self._show((self._shown + 1) % len(self._hints))
        else:
            self._asking.start(self._hint())

    async def _hint(self) -> None:
        session = self._session
        thinking = Notice(
            _("Thinking…"), [button(_("Cancel"), Command.STOP_HINT)], importance=Importance.HIGH
        )
        self._waiting.call_later(WAIT_NOTICE_SECONDS, lambda: session.messages.post(_TOPIC, thinking))
        try:
            found = await (
                self._from_every_card() if session.game.attempt.open else self._from_face_up_cards()
            )
        finally:
            self._waiting.cancel()
            session.messages.retract(_TOPIC)
        if isinstance(found, list):
            self._hints = found
            self._show(0)
        elif found.buttons:
            session.messages.post(_TOPIC, found)
        else:
            session.messages.say(found.text, Tone.ADVICE)

    async def _from_face_up_cards(self) -> list[_Hint] | Notice:
        """Return the best moves, or a notice that says why there is none."""
        position = self._session.game.position
        await self._prefetching.wait()
        found = self._prefetched or await self._session.solver.ask(FindHints(position), Priority.INSTANT)
        return [
            _Hint(suggestion.move, words.suggested(position, suggestion, is_best=order == 0))
            for order, suggestion in enumerate(found.suggestions)
        ] or Notice(words.hint(position, found))

    async def _from_every_card(self) -> list[_Hint] | Notice:
        """Return a winning move. If the search cannot decide, fall back on the ordinary hint, and say so."""
        game = self._session.game
        verdict = await search(self._session, game.node, efforts.ASKED)
        if verdict is Verdict.LOST:
            back = primary(_("Take me back"), AskSolver(SolverQuestion.TAKE_BACK))
            text = _("This position cannot be won. Undo some moves, and try another way.")
            return Notice(text, [back], Tone.ADVICE, Importance.HIGH)
        if verdict is Verdict.WON and (line := game.findings.line_from(game.node)):
            return [_Hint(line[0], words.winning_move(game.position, line))]
        found = await self._from_face_up_cards()
        if isinstance(found, Notice):
            return found
        return [_Hint(move, sentences([_("No win was found."), text])) for move, text in found]

    def _show(self, index: int) -> None:
        self._shown, (move, text) = index, self._hints[index]
        self._prefetches_left = 0 if self._session.game.attempt.open else MOVES_THOUGHT_AHEAD
        play = primary(_("Play it"), Command.PLAY_HINT)
        self._session.messages.post(_TOPIC, Notice(text, [play], Tone.ADVICE, Importance.HIGH, arrow=move))

    def _play(self) -> None:
        if self._hints:
            self._session.play(self._hints[self._shown].move)

    def _stop(self) -> None:
        self._hints, self._prefetched = [], None
        self._asking.cancel()
        self._prefetching.cancel()
        self._session.messages.retract(_TOPIC)
