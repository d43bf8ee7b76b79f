"""A reviewed line, and the places in it that are worth a jump."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from spider import DEAL
from spider.game.tree import Node
from spider.review import Review, Step

NOTABLE_LUCK = 0.12


class Occasion(IntEnum):
    """Those at one position come in this order."""

    FIRST_LOST = auto()
    LAST_WINNABLE = auto()
    MARK = auto()
    DEAL = auto()
    LUCK = auto()
    WASTE = auto()
    END = auto()


class Moment(NamedTuple):
    played: int  # One that concerns a move stands just before it.
    occasion: Occasion


class ReviewedLine(NamedTuple):
    path: Sequence[Node]
    review: Review  # which lacks its later steps while they are worked out
    is_working: bool = False

    @property
    def length(self) -> int:
        return len(self.path) - 1

    @property
    def is_appraised(self) -> bool:
        return len(self.review.steps) == self.length

    @property
    def is_won(self) -> bool:
        return self.path[-1].position.is_won

    def step_after(self, played: int) -> Step | None:
        return self.review.steps[played] if played < len(self.review.steps) else None

    def chance(self, played: int) -> float | None:
        steps = self.review.steps
        return self.review.chances[played] if steps and played <= len(steps) else None

    def other_lines(self, played: int) -> list[Node]:
        """The end of each line that leaves this one there."""
        onward = self.path[played + 1 : played + 2]
        return [child.end() for child in self.path[played].children if child not in onward]

    def moments(self) -> list[Moment]:
        return sorted([*self._in_steps(), *self._in_verdicts(), Moment(self.length, Occasion.END)])

    def _in_steps(self) -> Iterator[Moment]:
        for played, node in enumerate(self.path[1:]):
            step = self.step_after(played)
            if step and step.mark:
                yield Moment(played, Occasion.MARK)
            elif node.move == DEAL:
                yield Moment(played, Occasion.DEAL)
            elif step and abs(step.luck) >= NOTABLE_LUCK:
                yield Moment(played, Occasion.LUCK)
            elif step and step.wasted and not (played and self.review.steps[played - 1].wasted):
                yield Moment(played, Occasion.WASTE)

    def _in_verdicts(self) -> Iterator[Moment]:
        won, _line, lost = self.review.turning_point
        if won is not None and won < self.length and not self.is_working:
            yield Moment(won, Occasion.LAST_WINNABLE)
        if lost is not None and not self.is_working:
            yield Moment(lost, Occasion.FIRST_LOST)
