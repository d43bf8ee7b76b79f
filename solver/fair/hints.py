"""This module suggests a move, says why, and estimates the chance of winning.

Each `think…` function is a generator that yields after every table it examines, so that its caller can do
other work or cancel it. `hint`, `ideas` and `chance` run those generators to the end. A `work_factor`
multiplies the work that the search may do.
"""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from solver.effort import run_out
from solver.explain.aims import Purpose
from solver.explain.purposes import purpose_in
from solver.fair.analysis import Analysis
from solver.fair.choice import think_of_choice
from solver.fair.engine.budgets import MAX_WORK_FACTOR
from solver.fair.engine.view import View, view_of
from solver.fair.reasons import Reason, reason_for
from spider import Move, Position

DEFAULT_IDEAS = 3


class Hint(NamedTuple):
    """A hint is a suggested move and the reason for it."""

    move: Move | None  # None once the game is won, or at a dead end
    reason: Reason


class Idea(NamedTuple):
    """An idea is a candidate move with the plan that it starts."""

    move: Move
    reason: Reason
    purpose: Purpose
    plan: tuple[Move, ...]  # starts with the move, and stops where a new card would show
    chance: float  # the chance that the hint wins after following the plan


class RankedIdeas(NamedTuple):
    """Ranked ideas are the best ideas that a given amount of work finds."""

    work_factor: int
    ideas: tuple[Idea, ...]  # best first; empty at a dead end and in a won game


def think(view: View, work_factor: int = 1) -> Generator[None, None, Hint]:
    """Search for a hint, yielding after each table."""
    for idea in (yield from think_of_ideas(view, 1, work_factor)):
        return Hint(idea.move, idea.reason)
    return Hint(None, Reason.WON if view.is_won else Reason.DEAD_END)


def think_of_ideas(
    view: View, count: int = DEFAULT_IDEAS, work_factor: int = 1
) -> Generator[None, None, list[Idea]]:
    """Search for the best ideas that start with different moves, yielding after each table.

    The first is the hint's own. The list is empty at a dead end and in a won game.
    """
    analysis = Analysis(view)
    yield from analysis.search(work_factor)
    return (yield from _best_ideas(view, analysis, count))


def think_longer(
    view: View, count: int = DEFAULT_IDEAS, max_work_factor: int = MAX_WORK_FACTOR
) -> Generator[RankedIdeas | None, None, RankedIdeas]:
    """Search with work factors of 1, 2, 4 and so on, each time going on from where the last search stopped.

    Yield None after each table, and the ideas after each search but the last, whose ideas are returned. The
    last search is the one at `max_work_factor`, or the first that sees every table.
    """
    analysis, work_factor = Analysis(view), 1
    while True:
        yield from analysis.search(work_factor)
        ranked = RankedIdeas(work_factor, tuple((yield from _best_ideas(view, analysis, count))))
        if work_factor >= max_work_factor or analysis.is_finished():
            return ranked
        yield ranked
        work_factor = min(2 * work_factor, max_work_factor)


def _best_ideas(view: View, analysis: Analysis, count: int) -> Generator[None, None, list[Idea]]:
    """Return the best plans of a finished search that start with different moves, as ideas."""
    found: dict[Move, Idea] = {}
    chance = 1.0
    for plan in analysis.plans():
        if len(found) >= count:
            break
        if (move := plan.moves[0]) not in found:
            chance = min(chance, analysis.chance(plan))  # a shorter plan can outrank one of higher value
            reason, purpose = reason_for(view, plan.moves), purpose_of(view, plan.moves)
            found[move] = Idea(move, reason, purpose, plan.moves, chance)
        yield  # a long search can have thousands of plans that start with the same move
    return list(found.values())


def think_of_chance(view: View, move: Move | None = None) -> Generator[None, None, float]:
    """Estimate the chance of winning, yielding after each table. See `chance`."""
    if move is not None and (after := view_of(view.arranged(view.unseen).play(move))).unseen == view.unseen:
        view, move = after, None
    return (yield from think_of_choice(view, move)).played


def hint(view: View, work_factor: int = 1) -> Hint:
    """Return the best move in the view, and the reason for it."""
    return run_out(think(view, work_factor))


def ideas(view: View, count: int = DEFAULT_IDEAS, work_factor: int = 1) -> list[Idea]:
    """Return up to `count` ideas that start with different moves, best first."""
    return run_out(think_of_ideas(view, count, work_factor))


def chance(view: View, move: Move | None = None) -> float:
    """Return the chance that the hint wins from the view, or after a move.

    A card that the move would show is treated as unknown.
    """
    return run_out(think_of_chance(view, move))


def purpose_of(view: View, line: Sequence[Move]) -> Purpose:
    """Return the purpose of the line's first move."""
    return purpose_in(view.arranged(view.unseen), line)


def autoplay(position: Position, work_factor: int = 1) -> Iterator[Move]:
    """Yield the hint's moves until the game is won or reaches a dead end."""
    while move := hint(view_of(position), work_factor).move:
        yield move
        position = position.play(move)
