"""These sentences say what is wrong with a position, a file or an edit."""

from enum import Enum
from typing import Any

from spider import Card, Unreadable
from spider.errors import ParseProblem
from web.features.editor.draft import DraftProblem
from web.i18n import names, problems
from web.i18n.catalogue import N_, _, sentences

CAUSES: dict[Enum | str, str] = {
    ParseProblem.NOT_A_CARD: N_("{text} is not a card."),
    ParseProblem.NOT_A_SUIT: N_("{text} is not a suit."),
    ParseProblem.TOO_LARGE: N_("That is over 1 MB, far too large for a position or a game."),
    ParseProblem.NO_POSITION: N_("No position was found. Write each column as a line like “1: ? ? | 3C”."),
    ParseProblem.NO_LABEL: N_("A line must start with a column such as “4:”, or with “stock:”, not {text}."),
    ParseProblem.NO_SUCH_COLUMN: N_("There is no column {column}."),
    ParseProblem.LABEL_REPEATED: N_("{text} was given on line {first} already."),
    ParseProblem.COLUMN_MISSING: N_("Column {column} is missing. Write an empty one as “{column}:”."),
    ParseProblem.TOO_MANY_WORDS: N_("There are far more than 104 cards."),
    ParseProblem.TWO_BARS: N_("A column has more than one bar."),
    ParseProblem.ENDS_FACE_DOWN: N_("The last card of a column must be face up."),
    ParseProblem.DOWN_ON_UP: N_("A face-down card lies on a face-up one."),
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
    ParseProblem.NO_START: N_("A game needs a position, or the lines “suits:” and “game:”, before “moves:”."),
    ParseProblem.NO_MOVES_LABEL: N_("The moves must start with “moves:”, not {text}."),
    ParseProblem.MOVE_SHOWS_UNKNOWN: N_("Move {count} ({move}) turns over or deals a card that is unknown."),
    ParseProblem.UNCLOSED: N_("The bracket {text} is never closed."),
    ParseProblem.UNOPENED: N_("The bracket {text} has nothing to close."),
    ParseProblem.VARIATION_MISPLACED: N_("A variation must follow the move that it replaces."),
    ParseProblem.VARIATION_EMPTY: N_("A variation must hold at least one move."),
    ParseProblem.NESTED_TOO_DEEP: N_("Variations may be nested at most {most} deep."),
    ParseProblem.TOO_MANY_MOVES: N_("A game may hold at most {most:,} moves, counting those in variations."),
    ParseProblem.TOO_MANY_VARIATIONS: N_("A game may hold at most {most:,} variations."),
    ParseProblem.COMMENT_TOO_LONG: N_("A comment may hold at most {most:,} characters."),
    ParseProblem.BAD_PYSOL_NUMBER: N_(
        "A PySolFC number has up to 20 digits, perhaps after “ms”, not {text}."
    ),
    ParseProblem.DOCUMENT_TYPE: N_("XML with a document type is not read."),
    ParseProblem.CUT_OFF: N_("This {program} file is cut off or damaged."),
    ParseProblem.IMPOSSIBLE: N_("This {program} file holds an impossible game. {cause}"),
    ParseProblem.OTHER_GAME: N_("This {program} file is not of Spider."),
    ParseProblem.NAMED_GAME: N_("This {program} file is of {game}, not of Spider."),
    ParseProblem.THREE_SUITS: N_(
        "This is KPatience’s three-suit Spider. Only one, two and four suits are played here."
    ),
    ParseProblem.OTHER_FILE: N_("This {language} file is not a save of Windows, KPatience or Solvitaire."),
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
    DraftProblem.UNFINISHED: N_(
        "Cards still to place: {count}. Add them, or raise the stock or the finished runs."
    ),
    DraftProblem.ENDS_FACE_DOWN: N_("Column {column} needs a face-up card."),
    DraftProblem.NOTHING_TO_PLAY: N_("There are no cards to play."),
}


def cause(error: Unreadable) -> str:
    """Return the cause of an error as one or more whole sentences."""
    arguments: dict[str, Any] = {name: _worded(value) for name, value in error.arguments.items()}
    said = [_(CAUSES[error.code]).format(**arguments) if error.code in CAUSES else problems.cause(error)]
    if is_on_several := len(arguments.get("lines", ())) > 1:
        said.append(
            _("It is on lines {lines}.").format(lines=names.listed(list(map(str, arguments["lines"]))))
        )
    if missing := arguments.get("missing"):
        said.append(_(CAUSES[ParseProblem.CARD_MISSING]).format(card=missing))
    text = sentences(said)
    return (
        _("Line {line}: {cause}").format(line=error.line, cause=text)
        if error.line and not is_on_several
        else text
    )


def _worded(argument: object) -> object:
    if isinstance(argument, Card):
        return names.card(argument)
    return cause(argument) if isinstance(argument, Unreadable) else argument
