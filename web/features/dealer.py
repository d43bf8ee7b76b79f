"""Brings games to the table. A deal that keeps the player waiting can be cancelled, and then never comes."""

import asyncio
import os
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, TypeVar

from solver.verdict import Result
from spider import Move, Position, Sketch
from spider.game.attempt import Attempt
from spider.game.game import Game
from spider.game.start import Start
from spider.numbering import MAX_NUMBER
from web.features.prover import Proven, Prover
from web.model import efforts
from web.model.actions import Resume
from web.model.protocol import Priority, Solve
from web.screens import dealing
from web.screens.markup import Screen, join
from web.session.errand import Errand
from web.session.events import Event, Proving, Signal
from web.session.session import Session
from web.session.solver_client import SolverDown
from web.storage.saves import Save
from web.words import names
from web.words.catalogue import _

PATIENCE_SECONDS = 0.3  # before a wait is shown

T = TypeVar("T")


def new_attempt() -> Attempt:
    return Attempt(os.urandom(6).hex())


def continuation(game: Game, moves: Sequence[Move]) -> Game:
    """Another attempt, with help, that goes on from those moves."""
    return Game(game.start, new_attempt()._replace(borrowed=tuple(moves), helped=True), game.proof)


class Dealer:
    def __init__(self, session: Session, prover: Prover) -> None:
        self._session, self._prover = session, prover
        self._waited_for: asyncio.Future[Any] | None = None
        self.errand = Errand()
        session.on_each(Resume, lambda action: self.resume(lambda save: save.key == action.attempt))

    def hear(self, event: Event) -> None:
        if (event is Signal.INTERRUPTED or event is Signal.DISMISSED) and self._waited_for:
            self._waited_for.cancel()

    def resume(self, is_wanted: Callable[[Save], bool]) -> bool:
        """The last played of the games that are wanted, if there is one."""
        session = self._session
        session.save_quietly()
        shelf = session.library.shelf
        if game := next(filter(None, map(shelf.take, filter(is_wanted, shelf.saves()))), None):
            session.dialogs.close()
            session.open(game)
        return game is not None

    async def deal(
        self, suits: int, number: int | None, terms: Attempt, ending: Sequence[Save] = ()
    ) -> int | None:
        """With no number, a random game. Gives up the games in `ending`. Returns the number dealt, if any."""
        if not (proven := await self._obtain(suits, number, strict=terms.strict)):
            return None
        if number and proven.number != number:
            terms = Attempt(terms.key)  # They were those of another game.
        self.bring(Game(Start.numbered(suits, proven.number), terms, proven.line), ending)
        return proven.number

    def bring(self, game: Game, ending: Sequence[Save] = ()) -> None:
        session = self._session
        session.dialogs.close()
        session.open(game, dealt=not game.attempt.borrowed)
        for save in ending:
            session.library.give_up(save.key)

    def lay_out(self, sketch: Sketch) -> None:
        """An entered position, as a game of its own. It needs no proof, and ends no other game."""
        self._session.dialogs.close()
        self._session.open(Game(Start.entered(sketch), new_attempt()))

    async def search(self, position: Position, screen: Screen) -> Result | None:
        """With the effort of a proof, behind a wait. None if the player cancels."""
        session = self._session
        session.tell(Proving(True))
        try:
            question = Solve(position, efforts.PROOF)
            return await self._wait_for(
                session.solver.ask(question, Priority.WAITED_FOR, self._show_progress), screen
            )
        finally:
            session.tell(Proving(False))

    def _show_progress(self, share: float) -> None:
        # Most proofs need a sliver of the effort.
        self._session.view.show_progress(dealing.PROOF_PROGRESS, share**0.4)

    async def _obtain(self, suits: int, number: int | None, *, strict: bool) -> Proven | None:
        session = self._session
        try:
            found = await self._wait_for(
                self._prover.look_up(suits, number, unmet=strict), dealing.downloading()
            )
        except OSError:
            session.dialogs.close()
            text = _("The list of games could not be downloaded. Check your connection and try again.")
            session.messages.warn("error", text)
            return None
        if not found or found.line:
            return found
        session.tell(Proving(True))
        try:
            proven = await self._wait_for(
                self._first_provable(suits, found.number), dealing.proving(names.game(suits, found.number))
            )
        except SolverDown as error:
            session.fail(error)
            return None
        finally:
            session.tell(Proving(False))
        if proven and number and proven.number != number:
            return proven if await session.dialogs.confirm(dealing.unproven(number, proven.number)) else None
        return proven

    async def _wait_for(self, work: Coroutine[Any, Any, T], screen: Screen) -> T | None:
        """None if the player cancels, or turns to something else."""
        dialogs = self._session.dialogs
        task = self._waited_for = asyncio.ensure_future(work)
        try:
            await asyncio.wait([task], timeout=PATIENCE_SECONDS)
            # Before the first game there is nothing to go back to, and the page shows that it is loading.
            if not task.done() and (self._session.mode.game or screen != dealing.downloading()):
                dialogs.show(screen)
            await asyncio.wait([task])
            return None if task.cancelled() else task.result()
        finally:
            task.cancel()
            if dialogs.showing == dealing.WAITING:
                dialogs.close()

    async def _first_provable(self, suits: int, number: int) -> Proven:
        view = self._session.view
        while not (proven := await self._prover.search(suits, number, efforts.PROOF, self._show_progress)):
            text = _("No win found for game {number}. Trying the next number…").format(number=number)
            view.fill(dealing.PROOF_NOTE, join([text]))
            number = number % MAX_NUMBER + 1
        return proven
