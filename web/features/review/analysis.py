"""This module runs, stores and recalls the analysis of the game under review."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from spider import IllegalMove, Move, replay
from spider.errors import Unproven
from spider.game.findings import Findings
from spider.game.game import Game
from spider.review import Review, TurningPoint
from web.core.session import Session
from web.features.review.reviewed_line import ReviewedLine
from web.storage.reviews import StoredReview, save_review, stored_reviews
from web.tasks import TaskSlot
from web.worker import efforts
from web.worker.protocol import EvaluateMoves, FindTurningPoint, Priority


class Analysis:
    """An analysis has a copy of the game to move about in, and the review of the line that the copy is on.

    Its turning point is read from findings that it shares with the table, so the coach and the review agree.
    """

    def __init__(
        self, session: Session, game: Game, line: Sequence[Move] | None, on_change: Callable[[], None]
    ) -> None:
        self._session, self._on_change = session, on_change
        self.original, self.copy = game, _copy_at_end(game, line)
        self._analysing = TaskSlot()
        self._effort = 0
        self.line = ReviewedLine(self.copy.tree.root.path(), Review(0))

    def follow(self) -> None:
        """Start on the line that the copy is on, if that is a different one."""
        path = self.copy.node.end().path()
        if path[-1] is self.line.path[-1]:
            return
        self.line = ReviewedLine(path, Review(0))
        review, self._effort = self._load_stored() or StoredReview(Review(0))
        self.line = self.line._replace(review=review)
        if (table := self._session.game).start == self.copy.start:
            self._add_turning_point(table.findings.turning_point(path[-1]))
        self._add_turning_point(review.turning_point)
        self._start(efforts.TURNING_POINT)

    def look_harder(self) -> None:
        if not self.line.is_working:
            self._start(self._effort * efforts.HARDER)
            self._on_change()

    def share_findings(self, findings: Findings) -> None:
        findings.add_turning_point(self.line.path[-1], self.line.review.turning_point)

    def close(self) -> None:
        self._analysing.cancel()

    def _load_stored(self) -> StoredReview | None:
        """Return the stored review of this line, if there is one and all the moves in it are legal."""
        path, save = self.line.path, self._session.games.find(self.original.attempt.key)
        for stored in stored_reviews(save) if save else ():
            if stored.review.moves == tuple(path[-1].moves()):
                with suppress(IllegalMove, Unproven):
                    for number, step in stored.review.marked.items():
                        replay(path[number - 1].position, step.better)
                    self.copy.findings.add_turning_point(path[-1], stored.review.turning_point)
                    return stored
        return None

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
        end, table = self.line.path[-1], self._session.game
        self.copy.findings.add_turning_point(end, point)
        review = self.line.review._replace(turning_point=self.copy.findings.turning_point(end))
        self.line = self.line._replace(review=review)
        if table.start == self.copy.start:
            self.share_findings(table.findings)
        self._on_change()

    def _save(self) -> None:
        stored = StoredReview(self.line.review, self._effort)
        save_review(self._session.games, self.original.attempt.key, stored)


def _copy_at_end(game: Game, line: Sequence[Move] | None) -> Game:
    """Copy the game, and go to the end of that line, or else of the win that counted, or else of the current
    line.
    """
    if line:
        with suppress(IllegalMove):
            return game.copy(line)
    copy, win = game.copy(), game.attempt.win
    wins = (end for end in copy.tree.ends() if win and end.position.is_won and end.depth == win.moves)
    copy.tree.go_to(next(wins, copy.node.end()))
    return copy
