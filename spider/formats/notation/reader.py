"""This module reads a typed position in each likely way, and returns the one that makes a position."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from spider.cards import SUIT_COUNTS
from spider.decks import decks_of, infer_pool
from spider.errors import ParseProblem, Unreadable
from spider.formats.notation.assembly import assemble
from spider.formats.notation.habits import Habit, Reading, Undecided
from spider.formats.notation.labels import with_columns
from spider.formats.notation.lines import Kind, Line, split_lines
from spider.formats.notation.lists import first_ordinal
from spider.formats.notation.settings import Settings, read_settings
from spider.formats.problems import FormatProblem
from spider.position import Position
from spider.sketch import Sketch

_FEWEST_LETTERS = 4  # on the cards of a position, as against a card or two in a title
_UNSETTLED = (ParseProblem.SUITS_UNSETTLED, ParseProblem.FINISHED_UNSETTLED)


class FaultyPosition(Unreadable):
    """This error also holds as much of the table as could be read, and any readings to choose between."""

    def __init__(self, error: Unreadable, table: Position, readings: dict[str, Sketch]) -> None:
        super().__init__(error.code, line=error.line, places=error.places, **error.arguments)
        self.table = table
        self.readings = readings  # by the line that would settle the text as each


class _Outcome(NamedTuple):
    """An outcome is what one reading makes of the text."""

    habits: tuple[Habit, ...]
    sketch: Sketch
    problems: list[Unreadable]

    @property
    def is_possible(self) -> bool:
        """Return whether it is a position, or would be with a line that settles its deck."""
        return all(problem.code in _UNSETTLED for problem in self.problems)


def parse_text(text: str) -> Sketch:
    """Read a position that may have unknown cards, or raise `Unreadable` with the place at fault."""
    lines = with_columns(split_lines(text))
    settings = read_settings(lines)
    outcomes = list(_outcomes(lines, settings, settings.habits))
    possible: dict[Position, _Outcome] = {}
    for outcome in outcomes:
        if outcome.is_possible:
            possible.setdefault(outcome.sketch.position, outcome)
    # What this program writes is never in doubt.
    likely = [each for each in possible.values() if str(each.sketch) in text] or list(possible.values())
    if len(likely) > 1:
        raise _ambiguity(likely)
    _, sketch, problems = min(likely or outcomes, key=lambda outcome: len(outcome.problems))
    if not problems:
        return sketch
    readings = _suit_counts(sketch.position) if problems[0].code is ParseProblem.SUITS_UNSETTLED else {}
    raise FaultyPosition(problems[0], sketch.position, readings)


def has_cards(text: str) -> bool:
    """Return whether a text has lines of cards. Numbers alone do not count, since they may be moves."""
    lines = (
        line for line in split_lines(text) if line.kind in (Kind.LABELLED, Kind.CARDS) and line.has_cards
    )
    return sum(len(re.findall(r"(?i)[ATJQKSHDC♠♥♦♣]", line.text)) for line in lines) >= _FEWEST_LETTERS


def first_column(text: str) -> int:
    """Return the number that a list gives its first column, which is 0 or 1."""
    return first_ordinal(with_columns(split_lines(text)))


def _outcomes(lines: list[Line], settings: Settings, habits: tuple[Habit, ...]) -> Iterator[_Outcome]:
    """Yield the outcome of reading the lines with each likely combination of further habits."""
    try:
        sketch = assemble(lines, settings, reading := Reading(habits))
    except Undecided as undecided:
        for habit in undecided.habits:
            yield from _outcomes(lines, settings, (*habits, habit))
    else:
        yield _Outcome(habits, sketch, reading.problems)


def _ambiguity(outcomes: list[_Outcome]) -> FaultyPosition:
    """Return the error that offers each outcome, by the habits that set it apart."""
    shared = set.intersection(*(set(outcome.habits) for outcome in outcomes))
    readings = {
        "read: " + ", ".join(habit for habit in habits if habit not in shared): sketch
        for habits, sketch, _ in outcomes
    }
    error = Unreadable(FormatProblem.AMBIGUOUS, choices=" or ".join(map(repr, readings)))
    return FaultyPosition(error, outcomes[0].sketch.position, readings)


def _suit_counts(position: Position) -> dict[str, Sketch]:
    """Return the position with each suit count that settles its deck."""
    readings = {}
    for count in SUIT_COUNTS:
        with suppress(Unreadable):
            readings[f"suits: {count}"] = Sketch(position, infer_pool(position.cards, decks_of(count)))
    return readings
