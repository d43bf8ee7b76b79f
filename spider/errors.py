"""This module defines the errors for unreadable text, illegal moves and lines that fail to win.

The English messages are for the command line and for Python callers. The page translates each error's code
into its own words.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, StrEnum
from typing import Any, NamedTuple

_STOCK = 10  # its index among the piles
_MAX_PLACES = 4  # that one message names


class Refusal(StrEnum):
    """A refusal is the reason why a move is not allowed."""

    FACE_DOWN = "that card is face down"
    MIXED_SUITS = "those cards are of mixed suits"
    OUT_OF_ORDER = "those cards are out of order"
    WRONG_RANK = "the target is not one rank higher"
    NOWHERE_TO_GO = "those cards have nowhere to go"
    SAME_COLUMN = "the cards are in that column already"
    NO_SUCH_CARDS = "there are no such cards"
    GAP_UNFILLED = "every empty column must be filled before dealing"
    STOCK_USED_UP = "the stock is used up"
    NO_ROOM = "there is too little room to carry mixed suits"


class ParseProblem(Enum):
    """A problem is the reason why text cannot be read. The names in braces are the error's arguments."""

    NOT_A_CARD = "{text} is not a card"
    NOT_A_MOVE = "{text} is not a move"
    BAD_SUIT_COUNT = "the suit count must be 1, 2 or 4, not {text}"
    BAD_GAME_NUMBER = "a game number is a whole number from 1 to {most:,}, not {text}"
    ILLEGAL_MOVE = "move {count} ({move}) is illegal: {reason}"

    TOO_LARGE = "the input is over 1 MB, far too large for a position or a game"
    NO_POSITION = "no position found: expected lines such as '1: 7D QD | 3C'"
    ENDS_FACE_DOWN = "the last card of a column must be face up"
    FINISHED_RUN = "a finished run would have left the table"
    BAD_STOCK = "the stock must be up to five rows of ten, not {count} cards"
    UNKNOWN_FACE_UP = "an unknown card must lie face down or in the stock"
    HAS_UNKNOWN = "some cards are unknown, and this needs every card"

    FOREIGN_SUIT = "{card} is not of this game's suits{where}{lacking}"
    SURPLUS = "a {ordinal} {card}{where}{lacking}"
    CARD_MISSING = "a {card} is missing: the cards that are absent must be whole runs"
    WRONG_COUNT = "there are {count} cards, stock included, but a game has 104, less 13 for each finished run"
    WRONG_FINISHED = "the finished runs that are given do not fit a game with {count} cards left"
    SUITS_UNSETTLED = "the known cards do not settle the deck: add a line such as 'suits: 4' or 'suits: C H'"
    FINISHED_UNSETTLED = "say which runs are finished ({count} in all), in a line such as 'finished: S S H'"

    COMMENT_TOO_LONG = "a comment may hold at most {most:,} characters"

    BAD_PYSOL_NUMBER = (
        "a PySolFC game number is above 0, with up to 20 digits, perhaps after 'ms', not {text}"
    )
    BAD_PYSOL_MS = "a PySolFC number after 'ms' is from 1 to {most:,}, not {text}"
    PICTURE = "this is a picture, and cards cannot be read from one; write them as text"
    EXPORT = "this is an export of games and records, not a position: import it in the page, under Your data"


class Place(NamedTuple):
    """A place is a column, or the stock after them, and perhaps one of its cards. Both count from 0."""

    pile: int
    row: int | None = None

    def __str__(self) -> str:
        pile = "the stock" if self.pile == _STOCK else f"column {self.pile + 1}"
        return pile if self.row is None else f"card {self.row + 1} of {pile}"


class Unreadable(ValueError):
    """This error is raised for text that is not a valid card, move, number or position.

    Its message is one line that names the cause. `code` is a member of `ParseProblem` or of a similar
    enumeration, or else the whole message.
    """

    def __init__(
        self,
        code: Enum | str = "",
        /,
        *,
        line: int | None = None,
        places: Sequence[Place] = (),
        **arguments: Any,
    ) -> None:
        self.code, self.line, self.places, self.arguments = code, line, places, arguments
        text = str(code.value).format(**arguments) if isinstance(code, Enum) else code
        if 0 < len(places) <= _MAX_PLACES:
            text += f" ({', '.join(map(str, places))})"
        super().__init__(text if line is None else f"line {line}: {text}")


class IllegalMove(ValueError):
    """This error is raised for a move that the rules do not allow."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


class Unproven(ValueError):
    """This error is raised when a line that was offered as a win does not win."""


@contextmanager
def on_line(line: int) -> Iterator[None]:
    """Add a line number to any `Unreadable` that is raised inside the block."""
    try:
        yield
    except Unreadable as error:
        raise Unreadable(error.code, line=line, **error.arguments) from None


def quoted(text: str, limit: int = 24) -> str:
    """Shorten and quote a user's input, so that it fits in a one-line message."""
    return repr(text if len(text) <= limit else text[:limit] + "…")
