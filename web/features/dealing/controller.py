"""This module puts games on the table."""

from collections.abc import Callable, Coroutine, Sequence
from typing import Any, TypeVar

from spider import Position, Sketch
from spider.game.attempt import Attempt, new_attempt
from spider.game.game import Game
from spider.game.records import Kind
from spider.game.start import Start
from spider.numbering import MAX_NUMBER
from spider.verdict import Result
from web.core.events import Event, Proving, Signal
from web.core.feature import Feature
from web.core.session import Session
from web.features.dealing import views
from web.features.dealing.open_guard import mark_exposed_games
from web.features.dealing.prover import ProvenGame, Prover
from web.features.dealing.strict_guard import may_show
from web.i18n import names
from web.i18n.catalogue import _
from web.storage.saves import Save
from web.tasks import TaskSlot
from web.ui.actions import Resume
from web.ui.markup import Screen, join
from web.worker import efforts
from web.worker.client import SolverDown
from web.worker.protocol import Priority, Solve

WAIT_NOTICE_SECONDS = 0.3  # before a wait is shown

T = TypeVar("T")


class Dealer(Feature):
    """The dealer resumes saved games and deals new ones.

    The player can cancel any deal that makes them wait.
    """

    def __init__(self, session: Session, prover: Prover) -> None:
        super().__init__(session)
        self._prover = prover
        self._opening, self._cancellable_wait = TaskSlot(), TaskSlot()
        session.on_action(
            Resume, lambda action: self.start(self.resume(lambda save: save.key == action.attempt))
        )

    def on_event(self, event: Event) -> None:
        if event is Signal.INTERRUPTED or event is Signal.DIALOG_DISMISSED:
            self._cancellable_wait.cancel()

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        """Run something that leads to another game, in place of any such thing that is still running."""
        self._opening.start(work)

    def find(self, is_wanted: Callable[[Save], bool]) -> Game | None:
        """Return the last played of the wanted games, ready to be opened."""
        self._session.update_save()
        games = self._session.games
        return next(filter(None, map(games.open, filter(is_wanted, games.saves()))), None)

    async def open(self, game: Game, *, dealt: bool = False, to_give_up: Sequence[Save] = ()) -> bool:
        """Put a game on the table and give up those in `to_give_up`. Return False if the player backs out."""
        session = self._session
        # The game last played has been through the checks, which would slow every start.
        is_checked = session.device.last_played()[:1] == [game.attempt.key]
        if not (is_checked or await may_show(session, game, {save.key for save in to_give_up})):
            return False
        session.dialogs.close()
        session.open(game, dealt=dealt)
        for save in to_give_up:
            session.data.give_up(save.key)
        if game.attempt.open and not game.node.parent:
            session.messages.say(
                _("You can read every card. The tinted ones cannot move until you uncover them.")
            )
        if not is_checked:
            mark_exposed_games(session)
        return True

    async def resume(self, is_wanted: Callable[[Save], bool]) -> bool:
        """Open the last played of the wanted games, and return whether there was one."""
        if game := self.find(is_wanted):
            await self.open(game)
        return game is not None

    async def deal(
        self, suits: int, number: int | None, attempt: Attempt, to_give_up: Sequence[Save] = ()
    ) -> int | None:
        """Deal that game, or a random one, and give up the games in `to_give_up`.

        Return the number dealt, if any.
        """
        if not (proven := await self._find_proven_game(suits, number, attempt.kind)):
            return None
        if number and proven.number != number:
            # Its date, moves and challenge belonged to the number asked for.
            attempt = Attempt(attempt.key, open=attempt.open)
        game = Game(Start.numbered(suits, proven.number), attempt, proven.line)
        is_open = await self.open(game, dealt=not attempt.inherited_moves, to_give_up=to_give_up)
        return proven.number if is_open else None

    async def open_position(self, sketch: Sketch, origin: str = "") -> None:
        """Open an entered position as a game of its own. It needs no proof, and deals over no other game."""
        await self.open(Game(Start.entered(sketch, origin), new_attempt()))

    async def search(self, position: Position, screen: Screen) -> Result | None:
        """Search a position as hard as for a proof, behind a waiting screen.

        Return None if the player cancels.
        """
        session = self._session
        session.emit(Proving(True))
        try:
            question = Solve(position, efforts.PROOF)
            return await self._wait_for(
                session.solver.ask(question, Priority.WAITED_FOR, self._show_progress), screen
            )
        finally:
            session.emit(Proving(False))

    def _show_progress(self, share: float) -> None:
        # Most proofs need a sliver of the effort.
        self._session.view.show_progress(views.PROOF_PROGRESS, share**0.4)

    async def _find_proven_game(self, suits: int, number: int | None, kind: Kind) -> ProvenGame | None:
        session = self._session
        try:
            found = await self._wait_for(
                self._prover.look_up(suits, number, unplayed=kind is not Kind.ORDINARY), views.downloading()
            )
        except OSError:
            session.dialogs.close()
            text = _("The list of games could not be downloaded. Check your connection and try again.")
            session.messages.warn("error", text)
            return None
        if not found or found.line:
            return found
        session.emit(Proving(True))
        try:
            proven = await self._wait_for(
                self._first_provable(suits, found.number), views.proving(names.game(suits, found.number))
            )
        except SolverDown as error:
            session.fail(error)
            return None
        finally:
            session.emit(Proving(False))
        if proven and number and proven.number != number:
            return proven if await session.dialogs.confirm(views.unproven(number, proven.number)) else None
        return proven

    async def _wait_for(self, work: Coroutine[Any, Any, T], screen: Screen) -> T | None:
        """Await the work, showing the screen if it is slow.

        Return None if the player cancels or does something else.
        """
        dialogs, showing = self._session.dialogs, TaskSlot()
        # Before the first game there is nothing to go back to, and the page shows that it is loading.
        if self._session.mode.game or screen != views.downloading():
            showing.call_later(WAIT_NOTICE_SECONDS, lambda: dialogs.show(screen))
        try:
            return await self._cancellable_wait.run(work)
        finally:
            showing.cancel()
            if dialogs.showing == views.WAITING:
                dialogs.close()

    async def _first_provable(self, suits: int, number: int) -> ProvenGame:
        view = self._session.view
        while not (proven := await self._prover.search(suits, number, efforts.PROOF, self._show_progress)):
            text = _("No win was found for game {number}. Trying the next number…").format(number=number)
            view.fill(views.PROOF_NOTE, join([text]))
            number = number % MAX_NUMBER + 1
        return proven
