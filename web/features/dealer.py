"""Brings games to the table: on arrival, from a link, and from New."""

import asyncio
import os
from collections.abc import Sequence

from solver.bank import BANK_SIZE
from spider import Move, Unreadable
from spider.game import Game
from spider.numbering import MAX_NUMBER
from web.features.app import App, Change
from web.features.prover import Proven, Prover
from web.model import efforts
from web.model.links import Link, parse_link
from web.model.saves import Save
from web.page.dom import Errand, by_id, document, report
from web.page.solver_client import SolverDown
from web.page.status import Notice, Rank
from web.screens import dealing
from web.screens.markup import button
from web.words import problems, shell
from web.words import screens as words

FIRST_VISIT_SUITS = 1


class Dealer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._prover = Prover(app)
        self._dealing = Errand()
        app.action("new", self._new)
        app.action("resume", self._continue)

    def arrive(self, query: str) -> None:
        self._dealing.start(self._arrive(query))

    def deal_chosen(self, suits: int, number: int | None) -> None:
        """From the New Game form, which has given its own warning of any game that this ends."""
        if number:
            self._dealing.start(self._deal(suits, number, ask=False))
        else:
            self._dealing.start(self._deal_at_random(suits, ask=False))

    def deal_daily(self, suits: int, number: int, daily: str) -> None:
        """Resumes that daily game, or deals it."""
        saves = (
            save for save in self._app.library.slot(suits, daily) if save.daily == daily and not save.won
        )
        if not any(self._resume(save) for save in saves):
            self._dealing.start(self._deal(suits, number, daily=daily))

    async def _arrive(self, query: str) -> None:
        try:
            await self._find_first_game(query)
        finally:
            if not self._app.ready:
                retry = button(shell.RETRY, "reload", class_="primary")
                self._app.status.post("failed", Notice(shell.LOAD_FAILED, [retry], rank=Rank.ASKED_FOR))

    async def _find_first_game(self, query: str) -> None:
        app = self._app
        try:
            link = parse_link(query)
        except Unreadable as error:
            link = None
            app.status.warn("link", problems.BAD_LINK.format(cause=error))
        if link and link.number:
            await self._follow(link, link.number)
        suits = link.suits if link and not link.number else None
        saves = (save for save in app.library.saves() if suits in (None, save.suits))
        if not app.ready and not any(self._resume(save) for save in saves):
            await self._deal_at_random(suits or FIRST_VISIT_SUITS)

    async def _follow(self, link: Link, number: int) -> None:
        def is_linked(save: Save) -> bool:
            same_moves = not link.moves or save.moves.split(",")[: save.cursor] == list(map(str, link.moves))
            is_spent = save.won and link.result  # A challenge needs cards to play.
            return (save.suits, save.number) == (link.suits, number) and same_moves and not is_spent

        saves = (save for save in self._app.library.saves() if is_linked(save))
        opened = any(self._resume(save) for save in saves)
        if (
            opened or await self._deal(link.suits, number, daily=link.daily, moves=link.moves)
        ) and link.result:
            self._app.status.say(words.challenge(*link.result), "advice")

    def _resume(self, save: Save) -> bool:
        if game := self._app.library.restore(save):
            self._open(game, Change.RESUMED)
        return game is not None

    def _open(self, game: Game, change: Change) -> None:
        self._app.dialog.close()
        self._app.open(game, change)
        self._prover.prepare(
            game, shorten=game.number > BANK_SIZE and (change is Change.DEALT or not game.played)
        )

    def _continue(self, attempt: str) -> None:
        if save := self._app.library.save_of(attempt):
            self._resume(save)

    def rival(self, suits: int, daily: str = "") -> Save | None:
        app = self._app
        return app.library.rival(suits, daily, on_table=app.game.attempt if app.ready else "")

    def _new(self, _: str) -> None:
        self._dealing.start(self._deal_at_random(self._app.game.suits))

    async def _deal_at_random(self, suits: int, *, ask: bool = True) -> None:
        try:
            number = await self._prover.pick(suits)
        except OSError:
            self._app.dialog.close()
            self._app.status.warn("error", problems.NO_DOWNLOAD)
            return
        await self._deal(suits, number, ask=ask)

    async def _deal(
        self, suits: int, number: int, *, daily: str = "", moves: Sequence[Move] = (), ask: bool = True
    ) -> bool:
        app = self._app
        rival = self.rival(suits, daily)
        if rival and ask and not await self._may_end(rival):
            return False
        proven = await self._prover.known(suits, number) or await self._prove(suits, number)
        if not proven:
            return False
        game = Game(os.urandom(8).hex(), suits, proven.number, proven.line)
        game.daily = daily
        if proven.number == number:
            for move in moves:
                game.history.play(move)
            game.helped = bool(moves)
        self._open(game, Change.RESUMED if game.helped else Change.DEALT)
        app.library.make_way_for(game, rival)
        return True

    async def _may_end(self, rival: Save) -> bool:
        """Asks. A player who would rather keep that game is taken to it."""
        app = self._app
        if not app.ready and not self._resume(rival):
            return True
        answer = await app.dialog.ask(dealing.confirm(rival))
        if answer == "no" and rival.attempt != app.game.attempt:
            self._continue(rival.attempt)
        return answer == "yes"

    async def _prove(self, suits: int, number: int) -> Proven | None:
        """Searches behind a wait that can be cancelled. Failing, it offers the next number it can prove."""
        app = self._app
        closed = app.dialog.ask(dealing.proving(suits, number))
        document.body.dataset.state = "proving"
        search = asyncio.ensure_future(self._first_provable(suits, number))
        closed.add_done_callback(lambda _: search.cancel())
        try:
            await asyncio.wait([search])
            proven = None if search.cancelled() else search.result()
        except SolverDown as error:
            report(error)
            proven = None
        finally:
            search.cancel()
            app.show_state()
        if proven and proven.number != number:
            return proven if await app.dialog.confirm(dealing.unproven(number, proven.number)) else None
        if not closed.done():
            app.dialog.close()
        return proven

    async def _first_provable(self, suits: int, number: int) -> Proven:
        def show_progress(share: float) -> None:
            if bar := by_id("proof-progress"):
                bar.value = share**0.4  # Most proofs need a sliver of the effort allowed.

        while not (proven := await self._prover.search(suits, number, efforts.PROOF, show_progress)):
            by_id("proof-note").textContent = words.TRYING_NEXT.format(number=number)
            number = number % MAX_NUMBER + 1
        return proven
