"""This module judges a player's attempt to find a better move in place of a marked one."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from solver.explain.outcomes import compare
from solver.puzzles.goals import Result
from spider import Move
from spider.game.start import Start
from spider.game.tree import Node
from spider.history import History
from spider.review import MARK_THRESHOLDS, NEGLIGIBLE_COST, Lapse, Mark, Review, Step
from web.core.modes import SHOWS_UNKNOWN_CARD
from web.core.session import Session
from web.features.analysis import words
from web.features.analysis.reviewed_line import ReviewedLine
from web.features.analysis.summary import lapse_in_a_sentence
from web.features.analysis.views import tables
from web.features.hint.words import describe_plan
from web.features.practice.trial import Feedback, Trial
from web.i18n import names
from web.i18n.catalogue import N_, _, sentences
from web.tasks import TaskSlot
from web.ui.markup import Markup
from web.worker.protocol import EvaluateMoves, Priority

AS_GOOD = 2 * NEGLIGIBLE_COST


class Mistake(NamedTuple):
    """A mistake is a marked move in one of the player's games."""

    start: Start  # of that game
    review: Review
    number: int  # of the marked move
    is_open: bool = False

    @property
    def step(self) -> Step:
        return self.review.marked[self.number]


class Judgement(Enum):
    """A judgement says how a try compares with the best moves, and with the move that it replaces."""

    BEST = auto()
    NEARLY_BEST = auto()
    GOOD_SO_FAR = auto()
    BETTER = auto()
    SAME_MOVE = auto()
    NO_BETTER = auto()


_RESULTS = {
    None: Result.OPEN,
    Judgement.GOOD_SO_FAR: Result.OPEN,
    Judgement.BEST: Result.SOLVED,
    Judgement.NEARLY_BEST: Result.SOLVED,
}
_BELOW_BEST = N_("That gives you a chance of {now}, but the best moves give you {best}.")
_FEEDBACK = {
    Judgement.BEST: (
        N_("Well played!"),
        N_("That gives you a chance of {now}, while your move in the game gave you {then}."),
    ),
    Judgement.NEARLY_BEST: (
        N_("Nearly the best"),
        N_("That gives you a chance of {now}, which is close to the {best} that the best moves give."),
    ),
    Judgement.GOOD_SO_FAR: (
        N_("Good so far"),
        N_("Your chance is now {now}. Keep playing until you turn over a card or deal."),
    ),
    Judgement.BETTER: (N_("Better, but not the best"), _BELOW_BEST),
    Judgement.SAME_MOVE: (
        N_("The same move"),
        N_("That is the move that you played before, and it lowers your chance to {then}."),
    ),
    Judgement.NO_BETTER: (N_("No better"), _BELOW_BEST),
}


class MistakeTrial(Trial):
    """The trial ends at its first new card, and is judged by the chance in the position that it reaches."""

    def __init__(self, session: Session, mistake: Mistake) -> None:
        moves, played = mistake.review.moves, mistake.number - 1
        position = History(mistake.start.position, moves[:played]).position
        super().__init__(Start.entered(mistake.start.sketch_of(position)), is_open=mistake.is_open)
        self._solver, self._step, self._old_moves = session.solver, mistake.step, moves[played:]
        self._line = ReviewedLine([self.game.node], Review(0))  # the moves tried
        self._evaluating = TaskSlot()

    @property
    def task(self) -> str:
        played = words.describe_move(self.game.start.position, self._step.move)
        return sentences([played, _("Find a better move, and play it.")])

    @property
    def idea(self) -> str:
        if not (lapse := self._step.lapse) or lapse is Lapse.OTHER:
            return ""
        return _("Your mistake was {kind}.").format(kind=lapse_in_a_sentence(lapse))

    @property
    def result(self) -> Result:
        return _RESULTS.get(self._judgement, Result.FAILED)

    @property
    def answer(self) -> Sequence[Move]:
        tried, better = self._line.moves, self._step.better
        return better[len(tried) :] if better[: len(tried)] == tried else ()

    @property
    def way_back(self) -> Node:
        return self.game.node if self.answer and self.result is Result.OPEN else self.game.tree.root

    def refusal(self, move: Move) -> str:
        node = self.game.node
        if node.parent and node.shows_new_card:
            return _("A try ends at its first new card. Undo to try something else.")
        return _(SHOWS_UNKNOWN_CARD) if self.game.start.shows_unknown(node.position, move) else ""

    def follow_moves(self, refused: Move | None = None) -> None:
        node = self.game.node
        path = node.path()
        if refused and not (node.parent and node.shows_new_card):
            # It would show an unknown card, so it is judged outside the tree, where Redo cannot reach it.
            path = [*path, Node(-1, node, refused, node.position.play(refused))]
        if path != self._line.path:
            self._line = ReviewedLine(path, Review(0))
            self._evaluating.cancel()
            if self._line.moves:
                self._evaluating.start(self._evaluate())

    def close(self) -> None:
        self._evaluating.cancel()

    def feedback(self) -> Feedback:
        step = self._step
        if not self._line.moves:
            return Feedback(played=step.move)
        if not (judgement := self._judgement):
            return Feedback(_("Thinking…"))
        title, text = map(_, _FEEDBACK[judgement])
        text = text.format(
            best=names.percent(step.chance_before),
            now=names.percent(max(step.chance_before - self._line.review.cost, 0)),
            then=names.percent(step.chance_before_luck),
        )
        return Feedback(title, [text, self._reason()], self._comparison())

    def describe_answer(self) -> Feedback:
        return Feedback(sentences=[describe_plan(self.game.position, self.answer)])

    @property
    def _is_finished(self) -> bool:
        """Return whether the try has reached a new card, or the end of the better plan."""
        return self._line.path[-1].shows_new_card or self._line.moves == self._step.better

    @property
    def _judgement(self) -> Judgement | None:
        """Return the judgement, or None if no move has been made or it has not been evaluated yet."""
        line = self._line
        if not (line.moves and line.is_evaluated):
            return None
        cost = line.review.cost
        if line.moves == (self._step.move,):
            return Judgement.SAME_MOVE
        if cost >= max(self._step.cost - AS_GOOD, AS_GOOD):
            return Judgement.NO_BETTER
        if cost >= MARK_THRESHOLDS[Mark.INACCURACY] / 100:
            return Judgement.BETTER
        if not self._is_finished:
            return Judgement.GOOD_SO_FAR
        return Judgement.BEST if cost < AS_GOOD else Judgement.NEARLY_BEST

    async def _evaluate(self) -> None:
        question = EvaluateMoves(self.game.start.position, self._line.moves)
        self._line = self._line._replace(review=await self._solver.ask(question, Priority.INSTANT))
        self.on_change()

    def _reason(self) -> str:
        """Say what was wrong with the try's first marked move, or else what a good try has achieved."""
        line = self._line
        if number := next(iter(line.review.marked), None):
            index = number - 1
            return words.describe_fault(line.path[index].position, line.moves[index], line.fault(index))
        return "" if self.result is Result.FAILED else words.achievement(line.path[0].position, line.moves)

    def _comparison(self) -> Markup:
        if not self._is_finished:
            return Markup()
        comparison = compare(self.game.start.position, self._old_moves, self._line.moves)
        return tables.side_by_side(comparison, [_("In the game"), _("This time")])
