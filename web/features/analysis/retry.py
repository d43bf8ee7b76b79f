"""This module runs Try again, where the player looks for a better move in place of each marked one."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from spider import Move
from spider.game.game import Game
from spider.game.tree import Node
from spider.review import MARK_THRESHOLDS, NEGLIGIBLE_COST, Mark, Review
from web.core.session import Session
from web.features.analysis.reviewed_line import ReviewedLine
from web.tasks import TaskSlot
from web.worker.protocol import EvaluateMoves, Priority

AS_GOOD = 2 * NEGLIGIBLE_COST


class Exercise(NamedTuple):
    """An exercise is a marked move in one of the player's games."""

    attempt: str
    review: Review
    number: int  # of the marked move


class Judgement(Enum):
    """A judgement says how a try compares with the best moves, and with the move that it replaces."""

    BEST = auto()
    GOOD_SO_FAR = auto()
    NEARLY_BEST = auto()
    BETTER = auto()
    SAME_MOVE = auto()
    NO_BETTER = auto()

    @property
    def is_good(self) -> bool:
        return self in (Judgement.BEST, Judgement.GOOD_SO_FAR, Judgement.NEARLY_BEST)


class Drill:
    """A drill is a series of exercises, which are tried one after another."""

    def __init__(self, exercises: Sequence[Exercise]) -> None:
        self.exercises = exercises
        self.index = 0
        self.solved: set[int] = set()
        self.shown: set[int] = set()  # whose answers the player has asked for

    @property
    def is_over(self) -> bool:
        return self.index >= len(self.exercises)


class Try:
    """A try ends at the first new card, and is judged by the position that it reaches."""

    def __init__(self, session: Session, drill: Drill, game: Game, on_change: Callable[[], None]) -> None:
        self._session, self._on_change = session, on_change
        self.drill = drill
        _attempt, review, self.number = drill.exercises[drill.index]
        self.step, self.old_moves = review.marked[self.number], review.moves[self.number - 1 :]
        self.game = game.copy(review.moves[: self.number - 1])
        self.line = ReviewedLine([self.game.node], Review(0))  # the moves tried
        self._evaluating = TaskSlot()

    @property
    def start(self) -> Node:
        return self.line.path[0]

    @property
    def chance(self) -> float:
        """Return the chance after the moves tried so far, leaving out the luck of any new card."""
        return max(self.step.chance_before - self.line.review.cost, 0)

    @property
    def is_finished(self) -> bool:
        """Return whether the try has reached a new card, or the end of the better plan."""
        return bool(self.line.moves) and (
            self.line.path[-1].shows_new_card or self.line.moves == self.step.better
        )

    @property
    def answer(self) -> Move | None:
        """Return the next move of the better plan, if the player has asked for it and is following it."""
        tried, better = self.line.moves, self.step.better
        is_following = self.drill.index in self.drill.shown and better[: len(tried)] == tried
        return better[len(tried)] if is_following and len(tried) < len(better) else None

    @property
    def judgement(self) -> Judgement | None:
        """Return the judgement, or None if no move has been made or it has not been evaluated yet."""
        if not (self.line.moves and self.line.is_evaluated):
            return None
        cost = self.line.review.cost
        if self.line.moves == (self.step.move,):
            return Judgement.SAME_MOVE
        if cost < AS_GOOD:
            return Judgement.BEST if self.is_finished else Judgement.GOOD_SO_FAR
        if cost >= self.step.cost - AS_GOOD:
            return Judgement.NO_BETTER
        return Judgement.NEARLY_BEST if cost < MARK_THRESHOLDS[Mark.INACCURACY] / 100 else Judgement.BETTER

    def follow_moves(self) -> None:
        """Evaluate the moves on the table, if they have changed."""
        self._set_path(self._path_on_table)

    def add_unplayed(self, move: Move) -> None:
        """End the try with a move that stays off the table, because it would show an unknown card."""
        *earlier, node = path = self._path_on_table
        if not (earlier and node.shows_new_card):
            # This node is outside the tree, so that Redo cannot reach it.
            self._set_path([*path, Node(-1, node, move, node.position.play(move))])

    @property
    def _path_on_table(self) -> list[Node]:
        return self.game.node.path()[self.start.depth :]

    def _set_path(self, path: list[Node]) -> None:
        if path != self.line.path:
            self.line = ReviewedLine(path, Review(0))
            self._evaluating.cancel()
            if self.line.moves:
                self._evaluating.start(self._evaluate())

    def close(self) -> None:
        self._evaluating.cancel()

    async def _evaluate(self) -> None:
        drill, question = self.drill, EvaluateMoves(self.start.position, self.line.moves)
        self.line = self.line._replace(review=await self._session.solver.ask(question, Priority.INSTANT))
        if self.judgement and self.judgement.is_good and drill.index not in drill.shown:
            drill.solved.add(drill.index)
        self._on_change()
