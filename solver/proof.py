"""A line is believed only once the rules engine has replayed it."""

from collections.abc import Iterable

from spider import IllegalMove, Move, Position, replay


def proves(position: Position, moves: Iterable[Move]) -> bool:
    """Whether the moves are all legal, and win."""
    try:
        return replay(position, moves).is_won
    except IllegalMove:
        return False
