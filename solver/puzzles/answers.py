"""This module defines what the search says about a player's moves. It imports no search itself."""

from enum import StrEnum, auto
from typing import NamedTuple

from spider import Move


class Cause(StrEnum):
    """A cause says why a move put the goal out of reach."""

    TURNED_CARD = auto()  # It turned a card without meeting the goal.
    CARD_STUCK = auto()  # Every solution had to move a certain card, which can now never move.
    GAP_LOST = auto()  # It filled a gap, and that column can never be emptied again.
    NO_WAY_BACK = auto()  # It cannot be reversed, and no line after it meets the goal.


class Spot(NamedTuple):
    """A spot is where a face-up card lies."""

    column: int
    row: int  # among the column's face-up cards, from the deepest


class Failure(NamedTuple):
    """A failure says which move put the goal out of reach, and why. Its spots are those after that move."""

    move_number: int  # counted from 1
    cause: Cause
    # The most gaps with which the goal's kind can still be met, or None if it cannot be met at all.
    most_gaps: int | None
    # The card that was turned or is stuck, or else the highest that moved, unless that finished a run.
    card: Spot | None
    blocker: Spot | None = None  # CARD_STUCK: the card that the move put on top of it, if that is stuck too


class Answer(NamedTuple):
    """An answer holds a shortest line from the player's position to the goal, or why there is none."""

    line: tuple[Move, ...] = ()  # empty if the goal has been met, or cannot be
    failure: Failure | None = None
