"""These sentences tell the player what went wrong."""

from enum import Enum

from spider import Refusal, Unreadable
from spider.errors import ParseProblem
from web.formats.errors import DataProblem
from web.i18n.catalogue import N_, _

CAUSES: dict[Enum | str, str] = {
    ParseProblem.NOT_A_MOVE: N_("{text} is not a move."),
    ParseProblem.BAD_SUIT_COUNT: N_("The suit count must be 1, 2 or 4, not {text}."),
    ParseProblem.BAD_GAME_NUMBER: N_("A game number is a whole number from 1 to {most:,}, not {text}."),
    ParseProblem.ILLEGAL_MOVE: N_("Move {count} ({move}) is illegal. {reason}"),
    ParseProblem.BAD_PYSOL_NUMBER: N_(
        "A PySolFC number is above 0, with up to 20 digits, perhaps after “ms”, not {text}."
    ),
    ParseProblem.BAD_PYSOL_MS: N_("A PySolFC number after “ms” is from 1 to {most:,}, not {text}."),
    DataProblem.LINK_BAD_PYSOL: N_(
        "A link to a PySolFC game gives its suits and its number, and nothing else."
    ),
    DataProblem.LINK_TOO_LONG: N_("It is longer than {limit:,} characters."),
    DataProblem.LINK_REPEATS: N_("It gives two different values for “{name}”."),
    DataProblem.LINK_LACKS_NUMBER: N_("It has no game number."),
    DataProblem.LINK_LACKS_SUITS: N_("It does not say how many suits."),
    DataProblem.LINK_BAD_RESULT: N_("{text} is not a result."),
    DataProblem.LINK_BAD_DAILY: N_("That is not the daily game of {text}."),
    DataProblem.LINK_BAD_POSITION: N_("Its position is cut short or damaged."),
    DataProblem.LINK_BAD_REVIEW: N_("It asks for the analysis at {text}, which is not one of its moves."),
    DataProblem.LINK_BAD_OPEN: N_("The value of “open” must be 1 or 0, not {text}."),
    DataProblem.LINK_BAD_PUZZLE: N_("{text} is not the number of a puzzle."),
    DataProblem.LINK_PUZZLE_AND_GAME: N_("It names both a puzzle and a game."),
    DataProblem.NOT_JSON: N_("It is cut short, or is not JSON."),
    DataProblem.NOT_OUR_DATA: N_("It is not this game’s data."),
    DataProblem.TOO_NEW: N_("It is from a newer version of the game."),
    DataProblem.BAD_FIELD: N_("“{name}” is missing or wrong."),
    DataProblem.DOES_NOT_REPLAY: N_("Its moves do not replay."),
    DataProblem.FILE_TOO_LARGE: N_("The file is over {megabytes} MB."),
    DataProblem.FILE_UNREADABLE: N_("The browser could not read the file."),
    DataProblem.BAD_RECORD: N_("Record {count} is damaged. {cause}"),
    DataProblem.BAD_GAME: N_("Game {count} in the file is damaged. {cause}"),
    DataProblem.BAD_PROGRESS: N_("Entry {count} of your progress in Learn is damaged."),
    DataProblem.NO_ROOM: N_("It does not fit in this browser’s storage, which is full or blocked."),
}
_ILLEGAL = {
    Refusal.FACE_DOWN: N_("That card is face down."),
    Refusal.MIXED_SUITS: N_("Those cards are of mixed suits."),
    Refusal.OUT_OF_ORDER: N_("Those cards are out of order."),
    Refusal.WRONG_RANK: N_("The target is not one rank higher."),
    Refusal.SAME_COLUMN: N_("The cards are in that column already."),
    Refusal.NO_SUCH_CARDS: N_("There are no such cards."),
    Refusal.GAP_UNFILLED: N_("Every empty column must be filled before dealing."),
    Refusal.STOCK_USED_UP: N_("The stock is used up."),
}


def cause(error: Unreadable) -> str:
    """Return the cause of an error as one or more whole sentences."""
    arguments = dict(error.arguments)
    if isinstance(inner := arguments.get("cause"), Unreadable):
        arguments["cause"] = cause(inner)
    if isinstance(reason := arguments.get("reason"), Refusal):
        arguments["reason"] = _(_ILLEGAL[reason])
    return _(CAUSES.get(error.code, CAUSES[DataProblem.NOT_OUR_DATA])).format(**arguments)


def stored(error: Unreadable) -> str:
    """Return the warning about a stored value that cannot be read."""
    if error.code is DataProblem.TOO_NEW:
        return _("Some saved data is from a newer version of the game. It has been left untouched.")
    return _("Some saved data is damaged, and has been set aside. {cause} The rest is safe.").format(
        cause=cause(error)
    )


def not_downloaded() -> str:
    return _("That part of the game could not be downloaded. Check your connection.")


def not_saving() -> str:
    return _(
        "Your game is not being saved, because storage is full or blocked. You can export it under Your data."
    )


def solver_down() -> str:
    return _("The solver could not run. You can play on, and try it again.")


def unexpected(error: BaseException) -> str:
    detail = f"{type(error).__name__}: {error}"[:120]
    return _("Something went wrong, but your game is safe. ({detail})").format(detail=detail)
