"""An action is something that the player asks for.

Each button, key and gesture becomes an action, which `Session.dispatch` gives to the feature that handles it.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from spider import Card, Move
from spider.game.records import Kind
from web.table.layout import Selection


class Command(StrEnum):
    """A command is an action with no arguments. Its value is the `data-action` of its buttons."""

    @staticmethod
    def _generate_next_value_(name: str, *_: object) -> str:
        return name.lower().replace("_", "-")

    DEAL = auto()
    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    TOUCH = auto()  # a hand on the table, which stops whatever moves by itself
    PUT_DOWN = auto()
    CLOSE_SPREAD = auto()
    SHOW_MOVES = auto()
    FINISH = auto()

    NEW = auto()
    NEW_WITHOUT_ASKING = auto()
    NEW_DIALOG = auto()
    DAILY = auto()

    HINT = auto()
    PLAY_HINT = auto()
    STOP_HINT = auto()
    CAN_I_WIN = auto()
    PLAY_WINNING_MOVE = auto()
    STOP_SOLVER = auto()

    ENTER_POSITION = auto()
    CHOOSE_POSITION_FILE = auto()
    PYSOL_DIALOG = auto()
    OPEN_POSITION = auto()
    LEAVE_EDITOR = auto()
    CORRECT = auto()
    SWAP_CARDS = auto()
    UNDO_CORRECTION = auto()
    STOP_COUNTING = auto()

    GIVE_UP = auto()
    REVIEW = auto()
    SUMMARY = auto()
    ANALYSIS_BACK = auto()  # to the main line, and from there to the table
    BACK_TO_GAME = auto()  # from the analysis board or an exercise
    LOOK_HARDER = auto()
    EVALUATE = auto()
    PLAY_OR_PAUSE = auto()
    THINK_LONGER = auto()
    TOGGLE_SOLVER = auto()
    ANALYSIS_TOOLS = auto()
    EDIT_COMMENT = auto()
    PROMOTE_VARIATION = auto()
    DELETE_VARIATION = auto()
    UNDO_DELETION = auto()
    EXPORT_GAME = auto()
    EXPORT_PICTURE = auto()
    PLAY_FROM_START = auto()
    PLAY_FROM_HERE = auto()

    LEARN = auto()
    DAILY_PUZZLE = auto()
    PLAY_ANSWER = auto()
    GO_BACK = auto()  # to where the exercise could still be solved
    NEXT_EXERCISE = auto()
    CLOSE_EXERCISE = auto()

    MENU = auto()
    PAUSE = auto()
    RESULT = auto()
    STATISTICS = auto()
    SETTINGS = auto()
    HELP = auto()
    KEYS = auto()
    LANGUAGE = auto()
    MUTE = auto()
    SHARE = auto()
    DATA = auto()
    EXPORT = auto()
    EXPORT_RECORDS = auto()
    IMPORT = auto()
    ERASE = auto()
    TUTORIAL = auto()
    TUTORIAL_NEXT = auto()
    TUTORIAL_END = auto()

    YES = auto()
    CLOSE = auto()
    RELOAD = auto()
    UPDATE = auto()
    INSTALL = auto()
    PROTECT_DATA = auto()


class DataAction:
    """An action that has arguments is a frozen dataclass that derives from this."""


Action = Command | DataAction
Dispatch = Callable[[Action], object]


@dataclass(frozen=True)
class TapCards(DataAction):
    """The player has tapped or clicked some cards, or the felt below a column."""

    selection: Selection
    repeat: bool = False  # the second tap of a double


@dataclass(frozen=True)
class ChooseCards(DataAction):
    """The player has chosen some cards by pressing Enter or a digit."""

    selection: Selection


@dataclass(frozen=True)
class SendCards(DataAction):
    """Send these cards to their best place, as a right click asks."""

    selection: Selection


@dataclass(frozen=True)
class PointAt(DataAction):
    """The pointer or the keyboard's cursor has come to the first of these cards, or with None has left."""

    selection: Selection | None


