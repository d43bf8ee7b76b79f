"""Once the stock is spent: announces a dead end, or offers to finish a game that is as good as won."""

import asyncio

from solver.proof import proves
from spider import Move, Position
from spider.game.game import Game
from spider.verdict import Verdict
from web.features.searching import search
from web.model import efforts
from web.model.actions import Command, Consult, Service
from web.model.protocol import Advise, Priority, Shorten
from web.model.scene import Notice, Tone
from web.screens.markup import Markup, button, primary
from web.session.errand import Errand
from web.session.events import Event, Moved, MoveMade, Signal
from web.session.modes import PLAYING
from web.session.session import Session
from web.words import reasons, shell
from web.words.catalogue import _

FINISH_STEP_SECONDS = 0.22
_TOPIC = "ending"


class Endings:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._finish: tuple[Move, ...] = ()
        self._examining, self._finishing = Errand(), Errand()
        session.on(Command.FINISH, self._start_finishing, PLAYING)

    @property
    def can_finish(self) -> bool:
        return (
            self._session.is_playing
            and bool(self._finish)
            and proves(self._session.game.position, self._finish)
        )

    def hear(self, event: Event) -> None:
        if isinstance(event, Moved) or (event is Signal.INTERRUPTED and self._finishing.running):
            if not isinstance(event, MoveMade):
                self._finishing.cancel()
            self._reconsider()

    def _reconsider(self) -> None:
        session, position = self._session, self._session.game.position
        self._examining.cancel()
        session.messages.retract(_TOPIC)
        if position.stock or position.is_won or not session.is_playing or self._finishing.running:
            return
        if not position.face_down and self._still_finishes(position):
            self._offer_finish()
        else:
            self._finish = ()
            self._examining.start(self._examine(position))

    def _still_finishes(self, position: Position) -> bool:
        """Whether the line found before serves here too, as it is or less the move just made."""
        self._finish = next((line for line in (self._finish, self._finish[1:]) if proves(position, line)), ())
        return bool(self._finish)

    async def _examine(self, position: Position) -> None:
        session = self._session
        if not position.face_down and await self._find_finish(position):
            self._offer_finish()
        elif not (advice := await session.solver.ask(Advise(position), Priority.WAITED_FOR)).move:
            session.messages.post(_TOPIC, Notice(reasons.hint(position, advice), _ways_out(session.game)))

    async def _find_finish(self, position: Position) -> bool:
        """No card is hidden by now, so this is no help."""
        session, game = self._session, self._session.game
        if await search(session, game.node, efforts.PROBE) is Verdict.WON:
            question = Shorten(position, tuple(game.findings.line_from(game.node)), efforts.FINISH)
            self._finish = (await session.solver.ask(question, Priority.WAITED_FOR)).moves
        return self._still_finishes(position)

    def _offer_finish(self) -> None:
        text = _("Every card is face up, and the rest can play itself.")
        self._session.messages.post(_TOPIC, Notice(text, [primary(_("Finish"), Command.FINISH)], Tone.ADVICE))

    def _start_finishing(self) -> None:
        self._session.dialogs.close()
        if self.can_finish:
            self._finishing.start(self._play_out())

    async def _play_out(self) -> None:
        while self._finish:
            move, self._finish = self._finish[0], self._finish[1:]
            self._session.play(move)
            await asyncio.sleep(FINISH_STEP_SECONDS)


def _ways_out(game: Game) -> list[Markup]:
    attempt = game.attempt
    back = [] if attempt.is_restricted else [button(_("Take me back"), Consult(Service.TAKE_BACK))]
    ways = [button(_(shell.UNDO), Command.UNDO), *back, button(_(shell.NEW), Command.NEW_DIALOG)]
    if not game.start.is_known:
        return ways
    if attempt.under_way:
        return [*ways, primary(_("Give up and review"), Command.GIVE_UP)]
    return [*ways, primary(_("Review"), Command.REVIEW)]
