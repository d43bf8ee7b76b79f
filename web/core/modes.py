"""A mode says what the table is being used for, and so which actions are allowed."""

from spider.game.game import Game
from web.i18n.catalogue import N_

# While the editor is open, the tab has a value of this name, which holds any text that was typed into it.
EDITOR_TEXT = "editor"


class Mode:
    """A mode holds the player's own game and the game on the table, which may be a copy."""

    name = "game"  # the value of `body[data-mode]`
    refusal = ""  # what the player is told about an action that this mode does not allow

    def __init__(self, game: Game | None = None, shown: Game | None = None) -> None:
        self.game, self.shown = game, shown or game


class Loading(Mode):
    """No game has been opened yet."""


class Playing(Mode):
    """The player's own game is on the table. Nothing is saved, timed or recorded in any other mode."""


class Watching(Mode):
    """A replay is on the table."""

    name = "replay"
    refusal = N_("You are watching a solution. Take over or close it to play.")


class Editing(Mode):
    """The editor covers the table, and the toolbar's buttons act on the editor."""

    name = "editor"
    refusal = N_("You are entering a position. Press Play or Close first.")

    def __init__(self, game: Game, disabled_buttons: frozenset[str]) -> None:
        super().__init__(game)
        self.disabled_buttons = disabled_buttons


class Reviewing(Mode):
    """A copy of the reviewed game is on the table, or a side line that plays itself."""

    name = "review"
    refusal = N_("You are in the analysis. Close it, or choose Play from here.")


class Retrying(Mode):
    """In a review, the player is looking for a better move, on a copy of the game."""

    name = "review"
    refusal = N_("There are no hints while you try a move again.")


# A handler names one of these groups, to say in which modes its action is allowed.
PLAYING = (Playing,)
EDITING = (Editing,)
WATCHING = (Watching,)
IN_REVIEW = (Reviewing, Retrying)
CAN_MOVE_CARDS = (Playing, Retrying)
WITH_GAME = (Playing, Editing, Watching, *IN_REVIEW)
ALWAYS = (Loading, *WITH_GAME)