@dataclass(frozen=True)
class HoldCards(DataAction):
    """Pick up these cards in place of those that are held."""

    selection: Selection


@dataclass(frozen=True)
class Grab(DataAction):
    """The player has started to drag these cards."""

    selection: Selection


@dataclass(frozen=True)
class Release(DataAction):
    """The player has let go of the dragged cards."""

    column: int | None  # None sends the cards home


@dataclass(frozen=True)
class Spread(DataAction):
    """Spread a crowded column out, or close it again."""

    column: int


@dataclass(frozen=True)
class NewGameForm(DataAction):
    """The New game form has changed or has been sent."""

    suits: int
    grade: str = "any"
    number: str = ""
    kind: Kind = Kind.ORDINARY
    sent: bool = False


@dataclass(frozen=True)
class PlayPysol(DataAction):
    """Start the game that has this number in PySolFC."""

    suits: int
    number: str


@dataclass(frozen=True)
class ChooseSuits(DataAction):
    """Deal a random game with this many suits."""

    suits: int


@dataclass(frozen=True)
class Resume(DataAction):
    """Go back to a game that is under way."""

    attempt: str


@dataclass(frozen=True)
class PlayDaily(DataAction):
    """Open the daily game of a date."""

    suits: int
    day: str = ""  # empty for whatever day it is when the button is pressed


@dataclass(frozen=True)
class AnalyseGame(DataAction):
    """Open a game on the analysis board."""

    attempt: str = ""  # empty for the game on the table
    played: int | None = None  # after how many moves to open; None is the summary, at the end
    evaluates: bool = False  # whether to turn evaluation on, even though the game has not ended
    line: str = ""  # the moves of the line to follow; empty for the main line
    summary: bool = False  # whether to show the summary, even though `played` is given


@dataclass(frozen=True)
class AnalyseFile(DataAction):
    """Open the text of a game file on the analysis board."""

    text: str


@dataclass(frozen=True)
class Seek(DataAction):
    """Go to the position after this many moves of a line."""

    played: int
    line: int | None = None  # the serial of its last node, unless it is the main line


class Demonstration(Enum):
    """These are the lines that the analysis board can show without adding them to the game."""

    PLAYED = auto()
    BETTER = auto()
    PLAN = auto()
    SOLUTION = auto()
    SHORTEST_WIN = auto()


@dataclass(frozen=True)
class Demonstrate(DataAction):
    """Show some moves on the analysis board, for the player to watch or step through."""

    kind: Demonstration
    before: str  # the moves from the start of the game that lead to them
    moves: str


@dataclass(frozen=True)
class PointAtMove(DataAction):
    """Show a listed move on the table, or with an empty text stop showing it."""

    move: str


@dataclass(frozen=True)
class SetComment(DataAction):
    """Give the move that the analysis board is about this comment."""

    text: str


@dataclass(frozen=True)
class Retry(DataAction):
    """Let the player look for better moves in place of the marked ones, starting with this one."""

    number: int = 0


@dataclass(frozen=True)
class ShowSection(DataAction):
    """Show one section of the analysis pane, on a screen that has room for only one."""

    section: str


@dataclass(frozen=True)
class Skip(DataAction):
    """Step back or forward along a line, by moves or by moments."""

    by: int
    to_moment: bool = False


@dataclass(frozen=True)
class StartLesson(DataAction):
    """Take a lesson, from its first position that has not been solved."""

    lesson: str  # the value of a `Lesson`


@dataclass(frozen=True)
class PlayPuzzles(DataAction):
    """Solve one puzzle after another."""

    first: int | None = None  # the number of the one to start with
    theme: str = ""  # the value of a `Theme` that all the others must have


@dataclass(frozen=True)
class PractiseMistakes(DataAction):
    """Go through those of the player's own mistakes that are due today."""


Reopening = AnalyseGame | StartLesson | PlayPuzzles | PractiseMistakes  # what opens a pane after a reload


