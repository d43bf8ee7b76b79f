"""This module pairs a line with its review, and finds the moments in it that are worth a jump."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.explain.lapses import Fault, fault_in
from solver.explain.outcomes import Comparison, compare
from spider import DEAL, Move
from spider.game.tree import Node
from spider.review import Review, Step

NOTABLE_LUCK = 0.12


class ReviewedLine(NamedTuple):
    """A reviewed line is the nodes from the start or a fork to its end, and their review so far."""

    path: Sequence[Node]
    review: Review  # which lacks its later steps while they are worked out
    is_working: bool = False

    @property
    def length(self) -> int:
        return len(self.path) - 1

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves_after(0))

    @property
    def is_evaluated(self) -> bool:
        return len(self.review.steps) == self.length

    @property
    def is_won(self) -> bool:
        return self.path[-1].position.is_won

    def step_after(self, played: int) -> Step | None:
        return self.review.steps[played] if played < len(self.review.steps) else None

    def chance(self, played: int) -> float | None:
        steps = self.review.steps
        return self.review.chances[played] if steps and played <= len(steps) else None

    def fault(self, played: int) -> Fault:
        """Return what was wrong with the marked move that follows that many moves."""
        return fault_in(
            self.path[played].position, self._moves_after(played), self.review.steps[played].better
        )

    def comparison(self, played: int) -> Comparison:
        """Compare the marked move that follows that many moves with the better plan, each to its end."""
        return compare(
            self.path[played].position, self._moves_after(played), self.review.steps[played].better
        )

    def with_current_lapses(self) -> "ReviewedLine":
        """Classify the marked moves again, since a stored review may have been made by an earlier release."""
        steps = tuple(
            step._replace(lapse=self.fault(played).lapse) if step.mark else step
            for played, step in enumerate(self.review.steps)
        )
        return self._replace(review=self.review._replace(steps=steps))

    def moments(self) -> list[int]:
        """Return the number of moves before each mark, deal and swing of luck, and at the turning point."""
        won, _line, lost = self.review.turning_point
        ends = (0, self.length) if self.is_working else (0, won or 0, lost or 0, self.length)
        return sorted({*ends, *filter(self._is_notable, range(self.length))})

    def _is_notable(self, played: int) -> bool:
        if self.path[played + 1].move == DEAL:
            return True
        if not (step := self.step_after(played)):
            return False
        starts_detour = step.wasted and not (played and self.review.steps[played - 1].wasted)
        return bool(step.mark) or abs(step.luck) >= NOTABLE_LUCK or starts_detour

    def _moves_after(self, played: int) -> list[Move]:
        return [node.move for node in self.path[played + 1 :]]
