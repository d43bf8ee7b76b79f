"""This module finds traps: positions in which the obvious move puts a goal out of reach."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.puzzles.goals import Goal, GoalKind, Progress
from spider import Move, Position
from tools.data.puzzles.games import obvious_line
from tools.data.puzzles.screening import POSITIONS_PER_MOVE, Survey, survey

MAX_GAPS = 2  # With more, there are nearly always too many positions to search.


class Trap(NamedTuple):
    """A trap is a position with a goal of at least two moves that the obvious move fails."""

    position: Position
    goal: Goal
    length: int


def traps_after(start: Position) -> Iterator[Trap]:
    """Yield the traps that a player meets by making obvious moves from the position, last first."""
    if len(start.gaps) > MAX_GAPS:
        return
    later: Survey | None = None
    # Going backwards, the positions within reach only grow, so one search that gives up ends the walk.
    for position, move in reversed(obvious_line(start)):
        if move and later and _is_reversible(position, move):
            continue
        if not (found := survey(position)):
            return
        for goal, length in found.lengths.items():
            is_quick = found.positions <= POSITIONS_PER_MOVE * length
            if length > 1 and is_quick and not (move and _leaves_goal(position, move, goal, later)):
                yield Trap(position, goal, length)
        later = found


def _is_reversible(position: Position, move: Move) -> bool:
    return not position.play(move).refusal(Move(move.target, move.source, move.size))


def _leaves_goal(position: Position, move: Move, goal: Goal, later: Survey | None) -> bool:
    """Return whether the goal may still be in reach after the move, given the next position's survey."""
    if later:
        return goal in later.lengths
    # This is the line's last move. Unless it turns a card, nothing is known.
    progress = Progress.between(position, position.play(move))
    # A puzzle that forbids the obvious turn, and asks only for a gap that would still be there, is dull.
    return not progress.has_turned or (goal.kind is GoalKind.GAPS and progress.gaps >= goal.gaps)