class SolverQuestion(Enum):
    """These are the things that a player can ask of the solver."""

    WINNABLE = auto()
    WINNING_MOVE = auto()
    TAKE_BACK = auto()
    WATCH_FROM_HERE = auto()
    WATCH_FROM_START = auto()


@dataclass(frozen=True)
class AskSolver(DataAction):
    """Ask the solver, which sees every card."""

    question: SolverQuestion
    effort_level: int = 0  # how many times the player has asked to look harder
    node_serial: int | None = None  # the node to go back from, if not the present one


@dataclass(frozen=True)
class ShowStatistics(DataAction):
    """Show a page of Statistics."""

    suits: int
    kind: Kind = Kind.ORDINARY
    page: int = 0


@dataclass(frozen=True)
class ShowCalendar(DataAction):
    """Show a month of daily games."""

    suits: int
    month: str  # any date in it


@dataclass(frozen=True)
class ShowChapter(DataAction):
    """Show a chapter of How to play."""

    chapter: str


@dataclass(frozen=True)
class ChooseLanguage(DataAction):
    """Switch to a language, and remember the choice."""

    tag: str  # empty for the browser's


@dataclass(frozen=True)
class ChangeSetting(DataAction):
    """Give a field of `Settings` a new value."""

    name: str
    value: str | bool


class Shared(Enum):
    """These are the things that the Share dialog can offer."""

    PUZZLE = auto()
    RESULT = auto()
    ANALYSIS = auto()
    GAME = auto()
    POSITION = auto()
    TEXT = auto()


@dataclass(frozen=True)
class ShowShare(DataAction):
    """Show a page of the Share dialog."""

    subject: Shared
    reveals: bool = False  # whether a position includes its hidden cards


@dataclass(frozen=True)
class Copy(DataAction):
    """Copy the link or text that the Share dialog shows."""

    text: str


@dataclass(frozen=True)
class ImportFile(DataAction):
    """Import an export file."""

    size: int
    read: Callable[[], Awaitable[bytes]]


@dataclass(frozen=True)
class OpenPositionFile(DataAction):
    """Open a file in the editor. For a large file, `read` need only return enough bytes to refuse it."""

    read: Callable[[], Awaitable[bytes]]


@dataclass(frozen=True)
class PickCard(DataAction):
    """The player has pressed a card on the keypad, or slid across a run of them."""

    card: Card
    through: int | None = None  # the rank at the other end of a run


@dataclass(frozen=True)
class PickSuit(DataAction):
    """Show this suit's keys on the keypad."""

    suit: str


@dataclass(frozen=True)
class PickPlace(DataAction):
    """Move the editor's cursor to a pile, or to a card in it."""

    pile: int
    row: int | None = None


@dataclass(frozen=True)
class PickDeck(DataAction):
    """Change the suits that the edited position uses."""

    deck: str


@dataclass(frozen=True)
class PressKey(DataAction):
    """The player has typed one of `keys.CARD_KEYS`."""

    key: str


@dataclass(frozen=True)
class CountFinished(DataAction):
    """Raise or lower the number of finished runs of a suit, in the editor."""

    suit: str
    step: int


@dataclass(frozen=True)
class TypeText(DataAction):
    """The text in the editor's box has changed."""

    text: str


class Template(Enum):
    """The editor can start again from one of these."""

    OPENING = auto()
    EMPTY = auto()
    TABLE = auto()


@dataclass(frozen=True)
class StartDraft(DataAction):
    """Start the editor again from a template."""

    template: Template


@dataclass(frozen=True)
class NameCards(DataAction):
    """Ask the player to name the unknown cards that this move would show, and then make the move."""

    move: Move


@dataclass(frozen=True)
class CorrectCard(DataAction):
    """Ask again for a card that was named wrongly."""

    slot: int


@dataclass(frozen=True)
class CountWins(DataAction):
    """Count the arrangements of the unknown cards that can be won."""

    effort_level: int = 0


@dataclass(frozen=True)
class Dismiss(DataAction):
    """Remove the notice with this topic from the message line."""

    topic: str
