"""This module has the worker evaluate the main line and the variation that is being followed."""

from collections.abc import Callable, Sequence

from spider import Move
from spider.game.findings import Evaluation
from spider.game.game import Game
from spider.game.tree import Node
from spider.review import Review, TurningPoint
from web.core.session import Session
from web.features.analysis.reviewed_line import ReviewedLine
from web.tasks import TaskSlot
from web.worker import efforts
from web.worker.protocol import EvaluateMoves, FindTurningPoint, Priority


class MainLineEvaluator:
    """This evaluator finds the chance after each move, and then the turning point if every card is known.

    All that it learns goes into the game's findings, so that Can I still win? agrees with it.
    """

    def __init__(self, session: Session, game: Game, on_change: Callable[[], None]) -> None:
        self._session, self._game, self._on_change = session, game, on_change
        self._working = TaskSlot()
        self._effort = 0
        self._is_own_line = False
        self.line = ReviewedLine([game.tree.root], Review(0))

    def evaluate(self, end: Node, *, is_own_line: bool) -> None:
        """Start on the line that leads to `end`, unless it has the same moves as the last one."""
        self._is_own_line = is_own_line
        if end.moves() == self.line.path[-1].moves():
            self.line = self.line._replace(path=end.path())
            return
        self._working.cancel()
        review, self._effort = self._game.findings.evaluation(end) or Evaluation(Review(0))
        self.line, table = ReviewedLine(end.path(), review).with_current_lapses(), self._session.game
        if self._game.start.is_known:
            is_same_deal = table.start == self._game.start
            self._add_turning_point(table.findings.turning_point(end) if is_same_deal else TurningPoint())
        self._start(efforts.TURNING_POINT)

    def look_harder(self) -> None:
        if not self.line.is_working:
            self._start(self._effort * efforts.HARDER)

    def close(self) -> None:
        self._working.cancel()

    def _start(self, effort: int) -> None:
        if not self.line.is_evaluated or self._needs_search(effort):
            self.line = self.line._replace(is_working=True)
            self._working.start(self._work(effort))

    def _needs_search(self, effort: int) -> bool:
        is_undecided = bool(self.line.review.turning_point.undecided(self.line.length))
        return self._game.start.is_known and effort > self._effort and is_undecided

    async def _work(self, effort: int) -> None:
        solver, start, moves = self._session.solver, self._game.start.position, self.line.moves
        try:
            if not self.line.is_evaluated:
                evaluation = EvaluateMoves(start, moves)
                self._add_steps(await solver.ask(evaluation, Priority.WAITED_FOR, on_partial=self._add_steps))
                self._save()
            if self._needs_search(effort):
                search = FindTurningPoint(start, moves, self.line.review.turning_point, effort)
                point = await solver.ask(search, Priority.WAITED_FOR, None, self._show_turning_point)
                self._effort = effort
                self._add_turning_point(point)
                self._save()
        finally:
            if self.line.moves == moves:
                self.line = self.line._replace(is_working=False)
                self._on_change()

    def _add_steps(self, steps: Review) -> None:
        self.line = self.line._replace(review=steps._replace(turning_point=self.line.review.turning_point))
        self._on_change()

    def _show_turning_point(self, point: TurningPoint) -> None:
        self._add_turning_point(point)
        self._on_change()

    def _add_turning_point(self, point: TurningPoint) -> None:
        end, findings, table = self.line.path[-1], self._game.findings, self._session.game
        before = findings.saved
        findings.add_turning_point(end, point)
        point = findings.turning_point(end)
        self.line = self.line._replace(review=self.line.review._replace(turning_point=point))
        if table.start == self._game.start:
            table.findings.add_turning_point(end, point)
        if findings.saved != before:
            self._save()

    def _save(self) -> None:
        # Statistics counts a stored review's mistakes as the player's own.
        if self.line.is_evaluated and self._is_own_line:
            self._game.findings.add_evaluation(Evaluation(self.line.review, self._effort))
        self._session.data.save(self._game, only_update=True)


class VariationEvaluator:
    """This evaluator finds the chance after each move of a variation, from where it leaves the main line."""

    def __init__(self, session: Session, on_change: Callable[[], None]) -> None:
        self._session, self._on_change = session, on_change
        self._working = TaskSlot()
        self._finished: dict[tuple[Move, ...], Review] = {}
        self.line: ReviewedLine | None = None

    def evaluate(self, path: Sequence[Node]) -> None:
        """Start on these nodes, unless they are the ones that it has."""
        if self.line and self.line.path == path:
            return
        self._working.cancel()
        self.line = line = ReviewedLine(path, self._finished.get(tuple(path[-1].moves()), Review(0)))
        if line.review.moves != line.moves:
            self.line = ReviewedLine(path, Review(0))
            self._working.start(self._work(self.line))

    def close(self) -> None:
        self._working.cancel()
        self.line = None

    async def _work(self, line: ReviewedLine) -> None:
        def show(review: Review) -> None:
            self.line = line._replace(review=review)
            self._on_change()

        question = EvaluateMoves(line.path[0].position, line.moves)
        review = await self._session.solver.ask(question, Priority.INSTANT, on_partial=show)
        self._finished[tuple(line.path[-1].moves())] = review
        show(review)
