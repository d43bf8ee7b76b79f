"""This module names the habits between which a text may leave doubt, and follows one reading of a text."""

from collections.abc import Mapping
from enum import Enum, StrEnum
from typing import Any

from spider.errors import Unreadable


class Habit(StrEnum):
    """A habit is one answer to a question about how a text was written. A `read:` line gives its value."""

    LIST = "each line is a column"
    GRID = "each line is a row"

    STOCK_BY_ROW = "the stock is in dealing order"
    STOCK_BY_COLUMN = "each stock line is a column"

    DEEPEST_FIRST = "deepest card first"
    TOP_FIRST = "top card first"

    ANY_CASE = "case means nothing"
    LOWER_CASE_DOWN = "lower case is face down"

    BAR_DIVIDES = "cards after a bar are face up"
    BAR_MARKS = "a bar marks a face-down card"

    NUMBER_IS_CARD = "numbers are cards"
    NUMBER_COUNTS_UNKNOWN = "numbers count unknown cards"
    NUMBER_COUNTS_LISTED = "numbers count listed cards"

    ALL_UP = "every card is face up"
    LAST_UP = "only the last card is face up"
    FIRST_GROUP_DOWN = "the first group is face down"


class Undecided(Exception):
    """This exception asks for the text to be read again, once with each of several habits."""

    def __init__(self, habits: list[Habit]) -> None:
        self.habits = habits


class Reading:
    """A reading is one pass over a text, with some habits assumed.

    It collects its problems and carries on, so that a faulty text still gives a table to show.
    """

    def __init__(self, assumed: tuple[Habit, ...]) -> None:
        self.assumed = assumed
        self.problems: list[Unreadable] = []

    def choose(self, is_likely: Mapping[Habit, object]) -> Habit:
        """Return the assumed one of these habits, or else the only likely one, or else the first.

        Raise `Undecided` if several are likely.
        """
        if assumed := [habit for habit in self.assumed if habit in is_likely]:
            return assumed[0]
        if len(likely := [habit for habit in is_likely if is_likely[habit]]) > 1:
            raise Undecided(likely)
        return next(iter(likely or is_likely))

    def report(self, code: Enum | str, **details: Any) -> None:
        """Note a problem, whose details are the arguments of an `Unreadable`."""
        self.problems.append(Unreadable(code, **details))
