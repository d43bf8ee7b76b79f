"""This module checks a line by replaying it with the rules, so that no search has to be trusted."""

from collections.abc import Iterable

from solver.effort import Search, run_out
from spider import IllegalMove, Move, Position


def proves(position: Position, moves: Iterable[Move]) -> bool:
    """Return whether the moves are all legal and win the game."""
    return run_out(verify_line(position, moves))


def verify_line(position: Position, moves: Iterable[Move]) -> Search[bool]:
    """Do the same as `proves`, yielding after each move."""
    for move in moves:
        try:
            position = position.play(move)
        except IllegalMove:
            return False
        yield 1
    return position.is_won
