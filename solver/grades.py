"""How hard each game is, within its suit count. docs/hint.md says how the grades are measured."""

from enum import StrEnum


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def games_graded(text: str, grade: Grade) -> list[int]:
    """The games of one grade in the text of a grades file, whose lines begin `NUMBER GRADE`."""
    rows = (line.split() for line in text.splitlines() if not line.startswith("#"))
    return [int(row[0]) for row in rows if row[1:2] == [grade]]
