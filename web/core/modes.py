"""A mode says what the table is being used for, and so which actions are allowed."""

from collections.abc import Callable

from spider import DEAL, Move
from spider.game.game import Game
from web.i18n.catalogue import N_, _

# While the editor is open, the tab has a value of this name, which holds any text that was typed into it.
EDITOR_TEXT = "editor"
# While the analysis board or an exercise is open, this one holds the action that opens it again.
OPEN_PANE = "pane"

SHOWS_UNKNOWN_CARD = N_(
    "That move would show a card that is not known. Make it in your game, and name the card."
)


class Mode:
    """A mode holds the player's own game and the game on the table, which may be a copy."""

    name = "game"  # the value of `body[data-mode]`
    refusal = ""  # what the player is told about an action that this mode does not allow
    address = ""  # the link to what is on the table, if that has one and is not a game
    has_goal = False  # whether a goal must be reached with no deal, and with no run carried in several moves

    def __init__(self, game: Game | None = None, shown: Game | None = None) -> None:
        self.game, self.shown = game, shown or game

    @property
    def is_timed(self) -> bool:
        """Return whether the clock of the player's game runs."""
        return False

    def move_refusal(self, move: Move) -> str:
        """Return why this mode does not allow a legal move, or an empty string if it does."""
        return ""


class Loading(Mode):
    """No game has been opened yet."""


class Playing(Mode):
    """The player's own game is on the table. No move is played or recorded in any other mode."""

    @property
    def is_timed(self) -> bool:
        return True


class Editing(Mode):
    """The editor covers the table, and the toolbar's buttons act on the editor."""

    name = "editor"
    refusal = N_("You are entering a position. Press Play or Close first.")

    def __init__(self, game: Game, disabled_buttons: frozenset[str]) -> None:
        super().__init__(game)
        self.disabled_buttons = disabled_buttons


class Analysing(Mode):
    """A copy of a game is on the table, beside the analysis pane. Moving a card starts a variation."""

    name = "review"
    refusal = N_("You are in the analysis. Close it, or choose Play from here.")

    def __init__(self, game: Game, shown: Game) -> None:
        super().__init__(game, shown)
        self._own = game if game.attempt.key == shown.attempt.key else None

    @property
    def is_timed(self) -> bool:
        """Return whether the game is being played unaided, in which case trying moves is not free."""
        return bool(self._own and self._own.help_would_count)

    def move_refusal(self, move: Move) -> str:
        assert self.shown
        start, node = self.shown.start, self.shown.node
        if start.shows_unknown(node.position, move):
            return _(SHOWS_UNKNOWN_CARD)
        is_new = all(child.move != move for child in node.children)
        shows_card = move == DEAL or node.position.play(move).face_down < node.position.face_down
        if self._own and self._own.attempt.is_restricted and is_new and shows_card:
            return _("In a strict game, the analysis cannot show you a new card.")
        return ""


class Practising(Mode):
    """An exercise is on the table, beside its pane. It is a position of its own, and belongs to no game."""

    name = "puzzle"
    refusal = N_("Close this exercise first, to go back to your game.")

    def __init__(
        self, game: Game, shown: Game, refuse: Callable[[Move], str], *, has_goal: bool, address: str
    ) -> None:
        super().__init__(game, shown)
        self._refuse, self.has_goal, self.address = refuse, has_goal, address

    def move_refusal(self, move: Move) -> str:
        return self._refuse(move)


class Retrying(Practising):
    """The exercise comes from Try again on the analysis board, and leads back there."""

    name = Analysing.name  # Scripts and the Back button treat it as part of that board.


# A handler names one of these groups, to say in which modes its action is allowed.
PLAYING = (Playing,)
EDITING = (Editing,)
ON_ANALYSIS_BOARD = (Analysing,)
PRACTISING = (Practising,)
BESIDE_PANE = (Analysing, Practising)
CAN_MOVE_CARDS = (Playing, *BESIDE_PANE)
WITH_GAME = (Editing, *CAN_MOVE_CARDS)
OUTSIDE_EXERCISES = (Playing, Editing, Analysing)
ALWAYS = (Loading, *WITH_GAME)
