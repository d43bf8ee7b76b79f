"""Finds a game and its winning line: in the bank, ahead of time, or on the spot."""

import asyncio
import random
from contextlib import suppress
from typing import NamedTuple

from solver.bank import BANK_SIZE, line_for
from solver.grades import Grade, games_graded
from solver.verdict import Result, Verdict
from spider import Move, deal
from spider.game.game import Game
from web.model import efforts
from web.model.protocol import Priority, Shorten, Solve
from web.session.errand import Errand
from web.session.events import Event, Opened
from web.session.session import Session
from web.session.solver_client import OnProgress, SolverDown

LARGEST_RANDOM_NUMBER = 999_999  # short enough to fit a phone, and to tell a friend
WORKER_DELAY_SECONDS = 0.3  # so that the worker starts after the board is up


class Proven(NamedTuple):
    number: int
    line: tuple[Move, ...]


class Prover:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._files: dict[str, bytes] = {}
        self._grades: dict[int, dict[int, Grade]] = {}
        self._ahead: dict[int, Proven] = {}
        self._preparing = Errand()

    def hear(self, event: Event) -> None:
        if isinstance(event, Opened):
            self._preparing.start(self._chores(self._session.game))

    async def grades(self, suits: int) -> dict[int, Grade]:
        """By game number. Raises OSError if they cannot be had."""
        if suits not in self._grades:
            text = (await self._file(f"grades-{suits}.txt")).decode()
            self._grades[suits] = {number: grade for grade in Grade for number in games_graded(text, grade)}
        return self._grades[suits]

    async def look_up(self, suits: int, number: int | None, *, unmet: bool) -> Proven:
        """That game, or a random one. Its line is empty if it needs a search. Raises OSError."""
        number = number or await self._pick(suits, unmet)
        if number <= BANK_SIZE:
            with suppress(OSError, ValueError):  # Without the bank, the worker can still prove it.
                return Proven(number, line_for(await self._file(f"bank-{suits}.bin"), suits, number))
        ahead = self._ahead.get(suits)
        return self._ahead.pop(suits) if ahead and ahead.number == number else Proven(number, ())

    async def search(
        self, suits: int, number: int, effort: int, on_progress: OnProgress = None
    ) -> Proven | None:
        priority = Priority.WAITED_FOR if on_progress else Priority.BACKGROUND
        result = await self._session.solver.ask(Solve(deal(suits, number), effort), priority, on_progress)
        return Proven(number, result.moves) if result.verdict is Verdict.WON else None

    async def _file(self, name: str) -> bytes:
        if name not in self._files:
            self._files[name] = await self._session.host.download(name)
        return self._files[name]

    async def _pick(self, suits: int, must_be_unmet: bool) -> int:
        """For choice, one that can start at once and that the player has not met."""
        library, wanted = self._session.library, self._session.settings.grade
        met = library.ledgers[suits].numbers() | {
            save.number for save in library.shelf.saves() if save.suits == suits
        }
        numbers = list(range(1, BANK_SIZE + 1))
        if wanted != "any":
            numbers = [number for number, grade in (await self.grades(suits)).items() if grade == wanted]
        elif ahead := self._ahead.get(suits):
            if ahead.number not in met:
                return ahead.number
            del self._ahead[suits]
        number = random.choice([number for number in numbers if number not in met] or numbers)
        while must_be_unmet and number in met:
            number = _unbanked_number()
        return number

    async def _chores(self, game: Game) -> None:
        """What the worker does once a game is on the table: the next game, and this one's par."""
        suits, number, is_fresh = game.start.suits, game.start.number, not game.attempt.played

        def offer(result: Result) -> None:
            game.offer_proof(result.moves)
            self._session.note()

        await asyncio.sleep(WORKER_DELAY_SECONDS)
        with suppress(SolverDown):  # The player has not asked for any of this.
            while suits not in self._ahead:
                if proven := await self.search(suits, _unbanked_number(), efforts.AHEAD):
                    self._ahead[suits] = proven
            if is_fresh and number and number > BANK_SIZE:
                question = Shorten(game.start.position, game.proof, efforts.PAR)
                offer(await self._session.solver.ask(question, Priority.BACKGROUND, on_partial=offer))


def _unbanked_number() -> int:
    return random.randint(BANK_SIZE + 1, LARGEST_RANDOM_NUMBER)
