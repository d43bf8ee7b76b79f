"""One game under review: a copy to move about in, and the analysis of the line that the copy is on."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from spider import IllegalMove, Move, replay
from spider.errors import Unproven
from spider.game.findings import Findings
from spider.game.game import Game
from spider.review import Review, TurningPoint
from web.model import efforts
from web.model.moments import ReviewedLine
from web.model.protocol import Appraise, Locate, Priority
from web.session.errand import Errand
from web.session.session import Session
from web.storage.reviews import KeptReview, keep_review, kept_reviews


class Study:
    """Its turning point is always read from findings, which it shares with the table, so that all agree."""

    def __init__(
        self, session: Session, game: Game, line: Sequence[Move] | None, on_news: Callable[[], None]
    ) -> None:
        self._session, self._on_news = session, on_news
        self.original, self.copy = game, _copy_at_end(game, line)
        self._analysing = Errand()
        self._effort = 0
        self.line = ReviewedLine(self.copy.tree.root.path(), Review(0))

    def follow(self) -> None:
        """Takes up the line that the copy is on, if that is another."""
        path = self.copy.node.end().path()
        if path[-1] is self.line.path[-1]:
            return
        self.line = ReviewedLine(path, Review(0))
        review, self._effort = self._recall() or KeptReview(Review(0))
        self.line = self.line._replace(review=review)
        if (table := self._session.game).start == self.copy.start:
            self._learn(table.findings.turning_point(path[-1]))
        self._learn(review.turning_point)
        self._start(efforts.TURNING_POINT)

    def look_harder(self) -> None:
        if not self.line.is_working:
            self._start(self._effort * efforts.HARDER)
            self._on_news()

    def teach(self, findings: Findings) -> None:
        findings.add_turning_point(self.line.path[-1], self.line.review.turning_point)

    def close(self) -> None:
        self._analysing.cancel()

    def _recall(self) -> KeptReview | None:
        """What was stored is used only if its lines replay."""
        path, save = self.line.path, self._session.library.shelf.find(self.original.attempt.key)
        for kept in kept_reviews(save) if save else ():
            if kept.review.moves == tuple(path[-1].moves()):
                with suppress(IllegalMove, Unproven):
                    for number, step in kept.review.marked.items():
                        replay(path[number - 1].position, step.better)
                    self.copy.findings.add_turning_point(path[-1], kept.review.turning_point)
                    return kept
        return None

    def _start(self, effort: int) -> None:
        self._analysing.cancel()
        if not self.line.is_appraised or self._needs_search(effort):
            self.line = self.line._replace(is_working=True)
            self._analysing.start(self._analyse(effort))

    def _needs_search(self, effort: int) -> bool:
        return effort > self._effort and bool(self.line.review.turning_point.undecided(self.line.length))

    async def _analyse(self, effort: int) -> None:
        solver, end = self._session.solver, self.line.path[-1]
        start, moves = self.copy.start.position, tuple(end.moves())
        try:
            if not self.line.is_appraised:
                appraisal = Appraise(start, moves)
                self._take(await solver.ask(appraisal, Priority.WAITED_FOR, on_partial=self._take))
                self._keep()
            if self._needs_search(effort):
                search = Locate(start, moves, self.line.review.turning_point, effort)
                self._learn(await solver.ask(search, Priority.WAITED_FOR, on_partial=self._learn))
                self._effort = effort
                self._keep()
        finally:
            if self.line.path[-1] is end:
                self.line = self.line._replace(is_working=False)
                self._on_news()

    def _take(self, steps: Review) -> None:
        self.line = self.line._replace(review=steps._replace(turning_point=self.line.review.turning_point))
        self._on_news()

    def _learn(self, point: TurningPoint) -> None:
        end, table = self.line.path[-1], self._session.game
        self.copy.findings.add_turning_point(end, point)
        review = self.line.review._replace(turning_point=self.copy.findings.turning_point(end))
        self.line = self.line._replace(review=review)
        if table.start == self.copy.start:
            self.teach(table.findings)
        self._on_news()

    def _keep(self) -> None:
        kept = KeptReview(self.line.review, self._effort)
        keep_review(self._session.library.shelf, self.original.attempt.key, kept)


def _copy_at_end(game: Game, line: Sequence[Move] | None) -> Game:
    """Of that line alone, or of the win that counted, or else of the line that the game was left on."""
    if line:
        with suppress(IllegalMove):
            return game.copy(line)
    copy, win = game.copy(), game.attempt.win
    wins = (end for end in copy.tree.ends() if win and end.position.is_won and end.depth == win.moves)
    copy.tree.go_to(next(wins, copy.node.end()))
    return copy
