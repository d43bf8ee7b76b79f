"""This module holds everything about the analysis of one game, apart from how it is drawn."""

from collections.abc import Callable

from spider.game.game import Game
from spider.review import Review
from web.core.session import Session
from web.features.analysis.analysed_game import AnalysedGame
from web.features.analysis.candidates import CandidateSearch
from web.features.analysis.evaluation import MainLineEvaluator, VariationEvaluator
from web.features.analysis.reviewed_line import ReviewedLine
from web.worker.protocol import Priority


class Analysis:
    """An analysis is a game on the board, and what the engines have found about it.

    While evaluation is off, the worker is asked nothing, and nothing that it has found before is shown.
    """

    def __init__(
        self, session: Session, game: Game, on_change: Callable[[], None], *, evaluates: bool
    ) -> None:
        self.game = AnalysedGame(game)
        self.evaluates = evaluates
        self.is_on_summary = False
        self.main = MainLineEvaluator(session, game, on_change)
        self.candidates = CandidateSearch(session, game, on_change)
        self._variation = VariationEvaluator(session, on_change)

    @property
    def main_line(self) -> ReviewedLine:
        return self.main.line if self.evaluates else ReviewedLine(self.game.main_end.path(), Review(0))

    @property
    def variation(self) -> ReviewedLine | None:
        """Return the variation that is being followed, from where it leaves the main line."""
        game = self.game
        if not game.is_in_variation:
            return None
        return self._variation.line or ReviewedLine(game.line_end.path()[game.fork :], Review(0))

    def update(self, *, wants_candidates: bool) -> None:
        """Have the engines work on whatever is now on the board."""
        if not self.evaluates:
            return
        game = self.game
        self.main.evaluate(game.main_end, is_own_line=tuple(game.main_end.moves()) == game.own_line)
        if game.is_in_variation and not game.demonstration:
            self._variation.evaluate(game.line_end.path()[game.fork :])
        else:
            self._variation.close()
        # The graph comes first. After that, the player is waiting for the candidates.
        priority = Priority.INSTANT if self.main.line.is_evaluated else Priority.WAITED_FOR
        self.candidates.go_to(game.node if wants_candidates else None, priority)

    def close(self) -> None:
        self.main.close()
        self._variation.close()
        self.candidates.go_to(None)
