"""This module handles Try again, where the player looks for a better move in place of a marked one."""

from collections.abc import Callable

from spider import Move
from spider.review import MARK_THRESHOLDS, NEGLIGIBLE_COST, Mark
from web.core.events import Event, PositionChanged
from web.core.modes import Retrying
from web.core.session import Session
from web.features.review import words
from web.features.review.analysis import Analysis
from web.features.review.views.commentary import play_from_here
from web.features.review.views.pane import Commentary
from web.i18n.catalogue import _
from web.tasks import TaskSlot
from web.ui.actions import Command, Retry, ShowIdea
from web.ui.markup import Markup, button, primary
from web.worker.protocol import EvaluateMoves, Priority

AS_GOOD = 2 * NEGLIGIBLE_COST


class RetryExercise:
    """A try ends at the first new card, and is evaluated by the position that it reaches."""

    def __init__(
        self,
        session: Session,
        analysis: Analysis,
        number: int,
        on_change: Callable[[], None],
        *,
        has_next: bool,
    ) -> None:
        self._session, self._on_change, self._has_next = session, on_change, has_next
        self.fork = number - 1
        self._step, node = analysis.line.review.marked[number], analysis.line.path[self.fork]
        self._position, self._game = node.position, analysis.copy.copy(node.moves())
        self.mode = Retrying(session.game, self._game)
        self._evaluating = TaskSlot()
        self._tried: tuple[Move, ...] = ()
        self._is_over = False
        self._cost: float | None = None

    def on_event(self, event: Event) -> None:
        if not isinstance(event, PositionChanged):
            return
        nodes = self._game.node.path()[self.fork + 1 :]
        ends = [count for count, node in enumerate(nodes, 1) if node.shows_new_card]
        tried = tuple(node.move for node in nodes[: min(ends, default=None)])
        if tried != self._tried:
            self._tried, self._is_over, self._cost = tried, bool(ends), None
            self._evaluating.cancel()
            if tried:
                self._evaluating.start(self._evaluate())

    def close(self) -> None:
        self._evaluating.cancel()

    @property
    def arrows(self) -> tuple[Move | None, Move | None]:
        return None, None if self._tried else self._step.move

    def commentary(self) -> Commentary:
        number = self.fork + 1
        again, show = button(_("Try again"), Retry(number)), button(_("Show better"), ShowIdea(number))
        if not self._tried:
            sentences = [
                words.describe_move(self._position, self._step.move),
                _("Play a better move on the table."),
            ]
            title = _("Move {move}: your turn again").format(move=number)
            return Commentary(title, sentences, [show, self._continue_button(button)])
        if self._cost is None:
            return Commentary(_("Thinking…"), [], [again, show, self._continue_button(button)])
        title, text, is_good = self._feedback(self._cost)
        text = text.format(
            best=words.percent(self._step.chance_before),
            now=words.percent(max(self._step.chance_before - self._cost, 0)),
            then=words.percent(self._step.chance_before_luck),
        )
        if is_good:
            return Commentary(title, [text], [self._continue_button(primary), play_from_here()], "good")
        return Commentary(title, [text], [again, show, self._continue_button(button)], "mistake")

    def _continue_button(self, make: Callable[[str, Command], Markup]) -> Markup:
        if self._has_next:
            return make(_("Next position"), Command.NEXT_EXERCISE)
        return make(_("Back to your game"), Command.REVIEW_BACK)

    def _feedback(self, cost: float) -> tuple[str, str, bool]:
        """Return the title and the text for a try with that cost, and whether it counts as good."""
        if self._tried[0] == self._step.move:
            return (
                _("The same move"),
                _("That is the move that you played before, and it lowers your chance to {then}."),
                False,
            )
        if cost < AS_GOOD and (self._is_over or self._tried == self._step.better):
            return (
                _("Well played!"),
                _("That gives you a chance of {now}, where your first move gave you {then}."),
                True,
            )
        if cost < AS_GOOD:
            return (
                _("Good so far"),
                _("Your chance is now {now}. Keep playing until you turn over a card or deal."),
                True,
            )
        if cost < min(MARK_THRESHOLDS[Mark.INACCURACY] / 100, self._step.cost - AS_GOOD):
            return (
                _("Nearly"),
                _("That gives you a chance of {now}, which is close to the {best} that the best moves give."),
                True,
            )
        if cost < self._step.cost - AS_GOOD:
            return (
                _("Better, but not best"),
                _("That gives you a chance of {now}, but the best moves give you {best}."),
                False,
            )
        return (
            _("No better"),
            _("That gives you a chance of {now}, but the best moves give you {best}."),
            False,
        )

    async def _evaluate(self) -> None:
        review = await self._session.solver.ask(EvaluateMoves(self._position, self._tried), Priority.INSTANT)
        self._cost = review.cost
        self._on_change()
