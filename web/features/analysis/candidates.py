"""This module lists the best moves in the position on the analysis board."""

from collections.abc import Callable

from solver.proof import proves
from spider import Position
from spider.game.game import Game
from spider.game.tree import Node
from spider.verdict import Verdict
from web.core.session import Session
from web.tasks import TaskSlot
from web.worker import efforts
from web.worker.protocol import Candidates, FindCandidates, Priority, Solve


class CandidateSearch:
    """The search follows the board from position to position, and remembers what it has found."""

    def __init__(self, session: Session, game: Game, on_change: Callable[[], None]) -> None:
        self._session, self._game, self._on_change = session, game, on_change
        self._ranking, self._solving = TaskSlot(), TaskSlot()
        self._found: dict[Position, Candidates] = {}
        self._exhausted: set[Position] = set()  # where thinking longer can find no more
        self._verdicts: dict[Position, Verdict] = {}
        self._node: Node | None = None
        self.is_thinking_longer = self.uses_solver = False

    @property
    def found(self) -> Candidates | None:
        return self._found.get(self._node.position) if self._node else None

    @property
    def is_searching(self) -> bool:
        return self._ranking.running

    @property
    def can_think_longer(self) -> bool:
        return bool(
            self._node and self.found and self.found.best and self._node.position not in self._exhausted
        )

    def verdict(self, position: Position) -> Verdict | None:
        """Return what the solver knows about a position, or None while it is still searching."""
        return Verdict.WON if position.is_won else self._verdicts.get(position)

    def go_to(self, node: Node | None, priority: Priority = Priority.INSTANT) -> None:
        """Start on another position, or with None stop."""
        if node is self._node:
            return
        self._node, self.is_thinking_longer = node, False
        self._ranking.cancel()
        self._solving.cancel()
        if node and not self.found:
            self._ranking.start(self._rank(node.position, 1, priority))
        else:
            self._start_solving()

    def toggle_thinking(self) -> None:
        if self.is_thinking_longer:
            self.is_thinking_longer = False
            self._ranking.cancel()
            self._start_solving()
        elif self._node and self.can_think_longer:
            self.is_thinking_longer = True
            self._ranking.start(self._rank(self._node.position, efforts.LONGEST_THOUGHT, Priority.INSTANT))

    def toggle_solver(self) -> None:
        self.uses_solver = not self.uses_solver and self._game.start.is_known
        self._start_solving()

    async def _rank(self, position: Position, work_factor: int, priority: Priority) -> None:
        def store(found: Candidates) -> None:
            if found.work_factor >= self._found.get(position, found).work_factor:
                self._found[position] = found
                self._on_change()

        store(
            await self._session.solver.ask(FindCandidates(position, work_factor), priority, on_partial=store)
        )
        if self.is_thinking_longer:
            self.is_thinking_longer = False
            self._exhausted.add(position)
            self._on_change()
        self._start_solving()

    def _start_solving(self) -> None:
        self._solving.cancel()
        if self.uses_solver and self._node and self.found:
            self._solving.start(self._solve(self._node, self.found))

    async def _solve(self, node: Node, found: Candidates) -> None:
        """Find the verdict on the position, and then on the position after each candidate's first move."""
        position, known = node.position, self._game.findings.verdict(node)
        if known is not Verdict.UNKNOWN:
            self._verdicts[position] = known
        await self._search(position)
        for candidate in found.best:
            after = position.play(candidate.plan[0])
            if self._verdicts[position] is Verdict.LOST:
                self._verdicts[after] = Verdict.LOST
            await self._search(after)
            if self._verdicts[after] is Verdict.WON:
                self._verdicts[position] = Verdict.WON
        self._on_change()

    async def _search(self, position: Position) -> None:
        if position not in self._verdicts:
            verdict, line = await self._session.solver.ask(Solve(position, efforts.PROBE), Priority.INSTANT)
            is_checked = verdict is not Verdict.WON or proves(position, line)
            self._verdicts[position] = verdict if is_checked else Verdict.UNKNOWN
            self._on_change()
