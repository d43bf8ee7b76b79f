"""These sentences say what is wrong with a position, a file or an edit."""

from enum import Enum
from typing import Any

from spider import Card, Sketch, Unreadable
from spider.errors import ParseProblem, Place
from spider.formats.game_file import GameFile
from spider.formats.notation.habits import Habit
from spider.formats.notation.reader import FaultyPosition
from spider.formats.problems import FormatProblem
from web.features.editor.draft import DraftProblem
from web.i18n import names, problems
from web.i18n.catalogue import N_, _, ngettext, sentences
from web.table.piles import STOCK

CAUSES: dict[Enum | str, str] = {
    ParseProblem.NOT_A_CARD: N_("{text} is not a card."),
    FormatProblem.NOT_A_SUIT: N_("{text} is not a suit."),
    ParseProblem.TOO_LARGE: N_("That is over 1 MB, far too large for a position or a game."),
    FormatProblem.TOO_LONG: N_("That text is far too long for a position."),
    FormatProblem.AMBIGUOUS: N_("This text can be read in more than one way. Which do you mean?"),
    FormatProblem.NOT_A_HABIT: N_("{text} is not a way to read a position."),
    FormatProblem.TOO_FEW_COLUMNS: N_(
        "Columns found: {count} of 10. Write each on a line, and an empty one as “-”."
    ),
    FormatProblem.GRID_UNALIGNED: N_(
        "The columns do not line up. Number them from 1 to 10 above, and keep the spaces between them."
    ),
    FormatProblem.CELL_ASTRAY: N_("{text} is not directly below a card of one column."),
    FormatProblem.NOT_A_RUN: N_("{text} is not a run, which goes down in one suit, as in “9S..5S”."),
    FormatProblem.CASE_UNCLEAR: N_(
        "It is not clear which cards are face down. Put a bar, “|”, after those that are."
    ),
    FormatProblem.SUITS_MISSING: N_("A game of several suits needs the suit of each card."),
    FormatProblem.BAD_ROW: N_("A row of the stock must have ten cards, not {count}."),
    FormatProblem.ROWS_OUT_OF_ORDER: N_(
        "Number the rows of the stock upwards, in the order in which they are dealt."
    ),
    ParseProblem.NO_POSITION: N_("No position was found. Write each column as a line like “1: ? ? | 3C”."),
    FormatProblem.NO_LABEL: N_("A line must start with a column such as “4:”, or with “stock:”, not {text}."),
    FormatProblem.NO_SUCH_COLUMN: N_("There is no column {column}."),
    FormatProblem.LABEL_REPEATED: N_("{text} was given on line {first} already."),
    FormatProblem.COLUMN_MISSING: N_("Column {column} is missing. Write an empty one as “{column}:”."),
    FormatProblem.TOO_MANY_WORDS: N_("There are far more than 104 cards."),
    FormatProblem.TWO_BARS: N_("A column has more than one bar."),
    ParseProblem.ENDS_FACE_DOWN: N_("The last card of a column must be face up."),
    FormatProblem.DOWN_ON_UP: N_("A face-down card lies on a face-up one."),
    ParseProblem.FINISHED_RUN: N_("A finished run would have left the table."),
    ParseProblem.BAD_STOCK: N_("The stock must be up to five rows of ten cards. Its count is {count}."),
    ParseProblem.UNKNOWN_FACE_UP: N_("An unknown card must lie face down or in the stock."),
    ParseProblem.FOREIGN_SUIT: N_("The {card} is not of this game’s suits."),
    ParseProblem.SURPLUS: N_("There are too many of the {card}: this game has {most}."),
    ParseProblem.CARD_MISSING: N_("The {card} is missing."),
    ParseProblem.WRONG_COUNT: N_(
        "The cards add up to {count}, but a game has 104, less 13 for each finished run."
    ),
    ParseProblem.WRONG_FINISHED: N_("The finished runs do not fit the number of cards, which is {count}."),
    ParseProblem.SUITS_UNSETTLED: N_(
        "These cards do not settle the deck. Add a line such as “suits: 4” or “suits: C H”."
    ),
    ParseProblem.FINISHED_UNSETTLED: N_(
        "Say which runs are finished ({count} in all), in a line such as “finished: S S H”."
    ),
    FormatProblem.NO_START: N_(
        "A game needs a position, or the lines “suits:” and “game:”, before “moves:”."
    ),
    FormatProblem.NO_MOVES_LABEL: N_("The moves must start with “moves:”, not {text}."),
    FormatProblem.MOVE_SHOWS_UNKNOWN: N_("Move {count} ({move}) turns over or deals a card that is unknown."),
    FormatProblem.COUNT_UNCLEAR: N_(
        "Move {count} ({move}) could take more than one card. Say how many, as in {move}x{most}."
    ),
    FormatProblem.UNCLOSED: N_("The bracket {text} is never closed."),
    FormatProblem.UNOPENED: N_("The bracket {text} has nothing to close."),
    FormatProblem.VARIATION_MISPLACED: N_("A variation must follow the move that it replaces."),
    FormatProblem.VARIATION_EMPTY: N_("A variation must hold at least one move."),
    FormatProblem.NESTED_TOO_DEEP: N_("Variations may be nested at most {most} deep."),
    FormatProblem.TOO_MANY_MOVES: N_("A game may hold at most {most:,} moves, counting those in variations."),
    FormatProblem.TOO_MANY_VARIATIONS: N_("A game may hold at most {most:,} variations."),
    ParseProblem.COMMENT_TOO_LONG: N_("A comment may hold at most {most:,} characters."),
    ParseProblem.PICTURE: N_(
        "This is a picture, and cards cannot be read from one. Enter them here instead."
    ),
    FormatProblem.OLD_KPATIENCE: N_(
        "This is KPatience’s old format. Open it in KPatience, and save it again as a “.kpat” file."
    ),
    FormatProblem.SOLVITAIRE_HIDDEN: N_(
        "This Solvitaire file hides cards as “##”. Use the file that Solvitaire was given as input."
    ),
    FormatProblem.SMALLER_GAME: N_(
        "This Solvitaire game is smaller than Spider, which has ten columns and thirteen ranks."
    ),
    FormatProblem.DOCUMENT_TYPE: N_("XML with a document type is not read."),
    FormatProblem.CUT_OFF: N_("This {program} file is cut off or damaged."),
    FormatProblem.IMPOSSIBLE: N_("This {program} file holds an impossible game. {cause}"),
    FormatProblem.OTHER_GAME: N_("This {program} file is not of Spider."),
    FormatProblem.NAMED_GAME: N_("This {program} file is of {game}, not of Spider."),
    FormatProblem.THREE_SUITS: N_(
        "This is KPatience’s three-suit Spider. Only one, two and four suits are played here."
    ),
    FormatProblem.OTHER_FILE: N_("This {language} file is not a save of Windows, KPatience or Solvitaire."),
    ParseProblem.EXPORT: N_(
        "This is an export of games and records, not a position. Import it under Your data."
    ),
    DraftProblem.NONE_LEFT: N_("Every {card} is placed already."),
    DraftProblem.NO_ROOM: N_(
        "That makes too many cards. First lower the stock, or a column’s face-down count."
    ),
    DraftProblem.OTHER_SUITS: N_("The cards and runs that you have entered do not fit those suits."),
    DraftProblem.NO_SLOT: N_("Choose a column first."),
    DraftProblem.NO_RUN: N_("A run goes down from the card before. Enter its highest card first."),
    DraftProblem.RANK_FIRST: N_("Type the rank first and then the suit, as in 7h."),
    DraftProblem.UNFINISHED: N_(
        "Cards still to place: {count}. Add them, or raise the stock or the finished runs."
    ),
    DraftProblem.ENDS_FACE_DOWN: N_("Column {column} needs a face-up card."),
    DraftProblem.NOTHING_TO_PLAY: N_("There are no cards to play."),
}
HABITS = {
    Habit.LIST: N_("Each line is a column."),
    Habit.GRID: N_("The columns run down the page."),
    Habit.STOCK_BY_ROW: N_("The stock is in the order in which it is dealt."),
    Habit.STOCK_BY_COLUMN: N_("Each line of the stock goes to one column."),
    Habit.DEEPEST_FIRST: N_("Each column starts with its deepest card."),
    Habit.TOP_FIRST: N_("Each column starts with its top card."),
    Habit.ANY_CASE: N_("Small letters and capitals mean the same."),
    Habit.LOWER_CASE_DOWN: N_("Cards in small letters are face down."),
    Habit.BAR_DIVIDES: N_("The cards after a bar are face up."),
    Habit.BAR_MARKS: N_("A bar marks a face-down card."),
    Habit.NUMBER_IS_CARD: N_("The first number is a card."),
    Habit.NUMBER_COUNTS_UNKNOWN: N_("The first number counts unknown cards."),
    Habit.NUMBER_COUNTS_LISTED: N_("The first number says how many of the listed cards are face down."),
    Habit.ALL_UP: N_("Every card is face up."),
    Habit.LAST_UP: N_("Only the last card of each column is face up."),
    Habit.FIRST_GROUP_DOWN: N_("The first group of cards is face down."),
}
_SYMBOLS = str.maketrans("SHDC", "♠♥♦♣")
_MAX_PLACES = 4  # that are listed. The table marks them all.


