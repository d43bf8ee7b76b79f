"""A line is believed only once the rules engine has replayed it."""

from collections.abc import Iterable

from solver.effort import Work, run_out
from spider import IllegalMove, Move, Position


def proves(position: Position, moves: Iterable[Move]) -> bool:
    """Whether the moves are all legal, and win."""
    return run_out(proving(position, moves))


def proving(position: Position, moves: Iterable[Move]) -> Work[bool]:
    """`proves`, a move at a time."""
    for move in moves:
        try:
            position = position.play(move)
        except IllegalMove:
            return False
        yield 1
    return position.is_won
