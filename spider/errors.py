"""This module defines the errors for unreadable text, illegal moves and lines that fail to win.

The English messages are for the command line and for Python callers. The page translates each error's code
into its own words.
"""

from enum import Enum, StrEnum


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
    NO_LABEL = "expected a column such as '4:', or 'stock:', not {text}"
    NO_SUCH_COLUMN = "there is no column {column}"
    LABEL_REPEATED = "{text} was given on line {first} already"
    COLUMN_MISSING = "column {column} is missing; write an empty one as '{column}:'"
    TOO_MANY_WORDS = "far more than {most} cards"
    TWO_BARS = "more than one bar"
    ENDS_FACE_DOWN = "the last card of a column must be face up"
    DOWN_ON_UP = "a face-down card lies on a face-up one"
    FINISHED_RUN = "a finished run would have left the table"
    BAD_STOCK = "the stock must be up to five rows of ten, not {count} cards"
    UNKNOWN_FACE_UP = "an unknown card must lie face down or in the stock"
    NOT_A_SUIT = "{text} is not a suit"
    HAS_UNKNOWN = "some cards are unknown, and this needs every card"

    FOREIGN_SUIT = "{card} is not of this game's suits{where}{lacking}"
    SURPLUS = "a {ordinal} {card}{where}{lacking}"
    CARD_MISSING = "a {card} is missing: the cards that are absent must be whole runs"
    WRONG_COUNT = "there are {count} cards, stock included, but a game has 104, less 13 for each finished run"
    WRONG_FINISHED = "the finished runs that are given do not fit a game with {count} cards left"
    SUITS_UNSETTLED = "the known cards do not settle the deck: add a line such as 'suits: 4' or 'suits: C H'"
    FINISHED_UNSETTLED = "say which runs are finished ({count} in all), in a line such as 'finished: S S H'"

    NO_START = "a game needs a position, or the lines 'suits:' and 'game:', before 'moves:'"
    NO_MOVES_LABEL = "expected 'moves:', not {text}"
    MOVE_SHOWS_UNKNOWN = "move {count} ({move}) turns over or deals a card that is unknown"
    UNCLOSED = "this {text} is never closed"
    UNOPENED = "this {text} has nothing to close"
    VARIATION_MISPLACED = "a variation must follow the move that it replaces"
    VARIATION_EMPTY = "a variation must hold at least one move"
    NESTED_TOO_DEEP = "variations may be nested at most {most} deep"
    TOO_MANY_MOVES = "a game may hold at most {most:,} moves, counting those in variations"
    TOO_MANY_VARIATIONS = "a game may hold at most {most:,} variations"
    COMMENT_TOO_LONG = "a comment may hold at most {most:,} characters"

    BAD_PYSOL_NUMBER = "a PySolFC game number has up to 20 digits, perhaps after 'ms', not {text}"
    DOCUMENT_TYPE = "XML with a document type is not read"
    CUT_OFF = "this {program} file is cut off or damaged"
    IMPOSSIBLE = "this {program} file holds an impossible game: {cause}"
    OTHER_GAME = "this {program} file is not of Spider"
    NAMED_GAME = "this {program} file is of {game}, not of Spider"
    THREE_SUITS = "this is KPatience's three-suit Spider; only one, two and four suits are played"
    OTHER_FILE = "this {language} file is not a save of Windows, KPatience or Solvitaire"
    EXPORT = "this is an export of games and records, not a position: import it in the page, under Your data"


class Unreadable(ValueError):
    """This error is raised for text that is not a valid card, move, number or position.

    Its message is one line that names the cause. `code` is a member of `ParseProblem` or of a similar
    enumeration, or else the whole message.
    """

    def __init__(self, code: Enum | str = "", /, *, line: int | None = None, **arguments: object) -> None:
        self.code, self.line, self.arguments = code, line, arguments
        text = str(code.value).format(**arguments) if isinstance(code, Enum) else code
        super().__init__(text if line is None else f"line {line}: {text}")


class IllegalMove(ValueError):
    """This error is raised for a move that the rules do not allow."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


class Unproven(ValueError):
    """This error is raised when a line that was offered as a win does not win."""


def quoted(text: str, limit: int = 24) -> str:
    """Shorten and quote a user's input, so that it fits in a one-line message."""
    return repr(text if len(text) <= limit else text[:limit] + "…")
