"""This module pairs a line with its review, and finds the moments in it that are worth a jump."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from solver.explain.lapses import Fault, fault_in
from solver.explain.outcomes import Comparison, compare
from spider import DEAL, Move
from spider.game.tree import Node
from spider.review import Review, Step

NOTABLE_LUCK = 0.12


class MomentKind(IntEnum):
    """Several moments at one position are listed in this order."""

    FIRST_LOST = auto()
    LAST_WINNABLE = auto()
    MARK = auto()
    DEAL = auto()
    LUCK = auto()
    WASTE = auto()
    END = auto()


class Moment(NamedTuple):
    """A moment is a place in the line where something notable happened."""

    played: int  # the moves played so far; for a moment that is a move, those before it
    kind: MomentKind


class ReviewedLine(NamedTuple):
    """A reviewed line is the nodes from the start to its end, and as much of their review as is known."""

    path: Sequence[Node]
    review: Review  # which lacks its later steps while they are worked out
    is_working: bool = False

    @property
    def length(self) -> int:
        return len(self.path) - 1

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

    def other_lines(self, played: int) -> list[Node]:
        """Return the end of each line that branches from this one after that many moves."""
        onward = self.path[played + 1 : played + 2]
        return [child.end() for child in self.path[played].children if child not in onward]

    def moments(self) -> list[Moment]:
        return sorted([*self._in_steps(), *self._in_verdicts(), Moment(self.length, MomentKind.END)])

    def _moves_after(self, played: int) -> list[Move]:
        return [node.move for node in self.path[played + 1 :]]

    def _in_steps(self) -> Iterator[Moment]:
        for played, node in enumerate(self.path[1:]):
            step = self.step_after(played)
            if step and step.mark:
                yield Moment(played, MomentKind.MARK)
            elif node.move == DEAL:
                yield Moment(played, MomentKind.DEAL)
            elif step and abs(step.luck) >= NOTABLE_LUCK:
                yield Moment(played, MomentKind.LUCK)
            elif step and step.wasted and not (played and self.review.steps[played - 1].wasted):
                yield Moment(played, MomentKind.WASTE)

    def _in_verdicts(self) -> Iterator[Moment]:
        won, _line, lost = self.review.turning_point
        if won is not None and won < self.length and not self.is_working:
            yield Moment(won, MomentKind.LAST_WINNABLE)
        if lost is not None and not self.is_working:
            yield Moment(lost, MomentKind.FIRST_LOST)
