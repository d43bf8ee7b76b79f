"""This module suggests a move, says why, and estimates the chance of winning.

Each `think…` function is a generator that yields after every table it examines, so that its caller can do
other work or cancel it. `hint`, `ideas` and `chance` run those generators to the end.
"""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from solver.effort import run_out
from solver.explain.purposes import Purpose, purpose_in
from solver.fair.analysis import Analysis
from solver.fair.choice import think_of_choice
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


def think(view: View) -> Generator[None, None, Hint]:
    """Search for a hint, yielding after each table."""
    for idea in (yield from think_of_ideas(view, 1)):
        return Hint(idea.move, idea.reason)
    return Hint(None, Reason.WON if view.is_won else Reason.DEAD_END)


def think_of_ideas(view: View, count: int = DEFAULT_IDEAS) -> Generator[None, None, list[Idea]]:
    """Search for the best ideas that start with different moves, yielding after each table.

    The first is the hint's own. The list is empty at a dead end and in a won game.
    """
    analysis = Analysis(view)
    yield from analysis.search()
    found: dict[Move, Idea] = {}
    chance = 1.0
    for plan in analysis.plans():
        if len(found) >= count:
            break
        if (move := plan.moves[0]) not in found:
            chance = min(chance, analysis.chance(plan))  # a shorter plan can outrank one of higher value
            reason, purpose = reason_for(view, plan.moves), purpose_of(view, plan.moves)
            found[move] = Idea(move, reason, purpose, plan.moves, chance)
    return list(found.values())


def think_of_chance(view: View, move: Move | None = None) -> Generator[None, None, float]:
    """Estimate the chance of winning, yielding after each table. See `chance`."""
    if move is not None and (after := view_of(view.arranged(view.unseen).play(move))).unseen == view.unseen:
        view, move = after, None
    return (yield from think_of_choice(view, move)).played


def hint(view: View) -> Hint:
    """Return the best move in the view, and the reason for it."""
    return run_out(think(view))


def ideas(view: View, count: int = DEFAULT_IDEAS) -> list[Idea]:
    """Return up to `count` ideas that start with different moves, best first."""
    return run_out(think_of_ideas(view, count))


def chance(view: View, move: Move | None = None) -> float:
    """Return the chance that the hint wins from the view, or after a move.

    A card that the move would show is treated as unknown.
    """
    return run_out(think_of_chance(view, move))


def purpose_of(view: View, line: Sequence[Move]) -> Purpose:
    """Return the purpose of the line's first move."""
    return purpose_in(view.arranged(view.unseen), line)


def autoplay(position: Position) -> Iterator[Move]:
    """Yield the hint's moves until the game is won or reaches a dead end."""
    while move := hint(view_of(position)).move:
        yield move
        position = position.play(move)
