"""This module lists what can be wrong with a link, an imported file or a stored value."""

from enum import StrEnum, auto


class DataProblem(StrEnum):
    """`Unreadable` carries one of these codes, and web/i18n/problems.py has a sentence for each."""

    LINK_TOO_LONG = auto()
    LINK_REPEATS = auto()
    LINK_LACKS_NUMBER = auto()
    LINK_LACKS_SUITS = auto()
    LINK_BAD_RESULT = auto()
    LINK_BAD_DAILY = auto()
    LINK_BAD_POSITION = auto()
    LINK_BAD_OPEN = auto()
    LINK_BAD_REVIEW = auto()
    LINK_BAD_PYSOL = auto()
    LINK_BAD_PUZZLE = auto()
    LINK_PUZZLE_AND_GAME = auto()

    NOT_JSON = auto()
    NOT_OUR_DATA = auto()
    TOO_NEW = auto()
    BAD_FIELD = auto()
    DOES_NOT_REPLAY = auto()

    FILE_TOO_LARGE = auto()
    FILE_UNREADABLE = auto()
    BAD_RECORD = auto()
    BAD_GAME = auto()
    BAD_PROGRESS = auto()
    NO_ROOM = auto()
