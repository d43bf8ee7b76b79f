"""This module lists what can be wrong with a typed position, a game file or another program's save."""

from enum import Enum


class FormatProblem(Enum):
    """`Unreadable` carries one of these, as it does a `ParseProblem`. The page can start without them."""

    COUNT_UNCLEAR = "move {count} ({move}) could take 1 to {most} cards: say how many, as in {move}x{most}"

    TOO_LONG = "the text has over {most:,} characters, far too many for a position"
    AMBIGUOUS = "this can be read in more than one way: add the line {choices}"
    NOT_A_HABIT = "{text} is not a way to read a position"
    NO_LABEL = "expected a column such as '4:', or 'stock:', not {text}"
    NO_SUCH_COLUMN = "there is no column {column}"
    LABEL_REPEATED = "{text} was given on line {first} already"
    COLUMN_MISSING = "column {column} is missing; write an empty one as '{column}:'"
    TOO_FEW_COLUMNS = "only {count} of the ten columns were found; write an empty one as '-'"
    GRID_UNALIGNED = (
        "the grid's columns do not line up; number them 1 to 10 above, and keep its spaces or tabs"
    )
    CELL_ASTRAY = "{text} is not directly below a card of one column"
    NOT_A_RUN = "{text} is not a run, which goes down in one suit, as in 9S..5S"
    CASE_UNCLEAR = "some cards have no letter to show that they are face down; put a bar after those that are"
    SUITS_MISSING = "a game of several suits needs the suit of each card"
    BAD_ROW = "a row of the stock has ten cards, not {count}"
    ROWS_OUT_OF_ORDER = "the rows of the stock must be numbered upwards, in the order in which they are dealt"
    TOO_MANY_WORDS = "far more than {most} cards"
    TWO_BARS = "more than one bar"
    DOWN_ON_UP = "a face-down card lies on a face-up one"
    NOT_A_SUIT = "{text} is not a suit"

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

    OLD_KPATIENCE = (
        "this is KPatience's old format; open it in KPatience, and save it again as a '.kpat' file"
    )
    SOLVITAIRE_HIDDEN = "this Solvitaire file hides cards as '##'; use the deal that it was given as input"
    SMALLER_GAME = "this Solvitaire game has {columns} columns and {ranks} ranks, but Spider has 10 and 13"
    DOCUMENT_TYPE = "XML with a document type is not read"
    CUT_OFF = "this {program} file is cut off or damaged"
    IMPOSSIBLE = "this {program} file holds an impossible game: {cause}"
    OTHER_GAME = "this {program} file is not of Spider"
    NAMED_GAME = "this {program} file is of {game}, not of Spider"
    THREE_SUITS = "this is KPatience's three-suit Spider; only one, two and four suits are played"
    OTHER_FILE = "this {language} file is not a save of Windows, KPatience or Solvitaire"
