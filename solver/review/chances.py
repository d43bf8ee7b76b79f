"""Splits each change in the chance of winning into play and luck, from views alone.

A stretch is the moves from one new card to the next. Nothing is learned inside it, so its moves are one plan,
and are judged by where they end. The chance at a position is the best that the rest of the stretch could
still see. So a detour that is made good costs nothing, and a cost falls on the move that closed a plan off.
"""

from collections.abc import Generator, Sequence
from itertools import pairwise
from typing import TypeVar

from solver.explain.lapses import lapse_in
from solver.fair import View, view_of
from solver.fair.choice import Choice, chance_of_ending, think_of_choice
from solver.review.waste import wasted_moves
from spider import History, Move
from spider.review import DIGITS, LEAST_COST, NEXT_TO_NOTHING, Mark, Review, Step

T = TypeVar("T")
Thought = Generator[None, None, T]


def evaluate_moves(history: History) -> Generator[Review, None, Review]:
    """Yields the steps so far after each table that it looks at. It is a new value only when they grow."""
    views = [view_of(position) for position in history.positions]
    firsts = [0, *(n for n, (old, new) in enumerate(pairwise(views), 1) if old.unseen != new.unseen)]
    wasted = wasted_moves(history) if history.position.is_won else set()
    found = Review(0)
    waiting: list[Step] = []  # the last of them lacks its luck until the next stretch is judged
    for first, after in pairwise([*firsts, len(views)]):
        stretch = _Stretch(views[first:after], history.moves[first:after])
        for _ in stretch.judge():
            yield found
        opening = stretch.levels[0]
        if waiting:
            last = waiting.pop()
            waiting.append(last._replace(luck=round(opening - last.chance, DIGITS), chance=opening))
        found = Review(found.start if first else opening, (*found.steps, *waiting))
        waiting = [step._replace(wasted=n in wasted) for n, step in enumerate(stretch.steps(), first)]
    return found._replace(steps=(*found.steps, *waiting))


class _Stretch:
    """The game's last has a view more than it has moves. Any other ends with a move that shows a card."""

    def __init__(self, views: Sequence[View], moves: Sequence[Move]) -> None:
        self._views, self._moves = views, moves
        self._shows_card = len(moves) == len(views)
        self._choices: dict[int, Choice] = {}
        self.levels: list[float] = []  # the chance before each move, and after the last but before its card

    def judge(self) -> Thought[None]:
        opening = yield from self._choice_at(0)
        followed = _shared(opening.plan, self._moves)
        closing = yield from self._closing(opening, followed)
        # To do better than the hint is no cost. With no card to come, it must show in the opening chance.
        top = opening.best if self._shows_card else max(opening.best, closing)
        levels = [top] * (followed + 1) + [min(closing, top)] * (len(self._moves) - followed)
        for index in reversed(range(followed, len(self._moves))):
            if top - levels[index + 1] < NEXT_TO_NOTHING:
                break
            seen = (yield from self._choice_at(index)).best
            if index > followed:
                level = min(max(seen, levels[index + 1]), top)
                levels[followed + 1 : index + 1] = [level] * (index - followed)
        for index, choice in sorted(self._choices.items()):
            if index < len(self._moves) and choice.plan[:1] in ((), (self._moves[index],)):
                levels[index + 1] = levels[index]  # The hint has no better move, so this one is blameless.
        self.levels = [round(level, DIGITS) for level in levels]

    def steps(self) -> list[Step]:
        steps = []
        for index, (move, (before, after)) in enumerate(zip(self._moves, pairwise(self.levels), strict=True)):
            step = Step(move, round(before - after, DIGITS), 0.0, after)
            if step.cost >= LEAST_COST[Mark.INACCURACY] and index in self._choices:
                view, better = self._views[index], self._choices[index].plan
                lapse = lapse_in(view.arranged(view.unseen), self._moves[index:], better)
                step = step._replace(better=better, lapse=lapse)
            steps.append(step)
        return steps

    def _closing(self, opening: Choice, followed: int) -> Thought[float]:
        last = len(self._views) - 1
        if not self._shows_card:
            return (yield from self._choice_at(last)).best
        if followed == len(self._moves):
            return opening.best
        # A search can only add to this, with moves that are left for after the card.
        plain = chance_of_ending(self._views[last], self._moves[last])
        if last and opening.best - plain < NEXT_TO_NOTHING:
            return plain
        return (yield from self._choice_at(last)).played

    def _choice_at(self, index: int) -> Thought[Choice]:
        if index not in self._choices:
            is_last = self._shows_card and index == len(self._moves) - 1
            move = self._moves[index] if is_last else None
            self._choices[index] = yield from think_of_choice(self._views[index], move)
        return self._choices[index]


def _shared(plan: Sequence[Move], moves: Sequence[Move]) -> int:
    pairs = list(zip(plan, moves, strict=False))
    return next((index for index, (planned, made) in enumerate(pairs) if planned != made), len(pairs))
