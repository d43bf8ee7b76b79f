"""This module runs, stores and recalls the analysis of the game under review."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from spider import IllegalMove, Move
from spider.game.findings import Evaluation
from spider.game.game import Game
from spider.review import Review, TurningPoint
from web.core.session import Session
from web.features.review.reviewed_line import ReviewedLine
from web.tasks import TaskSlot
from web.worker import efforts
from web.worker.protocol import EvaluateMoves, FindTurningPoint, Priority


class Analysis:
    """An analysis has a copy of the game to move about in, and the review of the line that the copy is on.

    All that it learns goes into the original game's findings, so the coach and the review agree.
    """

    def __init__(
        self, session: Session, game: Game, line: Sequence[Move] | None, on_change: Callable[[], None]
    ) -> None:
        self._session, self._on_change = session, on_change
        self.original, self.copy = game, _copy_at_end(game, line)
        self._analysing = TaskSlot()
        self._effort = 0
        self.line = ReviewedLine(self.copy.tree.root.path(), Review(0))

    def analyse_current_line(self) -> None:
        """Start on the line that the copy is on, if that is a different one."""
        path = self.copy.node.end().path()
        if path[-1] is self.line.path[-1]:
            return
        review, self._effort = self.original.findings.evaluation(path[-1]) or Evaluation(Review(0))
        self.line, table = ReviewedLine(path, review).with_current_lapses(), self._session.game
        is_same_deal = table.start == self.original.start
        self._add_turning_point(table.findings.turning_point(path[-1]) if is_same_deal else TurningPoint())
        self._start(efforts.TURNING_POINT)

    def look_harder(self) -> None:
        if not self.line.is_working:
            self._start(self._effort * efforts.HARDER)
            self._on_change()

    def close(self) -> None:
        self._analysing.cancel()

    def _start(self, effort: int) -> None:
        self._analysing.cancel()
        if not self.line.is_evaluated or self._needs_search(effort):
            self.line = self.line._replace(is_working=True)
            self._analysing.start(self._analyse(effort))

    def _needs_search(self, effort: int) -> bool:
        return effort > self._effort and bool(self.line.review.turning_point.undecided(self.line.length))

    async def _analyse(self, effort: int) -> None:
        solver, end = self._session.solver, self.line.path[-1]
        start, moves = self.copy.start.position, tuple(end.moves())
        try:
            if not self.line.is_evaluated:
                evaluation = EvaluateMoves(start, moves)
                self._add_steps(await solver.ask(evaluation, Priority.WAITED_FOR, on_partial=self._add_steps))
                self._save()
            if self._needs_search(effort):
                search = FindTurningPoint(start, moves, self.line.review.turning_point, effort)
                self._add_turning_point(
                    await solver.ask(search, Priority.WAITED_FOR, None, self._add_turning_point)
                )
                self._effort = effort
                self._save()
        finally:
            if self.line.path[-1] is end:
                self.line = self.line._replace(is_working=False)
                self._on_change()

    def _add_steps(self, steps: Review) -> None:
        self.line = self.line._replace(review=steps._replace(turning_point=self.line.review.turning_point))
        self._on_change()

    def _add_turning_point(self, point: TurningPoint) -> None:
        end, findings, table = self.line.path[-1], self.original.findings, self._session.game
        before = findings.saved
        findings.add_turning_point(end, point)
        point = findings.turning_point(end)
        self.line = self.line._replace(review=self.line.review._replace(turning_point=point))
        if table.start == self.original.start:
            table.findings.add_turning_point(end, point)
        if findings.saved != before:
            self._save()
        self._on_change()

    def _save(self) -> None:
        if self.line.is_evaluated:
            self.original.findings.add_evaluation(Evaluation(self.line.review, self._effort))
        self._session.data.save(self.original, only_update=True)


def _copy_at_end(game: Game, line: Sequence[Move] | None) -> Game:
    """Copy the game, and go to the end of that line, or of the recorded one, or of the current one."""
    if line:
        with suppress(IllegalMove):
            return game.copy(line)
    copy, ending = game.copy(), game.attempt.ending
    figures = ending and (ending.moves, ending.runs)
    nodes = *copy.tree.ends(), *copy.tree.nodes()
    recorded = (node for node in nodes if (node.depth, node.position.runs_finished) == figures)
    copy.tree.go_to(next(recorded, copy.node.end()))
    # Another tab or device may have played on past the recorded end.
    return game.copy(copy.node.moves()) if copy.node.children and copy.node.parent else copy
