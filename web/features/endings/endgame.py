"""This module examines each position once the stock is used up."""

from solver.proof import proves
from spider import Move, Position
from spider.game.game import Game
from spider.verdict import Verdict
from web.core.events import Event, MoveMade, PositionChanged, Signal
from web.core.feature import Feature
from web.core.line_player import LinePlayer
from web.core.modes import PLAYING
from web.core.search import search
from web.core.session import Session
from web.i18n.catalogue import _
from web.table.words import dead_end
from web.tasks import TaskSlot
from web.ui.actions import AskSolver, Command, SolverQuestion
from web.ui.markup import Markup, button, primary
from web.ui.state import Notice, Tone
from web.worker import efforts
from web.worker.protocol import FindHints, Priority, Shorten

FINISH_STEP_SECONDS = 0.22
_TOPIC = "ending"


class Endgame(Feature):
    """The endgame announces a dead end, or offers to finish a game that is as good as won."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._finish: tuple[Move, ...] = ()
        self._examining = TaskSlot()
        self._finishing = LinePlayer(self._play_finishing_move, FINISH_STEP_SECONDS)
        session.on_command(Command.FINISH, self._start_finishing, PLAYING)

    @property
    def can_finish(self) -> bool:
        return (
            self._session.is_playing
            and bool(self._finish)
            and proves(self._session.game.position, self._finish)
        )

    def on_event(self, event: Event) -> None:
        if isinstance(event, PositionChanged) or (event is Signal.INTERRUPTED and self._finishing.is_playing):
            if not isinstance(event, MoveMade):
                self._finishing.stop()
            self._update()

    def _update(self) -> None:
        session, position = self._session, self._session.game.position
        self._examining.cancel()
        session.messages.retract(_TOPIC)
        if (
            position.stock
            or position.is_won
            or session.game.attempt.is_lost
            or not session.is_playing
            or self._finishing.is_playing
        ):
            return
        if not position.face_down and self._still_finishes(position):
            self._offer_finish()
        else:
            self._finish = ()
            self._examining.start(self._examine(position))

    def _still_finishes(self, position: Position) -> bool:
        """Return whether the line found earlier wins from here too, with or without its first move."""
        self._finish = next((line for line in (self._finish, self._finish[1:]) if proves(position, line)), ())
        return bool(self._finish)

    async def _examine(self, position: Position) -> None:
        session = self._session
        if not position.face_down and await self._find_finish(position):
            self._offer_finish()
        elif not (found := await session.solver.ask(FindHints(position), Priority.WAITED_FOR)).move:
            session.messages.post(
                _TOPIC, Notice(dead_end(is_certain=found.is_certain), _dead_end_buttons(session.game))
            )

    async def _find_finish(self, position: Position) -> bool:
        """Search for a short win, and return whether there is one.

        No card is hidden by now, so this is not help.
        """
        session, game = self._session, self._session.game
        if await search(session, game.node, efforts.PROBE) is Verdict.WON:
            question = Shorten(position, tuple(game.findings.line_from(game.node)), efforts.FINISH)
            self._finish = (await session.solver.ask(question, Priority.WAITED_FOR)).moves
        return self._still_finishes(position)

    def _offer_finish(self) -> None:
        text = _("Every card is face up, and the game can finish by itself.")
        self._session.messages.post(_TOPIC, Notice(text, [primary(_("Finish"), Command.FINISH)], Tone.ADVICE))

    def _start_finishing(self) -> None:
        self._session.dialogs.close()
        if self.can_finish:
            self._finishing.play(self._finish, at_once=True)

    def _play_finishing_move(self, move: Move) -> None:
        self._finish = self._finishing.remaining  # so that Finish is offered again after an interruption
        self._session.play(move)


def _dead_end_buttons(game: Game) -> list[Markup]:
    new_game = primary(_("New game"), Command.NEW_WITHOUT_ASKING)
    analyse = button(_("Analyse"), Command.REVIEW)
    if game.attempt.under_way:
        analyse = button(_("Give up and analyse"), Command.GIVE_UP)
    if game.attempt.is_restricted or not game.start.is_known:
        return [analyse, new_game]
    return [button(_("Take me back"), AskSolver(SolverQuestion.TAKE_BACK)), analyse, new_game]
