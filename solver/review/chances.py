"""This module splits each change in the chance of winning into play and luck, using only visible cards.

A *stretch* is the moves from one new card to the next. The player learns nothing during it, so its moves are
judged as one plan, by where they end. The chance at a position is the best that the rest of the stretch could
still reach. A detour that is corrected therefore costs nothing, and a cost falls on the move that ruled out a
better plan.
"""

from collections.abc import Generator, Sequence
from itertools import pairwise
from typing import TypeVar

from solver.explain.lapses import fault_in
from solver.fair import View, view_of
from solver.fair.choice import Choice, chance_without_search, think_of_choice
from solver.review.waste import wasted_moves
from spider import History, Move
from spider.review import CHANCE_DIGITS, MARK_THRESHOLDS, NEGLIGIBLE_COST, Mark, Review, Step

T = TypeVar("T")
Calculation = Generator[None, None, T]


def evaluate_moves(history: History) -> Generator[Review, None, Review]:
    """Yield the review so far after each position examined, and return it with a step for every move.

    The yielded object is a new one only when steps have been added.
    """
    views = [view_of(position) for position in history.positions]
    starts = [0, *(n for n, (old, new) in enumerate(pairwise(views), 1) if old.unseen != new.unseen)]
    wasted = wasted_moves(history) if history.position.is_won else set()
    review = Review(0)
    pending: list[Step] = []  # The last one's luck is known only once the next stretch is evaluated.
    for first, after in pairwise([*starts, len(views)]):
        stretch = _Stretch(views[first:after], history.moves[first:after])
        for _ in stretch.evaluate():
            yield review
        opening = stretch.chances[0]
        if pending:
            last = pending.pop()
            pending.append(last._replace(luck=round(opening - last.chance, CHANCE_DIGITS), chance=opening))
        review = Review(review.start if first else opening, (*review.steps, *pending))
        pending = [step._replace(wasted=n in wasted) for n, step in enumerate(stretch.steps(), first)]
    return review._replace(steps=(*review.steps, *pending))


class _Stretch:
    """A stretch holds the moves up to the next new card, and the view before each.

    The last stretch of a game reveals no card, so it also holds the view after its last move.
    """

    def __init__(self, views: Sequence[View], moves: Sequence[Move]) -> None:
        self._views, self._moves = views, moves
        self._shows_card = len(moves) == len(views)
        self._choices: dict[int, Choice] = {}
        self.chances: list[float] = []  # before each move, and after the last one but before its card

    def evaluate(self) -> Calculation[None]:
        """Compute `chances`, working back from the end to find the moves that lowered the chance."""
        opening = yield from self._choice_at(0)
        followed = _common_prefix_length(opening.plan, self._moves)
        closing = yield from self._final_chance(opening, followed)
        # Beating the hint shows as luck, or raises the opening chance if no new card follows.
        top = opening.best if self._shows_card else max(opening.best, closing)
        chances = [top] * (followed + 1) + [min(closing, top)] * (len(self._moves) - followed)
        for index in reversed(range(followed, len(self._moves))):
            if top - chances[index + 1] < NEGLIGIBLE_COST:
                break
            seen = (yield from self._choice_at(index)).best
            if index > followed:
                chance = min(max(seen, chances[index + 1]), top)
                chances[followed + 1 : index + 1] = [chance] * (index - followed)
        for index, choice in sorted(self._choices.items()):
            if index < len(self._moves) and choice.plan[:1] in ((), (self._moves[index],)):
                chances[index + 1] = chances[index]  # The hint has no better move, so this costs nothing.
        self.chances = [round(chance, CHANCE_DIGITS) for chance in chances]

    def steps(self) -> list[Step]:
        """Return the steps without their luck. A move that costs enough gets the better plan and a lapse."""
        steps = []
        for index, move in enumerate(self._moves):
            before, after = self.chances[index : index + 2]
            step = Step(move, round(before - after, CHANCE_DIGITS), 0.0, after)
            if step.points_lost >= MARK_THRESHOLDS[Mark.INACCURACY] and index in self._choices:
                view, better = self._views[index], self._choices[index].plan
                lapse = fault_in(view.arranged(view.unseen), self._moves[index:], better).lapse
                step = step._replace(better=better, lapse=lapse)
            steps.append(step)
        return steps

    def _final_chance(self, opening: Choice, followed: int) -> Calculation[float]:
        """Return the chance after the last move, before any card that it reveals is known."""
        last = len(self._views) - 1
        if not self._shows_card:
            return (yield from self._choice_at(last)).best
        if followed == len(self._moves):
            return opening.best
        # A search could only raise this value, so it is skipped when the move already costs nothing.
        estimate = chance_without_search(self._views[last], self._moves[last])
        if last and opening.best - estimate < NEGLIGIBLE_COST:
            return estimate
        return (yield from self._choice_at(last)).played

    def _choice_at(self, index: int) -> Calculation[Choice]:
        """Return the hint's plan and chances at one view, searching only the first time."""
        if index not in self._choices:
            is_last = self._shows_card and index == len(self._moves) - 1
            move = self._moves[index] if is_last else None
            self._choices[index] = yield from think_of_choice(self._views[index], move)
        return self._choices[index]


def _common_prefix_length(plan: Sequence[Move], moves: Sequence[Move]) -> int:
    pairs = list(zip(plan, moves, strict=False))
    return next((index for index, (planned, made) in enumerate(pairs) if planned != made), len(pairs))
