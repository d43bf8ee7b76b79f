"""This module reads the difficulty grades of the banked games. docs/hint.md says how they are measured."""

from enum import StrEnum


class Grade(StrEnum):
    """A grade says how hard a game is, compared with others of the same suit count."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def games_graded(text: str, grade: Grade) -> list[int]:
    """Return the games of one grade from the text of a grades file, whose lines begin `NUMBER GRADE`."""
    rows = (line.split() for line in text.splitlines() if not line.startswith("#"))
    return [int(row[0]) for row in rows if row[1:2] == [grade]]
