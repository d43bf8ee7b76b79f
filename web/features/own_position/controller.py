"""This module looks after a game that started from an entered position."""

from contextlib import suppress

from spider.game.start import Start
from spider.verdict import Verdict
from web.core.events import Event, GameOpened, PositionChanged, Signal
from web.core.feature import Feature
from web.core.search import search
from web.core.session import Session
from web.i18n.catalogue import _, ngettext
from web.tasks import TaskSlot
from web.ui.actions import (
    AskSolver,
    Command,
    CountWins,
    SolverQuestion,
)
from web.ui.markup import button
from web.ui.state import Importance, Notice
from web.worker import efforts
from web.worker.client import SolverDown

_TOPIC = "own"


class OwnPosition(Feature):
    """An entered position gets a notice that says what it is, and a proof if one can be found."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._proving = TaskSlot()
        self._is_proof_due = False

    def on_event(self, event: Event) -> None:
        if isinstance(event, GameOpened) or event is Signal.GAME_REPLACED:
            self._proving.cancel()
            self._is_proof_due = True
        if isinstance(event, PositionChanged):
            self._show_notice()
            game = self._session.game
            if self._is_proof_due and game.start.is_known and not game.proof:
                self._is_proof_due = False
                self._proving.start(self._prove())

    def _show_notice(self) -> None:
        session, game = self._session, self._session.game
        if game.start.number or not session.is_playing or (game.start.is_known and game.attempt.played):
            session.messages.retract(_TOPIC)
            return
        if game.start.is_known:
            text = _introduction(game.start)
            buttons = [button(_("Can it be won?"), AskSolver(SolverQuestion.WINNABLE))]
        else:
            count = len(game.start.given.unplaced)
            text = ngettext("{count} card is unknown.", "{count} cards are unknown.", count).format(
                count=count
            )
            buttons = [button(_("Correct a card"), Command.CORRECT), button(_("Can it be won?"), CountWins())]
        session.messages.post(_TOPIC, Notice(text, buttons, importance=Importance.LOW))

    async def _prove(self) -> None:
        session, game = self._session, self._session.game
        with suppress(SolverDown):  # The player has not asked for this.
            if await search(session, game.tree.root, efforts.ASKED, in_background=True) is Verdict.WON:
                game.offer_proof(game.findings.line_from(game.tree.root))
                session.game_changed()


def _introduction(start: Start) -> str:
    if start.origin:
        text = _("This {program} game is played by our rules. It sets no records.")
        return text.format(program=start.origin.partition(" ")[0])
    return _("Your own position is on the table. It sets no records.")
