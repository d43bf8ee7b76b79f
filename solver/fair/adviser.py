"""The hint: the first move of the best plan, why, and what its chances are.

Each `think…` function yields after each table that it looks at, so that its caller can share the processor
or give up. Its plain twin runs it to the end.
"""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from solver.effort import run_out
from solver.explain.purposes import Purpose, purpose_in
from solver.fair.choice import think_of_choice
from solver.fair.outlook import Outlook
from solver.fair.reasons import Reason, reason_for
from solver.fair.view import View, view_of
from spider import Move, Position

IDEAS = 3


class Hint(NamedTuple):
    move: Move | None  # None once the game is won, or at a dead end
    reason: Reason


class Idea(NamedTuple):
    move: Move
    reason: Reason
    purpose: Purpose
    plan: tuple[Move, ...]  # from the move on, as far as can be seen
    chance: float  # that the hint wins from the end of the plan


def think(view: View) -> Generator[None, None, Hint]:
    for idea in (yield from think_of_ideas(view, 1)):
        return Hint(idea.move, idea.reason)
    return Hint(None, Reason.WON if view.is_won else Reason.DEAD_END)


def think_of_ideas(view: View, count: int = IDEAS) -> Generator[None, None, list[Idea]]:
    """The hint's own idea, and the next best that start otherwise. None at a dead end, or once won."""
    outlook = Outlook(view)
    yield from outlook.search()
    found: dict[Move, Idea] = {}
    chance = 1.0
    for plan in outlook.plans():
        if len(found) >= count:
            break
        if (move := plan.moves[0]) not in found:
            chance = min(chance, outlook.chance(plan))  # plans are also ranked by their length
            reason, purpose = reason_for(view, plan.moves), purpose_of(view, plan.moves)
            found[move] = Idea(move, reason, purpose, plan.moves, chance)
    return list(found.values())


def think_of_chance(view: View, move: Move | None = None) -> Generator[None, None, float]:
    """How often the hint wins from the view, or after a move, before any card that it shows is known."""
    if move is not None and (after := view_of(view.arranged(view.unseen).play(move))).unseen == view.unseen:
        view, move = after, None
    return (yield from think_of_choice(view, move)).played


def hint(view: View) -> Hint:
    return run_out(think(view))


def ideas(view: View, count: int = IDEAS) -> list[Idea]:
    return run_out(think_of_ideas(view, count))


def chance(view: View, move: Move | None = None) -> float:
    return run_out(think_of_chance(view, move))


def purpose_of(view: View, line: Sequence[Move]) -> Purpose:
    """What the first move of any line is for."""
    return purpose_in(view.arranged(view.unseen), line)


def autoplay(position: Position) -> Iterator[Move]:
    """Follows the hint to a win or a dead end."""
    while move := hint(view_of(position)).move:
        yield move
        position = position.play(move)
