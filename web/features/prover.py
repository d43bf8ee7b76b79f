"""Finds a winning line for a numbered game: in the bank, ahead of time, or on the spot."""

import asyncio
import random
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import js
from pyodide.ffi import JsException

from solver.bank import BANK_SIZE, line_for
from solver.grades import Grade, games_graded
from spider import Move, deal, format_moves, parse_moves
from spider.game import Game
from web.features.app import App
from web.model import efforts
from web.page.dom import Errand, app_file
from web.page.solver_client import Priority, SolverDown

LARGEST_RANDOM_NUMBER = 999_999  # short enough to fit a phone, and to tell a friend
WORKER_DELAY_SECONDS = 0.3  # so that the worker starts after the board is up


class Proven(NamedTuple):
    number: int
    line: tuple[Move, ...]


class Prover:
    def __init__(self, app: App) -> None:
        self._app = app
        self._files: dict[str, bytes] = {}
        self._ahead: dict[int, Proven] = {}
        self._preparing = Errand()

    async def _file(self, name: str) -> bytes:
        """Raises OSError if it cannot be had."""
        if name not in self._files:
            try:
                response = await js.fetch(app_file(name))
                if not response.ok:
                    raise OSError(f"{name}: {response.status}")
                self._files[name] = (await response.arrayBuffer()).to_bytes()
            except JsException as error:
                raise OSError(str(error)) from None
        return self._files[name]

    async def known(self, suits: int, number: int) -> Proven | None:
        """A proof that needs no search."""
        if number <= BANK_SIZE:
            with suppress(OSError, ValueError):  # Without the bank, the worker can still prove it.
                return Proven(number, line_for(await self._file(f"bank-{suits}.bin"), suits, number))
        ahead = self._ahead.get(suits)
        return self._ahead.pop(suits) if ahead and ahead.number == number else None

    async def search(
        self, suits: int, number: int, effort: int, on_progress: Callable[[float], None] | None = None
    ) -> Proven | None:
        priority = Priority.WAITED_FOR if on_progress else Priority.BACKGROUND
        position = str(deal(suits, number))
        answer = await self._app.solver.ask("solve", priority, on_progress, position=position, effort=effort)
        return Proven(number, parse_moves(answer["moves"])) if answer["verdict"] == "won" else None

    async def pick(self, suits: int) -> int:
        """A random number that can start at once, and that the player has not met if there is one."""
        grade, met = self._app.settings.grade, self._met(suits)
        numbers = list(range(1, BANK_SIZE + 1))
        if grade != "any":
            numbers = games_graded((await self._file(f"grades-{suits}.txt")).decode(), Grade(grade))
        elif ahead := self._ahead.get(suits):
            if ahead.number not in met:
                return ahead.number
            del self._ahead[suits]
        return random.choice([number for number in numbers if number not in met] or numbers)

    def _met(self, suits: int) -> set[int]:
        library = self._app.library
        met = {entry.number for entry in library.entries() if entry.suits == suits}
        return met | {save.number for save in library.saves() if save.suits == suits}

    def prepare(self, game: Game, *, shorten: bool) -> None:
        """The worker's chores once a game is on the table: the next game, and this one's par."""
        self._preparing.start(self._chores(game, shorten))

    async def _chores(self, game: Game, shorten: bool) -> None:
        await asyncio.sleep(WORKER_DELAY_SECONDS)
        with suppress(SolverDown):  # The player has not asked for any of this.
            while game.suits not in self._ahead:
                number = random.randint(BANK_SIZE + 1, LARGEST_RANDOM_NUMBER)
                if proven := await self.search(game.suits, number, efforts.AHEAD):
                    self._ahead[game.suits] = proven
            if shorten:
                await self._shorten(game)

    async def _shorten(self, game: Game) -> None:
        answer = await self._app.solver.ask(
            "shorten",
            Priority.BACKGROUND,
            position=str(game.history.positions[0]),
            moves=format_moves(game.proof),
            seconds=efforts.SHORTEN_SECONDS,
        )
        if self._app.game.attempt == game.attempt:
            self._app.game.offer_proof(parse_moves(answer["moves"]))
            self._app.save_quietly()
