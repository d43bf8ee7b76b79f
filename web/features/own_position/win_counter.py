"""This module answers whether a position with unknown cards can be won."""

from solver.arrangements import ArrangementCount, arrangements
from solver.proof import proves
from spider import Position
from spider.verdict import Verdict
from web.core.events import Event, PositionChanged, Signal
from web.core.feature import Feature
from web.core.modes import PLAYING
from web.core.session import Session
from web.features.own_position import words
from web.i18n.catalogue import _
from web.tasks import TaskSlot
from web.ui.actions import Command, CountWins
from web.ui.markup import button
from web.ui.state import Importance, Notice, Tone
from web.worker import efforts
from web.worker.protocol import Priority, Solve

_TOPIC = "odds"


class WinCounter(Feature):
    """The counter gives the solver one arrangement of the unknown cards after another."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._counting = TaskSlot()
        self._decided: dict[Position, Verdict] = {}  # so that looking harder tries only the rest
        session.on_action(CountWins, self._start, PLAYING)
        session.on_command(Command.STOP_COUNTING, self._stop)

    def on_event(self, event: Event) -> None:
        if isinstance(event, PositionChanged) or event is Signal.GAME_REPLACED:
            self._decided.clear()
            self._stop()

    def _start(self, request: CountWins) -> None:
        self._session.dialogs.close()
        self._session.dispatch(Command.STOP_HINT)
        self._counting.start(self._count(request.effort_level))

    def _stop(self) -> None:
        self._counting.cancel()
        self._session.messages.retract(_TOPIC)

    async def _count(self, effort_level: int) -> None:
        session, game = self._session, self._session.game
        sketch = game.start.sketch_of(game.position)
        count, cancel = ArrangementCount.of(sketch), button(_("Cancel"), Command.STOP_COUNTING)
        try:
            for position in arrangements(sketch):
                text = words.odds(count) if count.tried else _("Searching for a win…")
                session.messages.post(_TOPIC, Notice(text, [cancel], importance=Importance.HIGH, busy=True))
                session.view.show_progress("progress", count.tried / count.to_try)
                count = count.after(
                    await self._verdict(position, efforts.PROBE * efforts.HARDER**effort_level)
                )
        finally:
            session.messages.retract(_TOPIC)
        buttons = [button(_("Close"), Command.STOP_COUNTING)]
        if count.won + count.lost < count.tried:
            buttons.append(button(_("Look harder"), CountWins(effort_level + 1)))
        session.messages.post(_TOPIC, Notice(words.odds(count), buttons, Tone.ADVICE, Importance.HIGH))

    async def _verdict(self, position: Position, effort: int) -> Verdict:
        if position not in self._decided:
            verdict, line = await self._session.solver.ask(Solve(position, effort), Priority.WAITED_FOR)
            if verdict is Verdict.LOST or proves(position, line):
                self._decided[position] = verdict
        return self._decided.get(position, Verdict.UNKNOWN)
