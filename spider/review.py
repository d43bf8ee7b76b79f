"""This module defines the results of a review, and the costs at which a move is marked.

`solver.review` computes the results, and docs/analysis.md explains the method.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from spider.moves import Move
from spider.verdict import Verdict

CHANCE_DIGITS = 4  # decimal places that a chance is rounded to
NEGLIGIBLE_COST = 0.01  # A smaller cost is within the error of the estimate.
NOTABLE_TOTAL = 0.05  # A whole game's cost or luck is worth mentioning from this size.


def percentage(chance: float) -> int:
    """Return a chance as the whole percentage that a player is shown. A half rounds up."""
    scale: int = 10**CHANCE_DIGITS
    return (100 * round(chance * scale) + scale // 2) // scale


def format_percent(share: float, write: Callable[[float], str] = "{:.0%}".format) -> str:
    """Write a share as a whole percentage. One that only rounds to 100% or 0% is written >99% or <1%."""
    whole = percentage(share) / 100
    if whole in (0, 1) and round(share, CHANCE_DIGITS) != whole:
        return ">" + write(0.99) if whole else "<" + write(0.01)
    return write(whole)


class Mark(StrEnum):
    """A mark says how bad a move was."""

    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()


# The fewest percentage points that earn each mark, worst mark first.
MARK_THRESHOLDS = {Mark.BLUNDER: 15, Mark.MISTAKE: 10, Mark.INACCURACY: 5}


class Lapse(StrEnum):
    """A lapse says what kind of error a marked move was."""

    EARLY_DEAL = auto()
    GAP_SPENT = auto()
    SUIT_PASSED = auto()
    CARD_UNTURNED = auto()
    HASTY_TURN = auto()
    PLAN_CLOSED = auto()
    OTHER = auto()  # The hint has a better plan, but none of the reasons above applies.


class LossCause(StrEnum):
    """A cause says whether the play or the cards did more to lose a game."""

    BAD_LUCK = auto()  # The losing moves were sound, judged by the visible cards.
    CARDS = auto()  # The luck was bad, and cost more than the play.
    PLAY = auto()  # The play cost more than any bad luck.
    PLAY_DESPITE_LUCK = auto()  # The luck was good.
    NEITHER = auto()


class Step(NamedTuple):
    """A step is the review of one move. Its chance is the previous chance, minus its cost, plus its luck."""

    move: Move
    cost: float
    luck: float  # 0 unless the move turned or dealt a card
    chance: float  # of winning after the move
    better: tuple[Move, ...] = ()  # the hint's plan, if the move is marked
    lapse: Lapse | None = None
    wasted: bool = False  # whether the line wins just as well without it

    @property
    def mark(self) -> Mark | None:
        """Return the worst mark that the move earns, or None. A move with no better plan is never marked."""
        if not self.better:
            return None
        return next((mark for mark, least in MARK_THRESHOLDS.items() if self.points_lost >= least), None)

    @property
    def points_lost(self) -> int:
        """Return the cost as the difference of the two percentages shown, so that a mark agrees with them."""
        return percentage(self.chance_before) - percentage(self.chance_before_luck)

    @property
    def is_judged(self) -> bool:
        """Return whether the chance before the move was high enough for a bad move to earn a mark."""
        return percentage(self.chance_before) >= MARK_THRESHOLDS[Mark.INACCURACY]

    @property
    def chance_before(self) -> float:
        """Return the chance before the move."""
        return round(self.chance_before_luck + self.cost, CHANCE_DIGITS)

    @property
    def chance_before_luck(self) -> float:
        """Return the chance after the move, but before the luck of any card that it revealed."""
        return round(self.chance - self.luck, CHANCE_DIGITS)


class Habit(NamedTuple):
    """A habit is the kind of mistake that was made most often."""

    lapse: Lapse
    times: int
    is_tied: bool  # whether another kind was made just as often


def commonest_lapse(steps: Iterable[Step]) -> Habit | None:
    """Return the commonest kind of mistake among the marked steps. A tie goes to the costlier kind."""
    named = [(step.lapse, step.cost) for step in steps if step.mark and step.lapse not in (None, Lapse.OTHER)]
    counts = Counter(lapse for lapse, _ in named if lapse)
    if not counts:
        return None
    best = max(counts, key=lambda kind: (counts[kind], sum(cost for lapse, cost in named if lapse is kind)))
    return Habit(best, counts[best], list(counts.values()).count(counts[best]) > 1)


class TurningPoint(NamedTuple):
    """A turning point says where a line lost the game, judged with every card known.

    Both ends are numbers of moves played. The positions between them are undecided.
    """

    last_winnable: int | None = None
    line: tuple[Move, ...] = ()  # a win from the last winnable position
    first_lost: int | None = None

    def verdict(self, played: int) -> Verdict:
        """Return the verdict on the position after `played` moves."""
        if self.last_winnable is not None and played <= self.last_winnable:
            return Verdict.WON
        return Verdict.LOST if self.first_lost is not None and played >= self.first_lost else Verdict.UNKNOWN

    def undecided(self, moves: int) -> range:
        """Return the numbers of moves after which there is no verdict, in a line of `moves` moves."""
        first = 0 if self.last_winnable is None else self.last_winnable + 1
        return range(first, moves + 1 if self.first_lost is None else self.first_lost)

    @property
    def losing_move(self) -> int | None:
        """Return the number of the move that lost the game, if it is known exactly."""
        return self.first_lost if self.first_lost and not self.undecided(self.first_lost) else None


class Review(NamedTuple):
    """A review holds a step for each move of a line, and the line's turning point."""

    start: float  # the chance before the first move
    steps: tuple[Step, ...] = ()
    turning_point: TurningPoint = TurningPoint()

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(step.move for step in self.steps)

    @property
    def chances(self) -> list[float]:
        """Return the chance at the start and after each move."""
        return [self.start, *(step.chance for step in self.steps)]

    @property
    def cost(self) -> float:
        return sum(step.cost for step in self.steps)

    @property
    def luck(self) -> float:
        return sum(step.luck for step in self.steps)

    @property
    def marked(self) -> dict[int, Step]:
        """Return the marked steps by move number, counted from 1."""
        return {number: step for number, step in enumerate(self.steps, 1) if step.mark}

    @property
    def costliest(self) -> int | None:
        """Return the number of the marked move that cost most, if any move is marked."""
        marked = self.marked
        return max(marked, key=lambda n: (marked[n].points_lost, marked[n].cost), default=None)

    @property
    def unjudged(self) -> int:
        """Return how many moves were made at a chance too low for any mark."""
        return sum(not step.is_judged for step in self.steps)

    @property
    def loss_cause(self) -> LossCause:
        """Return what did more to lose the game."""
        if self.is_bad_luck and not self.marked:
            return LossCause.BAD_LUCK
        if max(self.cost, -self.luck) < NOTABLE_TOTAL:
            return LossCause.NEITHER
        if self.luck >= NOTABLE_TOTAL:
            return LossCause.PLAY_DESPITE_LUCK
        return LossCause.CARDS if -self.luck > self.cost else LossCause.PLAY

    @property
    def is_bad_luck(self) -> bool:
        """Return whether the losing moves were sound, and only hidden cards made them lose."""
        last_winnable, _, first_lost = self.turning_point
        if last_winnable is None or first_lost is None or first_lost > len(self.steps):
            return False
        fatal = self.steps[last_winnable:first_lost]
        were_sound = sum(step.cost for step in fatal) < NEGLIGIBLE_COST
        were_judged = all(step.is_judged for step in fatal)
        # Unless a card that turned up later did harm, the loss was there to be seen.
        return were_sound and were_judged and any(step.luck < 0 for step in self.steps[last_winnable:])
