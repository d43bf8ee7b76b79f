"""This module finds a numbered game together with a line that wins it."""

import asyncio
import random
from contextlib import suppress
from typing import NamedTuple

from solver.bank import BANK_SIZE, line_for
from solver.grades import Grade, games_graded
from spider import Move, deal
from spider.cards import SUIT_COUNTS
from spider.game.game import Game
from spider.verdict import Result, Verdict
from web.core.events import Event, GameOpened
from web.core.feature import Feature
from web.core.session import Session
from web.tasks import TaskSlot
from web.worker import efforts
from web.worker.client import OnProgress, SolverDown
from web.worker.protocol import Priority, Shorten, Solve

LARGEST_RANDOM_NUMBER = 999_999  # short enough to fit a phone, and to tell a friend
WORKER_DELAY_SECONDS = 0.3  # so that the worker starts after the board is up


class ProvenGame(NamedTuple):
    """This is a game's number and a line that wins it."""

    number: int
    line: tuple[Move, ...]


class Prover(Feature):
    """A proof comes from the bank, from a search that was run in advance, or from a search on the spot."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._files: dict[str, bytes] = {}
        self._grades: dict[int, dict[int, Grade]] = {}
        self._prepared: dict[int, ProvenGame] = {}
        self._preparing = TaskSlot()

    def on_event(self, event: Event) -> None:
        if isinstance(event, GameOpened):
            self._preparing.start(self._prepare(self._session.game))

    async def grades(self, suits: int) -> dict[int, Grade]:
        """Return the difficulty grades by game number, or raise OSError if they cannot be downloaded."""
        if suits not in self._grades:
            text = (await self._download_once(f"grades-{suits}.txt")).decode()
            self._grades[suits] = {number: grade for grade in Grade for number in games_graded(text, grade)}
        return self._grades[suits]

    async def look_up(self, suits: int, number: int | None, *, unplayed: bool) -> ProvenGame:
        """Return that game or a random one, with an empty line if it needs a search.

        This may raise OSError.
        """
        number = number or await self._pick(suits, unplayed)
        if number <= BANK_SIZE:
            with suppress(OSError, ValueError):  # Without the bank, the worker can still prove it.
                return ProvenGame(
                    number, line_for(await self._download_once(f"bank-{suits}.bin"), suits, number)
                )
        prepared = self._prepared.get(suits)
        return self._prepared.pop(suits) if prepared and prepared.number == number else ProvenGame(number, ())

    async def search(
        self, suits: int, number: int, effort: int, on_progress: OnProgress = None
    ) -> ProvenGame | None:
        priority = Priority.WAITED_FOR if on_progress else Priority.BACKGROUND
        result = await self._session.solver.ask(Solve(deal(suits, number), effort), priority, on_progress)
        return ProvenGame(number, result.moves) if result.verdict is Verdict.WON else None

    async def _download_once(self, name: str) -> bytes:
        if name not in self._files:
            self._files[name] = await self._session.host.download(name)
        return self._files[name]

    async def _pick(self, suits: int, must_be_unplayed: bool) -> int:
        """Choose a random number, preferring a game that can start at once and that the player has not
        played.
        """
        # A number deals the same ranks at every suit count.
        data = self._session.data
        played = data.played_numbers(SUIT_COUNTS if must_be_unplayed else [suits]) | data.open_numbers()
        wanted = self._session.settings.grade
        numbers = list(range(1, BANK_SIZE + 1))
        if wanted != "any":
            numbers = [number for number, grade in (await self.grades(suits)).items() if grade == wanted]
        elif prepared := self._prepared.get(suits):
            if prepared.number not in played:
                return prepared.number
            del self._prepared[suits]
        number = random.choice([number for number in numbers if number not in played] or numbers)
        while must_be_unplayed and number in played:
            number = _unbanked_number()
        return number

    async def _prepare(self, game: Game) -> None:
        """Prove the next random game in the background, and then shorten this game's par."""
        suits, number, is_fresh = game.start.suits, game.start.number, not game.attempt.played

        def offer(result: Result) -> None:
            game.offer_proof(result.moves)
            self._session.game_changed()

        await asyncio.sleep(WORKER_DELAY_SECONDS)
        with suppress(SolverDown):  # The player has not asked for any of this.
            while suits not in self._prepared:
                if proven := await self.search(suits, _unbanked_number(), efforts.NEXT_GAME):
                    self._prepared[suits] = proven
            if is_fresh and number and number > BANK_SIZE:
                question = Shorten(game.start.position, game.proof, efforts.PAR)
                offer(await self._session.solver.ask(question, Priority.BACKGROUND, on_partial=offer))


def _unbanked_number() -> int:
    return random.randint(BANK_SIZE + 1, LARGEST_RANDOM_NUMBER)
