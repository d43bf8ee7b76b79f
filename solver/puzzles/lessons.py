"""This module lists the lessons, and reads and writes their exercises in solver/data/lessons.bin."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto

from solver.puzzles.encoding import decode_exercise, encode_exercise, pack_file, unpack_file
from solver.puzzles.puzzle import Exercise, Theme
from spider.review import Lapse

FILE_NAME = "lessons.bin"

_SIGNATURE = b"LESSONS"


class Lesson(StrEnum):
    """A lesson teaches one rule or technique. They are listed in the order in which to take them."""

    TURN_CARD = auto()
    MOVE_RUN = auto()
    FINISH_RUN = auto()
    EMPTY_COLUMN = auto()
    ORDER = auto()
    OWN_SUIT = auto()
    BORROW_GAP = auto()
    TIDY_FIRST = auto()
    BEFORE_DEALING = auto()
    MIXED_RUN = auto()
    SWAP = auto()


# The lesson that deals with each kind of mistake. `Lapse.OTHER` claims nothing, so it has none.
LESSON_FOR_LAPSE = {
    Lapse.CARD_UNTURNED: Lesson.TURN_CARD,
    Lapse.PLAN_CLOSED: Lesson.ORDER,
    Lapse.SUIT_PASSED: Lesson.OWN_SUIT,
    Lapse.GAP_SPENT: Lesson.BORROW_GAP,
    Lapse.HASTY_TURN: Lesson.TIDY_FIRST,
    Lapse.EARLY_DEAL: Lesson.BEFORE_DEALING,
}

# The theme of the puzzles with which to practise each lesson. The lessons on the rules have none.
THEME_OF_LESSON = {
    Lesson.ORDER: Theme.LEAVE_UNCOVERED,
    Lesson.OWN_SUIT: Theme.OWN_SUIT,
    Lesson.BORROW_GAP: Theme.BORROW_GAP,
    Lesson.TIDY_FIRST: Theme.TIDY_FIRST,
    Lesson.BEFORE_DEALING: Theme.MAKE_ROOM,
    Lesson.MIXED_RUN: Theme.MIXED_RUN,
    Lesson.SWAP: Theme.SWAP,
}


def read_lessons(data: bytes) -> dict[Lesson, list[Exercise]]:
    """Return each lesson's exercises, easiest first, from the bytes of their file, or raise ValueError."""
    lessons: dict[Lesson, list[Exercise]] = {lesson: [] for lesson in Lesson}
    for record in unpack_file(_SIGNATURE, data):
        lessons[list(Lesson)[record[0]]].append(decode_exercise(record[1:]))
    return lessons


def pack(lessons: Mapping[Lesson, Sequence[Exercise]]) -> bytes:
    """Return the bytes of a file that holds each lesson's exercises."""
    records = (
        bytes([index]) + encode_exercise(exercise)
        for index, lesson in enumerate(Lesson)
        for exercise in lessons[lesson]
    )
    return pack_file(_SIGNATURE, records)