def cause(error: Unreadable) -> str:
    """Return the cause of an error, and where it is, as one or more whole sentences."""
    if is_question(error) and error.code is ParseProblem.SUITS_UNSETTLED:
        return _("How many suits does this game have?")
    arguments: dict[str, Any] = {name: _worded(value) for name, value in error.arguments.items()}
    said = [_(CAUSES[error.code]).format(**arguments) if error.code in CAUSES else problems.cause(error)]
    if missing := arguments.get("missing"):
        said.append(_(CAUSES[ParseProblem.CARD_MISSING]).format(card=missing))
    if 1 < len(error.places) <= _MAX_PLACES:
        said.append(_("Check these: {places}.").format(places=" · ".join(map(_place, error.places))))
    if len(error.places) == 1:
        return _("{place}: {cause}").format(place=_place(error.places[0]), cause=sentences(said))
    if error.line and not error.places:
        return _("Line {line}: {cause}").format(line=error.line, cause=sentences(said))
    return sentences(said)


def is_question(error: Unreadable) -> bool:
    """Return whether the player need only choose between readings."""
    return isinstance(error, FaultyPosition) and bool(error.readings)


def reading(line: str, sketch: Sketch) -> str:
    """Return what a line that settles a text says, such as `read: top card first` or `suits: 2`."""
    name, _colon, value = line.partition(": ")
    if name == "suits":
        return names.suit_count(len(sketch.pool.deck))
    return sentences(_(HABITS[Habit(habit)]) for habit in value.split(", "))


def history(game: GameFile | None) -> list[str]:
    """Return the sentences that say which of its moves another program's save has brought."""
    if not (game and game.start.origin):
        return []
    if omission := game.omission:
        text = (
            _(
                "Move {count} deals while a column is empty. Our rules forbid that, so the game starts"
                " after it."
            )
            if omission.deals_onto_gap
            else _("Move {count} is not one that our rules allow, so the game starts after it.")
        )
        return [text.format(count=omission.moves)]
    count = len(game.moves)
    text = ngettext("The save brings {count:,} move.", "The save brings {count:,} moves.", count)
    return [text.format(count=count)] if count else []


def symbols(suits: str) -> str:
    return suits.translate(_SYMBOLS)


def _place(place: Place) -> str:
    if place.row is None:
        return _("Column {column}").format(column=place.pile + 1)
    if place.pile == STOCK:
        return _("Stock, card {row}").format(row=place.row + 1)
    return _("Column {column}, card {row}").format(column=place.pile + 1, row=place.row + 1)


def _worded(argument: object) -> object:
    if isinstance(argument, Card):
        return names.card(argument)
    return cause(argument) if isinstance(argument, Unreadable) else argument
