"""This module defines an exercise, and a puzzle, which is an exercise with a number, a theme and a rating."""

from dataclasses import dataclass
from enum import StrEnum, auto

from solver.puzzles.goals import Goal
from spider import Move, Position

MIN_RATING, MAX_RATING = 600, 2400


class Theme(StrEnum):
    """A theme is an idea that every solution of a puzzle uses.

    The bank stores a theme's index, so a new one goes last.
    """

    ORDER = auto()  # The obvious move is right, but only after another.
    OWN_SUIT = auto()  # A card goes on its own suit, so that the two can move on together.
    SAVE_PLACE = auto()  # The obvious move takes a place that another card needs.
    LEAVE_UNCOVERED = auto()  # The obvious move covers a card that has to move.
    MAKE_ROOM = auto()  # A card that already fits moves aside, to free the card beneath it.
    BORROW_GAP = auto()  # Cards wait in a gap, and then leave it empty again.
    TIDY_FIRST = auto()  # The card that could be turned at once is turned last.
    SPLIT_RUN = auto()  # Part of a run moves by itself.
    MIXED_RUN = auto()  # A sequence of mixed suits moves in pieces, and is put together again.
    SWAP = auto()  # Two runs change places.


@dataclass(frozen=True)
class Exercise:
    """An exercise is a position from a numbered game, with a goal and one of its shortest solutions."""

    suits: int
    game: int
    position: Position
    goal: Goal
    solution: tuple[Move, ...]


@dataclass(frozen=True)
class Puzzle(Exercise):
    """A puzzle is an exercise of the bank."""

    number: int
    theme: Theme
    rating: int
