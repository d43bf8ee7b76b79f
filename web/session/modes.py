"""What the table is for. Each mode says which game is the player's own, and which one shows."""

from typing import NamedTuple

from spider.game.game import Game
from web.words.catalogue import _


class Loading(NamedTuple):
    game: None = None
    shown: None = None

    @property
    def name(self) -> str:
        """For `body[data-mode]`."""
        return "game"

    @property
    def excuse(self) -> str:
        """Said in place of an action that this mode does not allow."""
        return ""


class Playing(NamedTuple):
    game: Game

    @property
    def shown(self) -> Game:
        return self.game

    @property
    def name(self) -> str:
        return "game"

    @property
    def excuse(self) -> str:
        return ""


class Watching(NamedTuple):
    """A replay shows, and the player's game waits untouched."""

    game: Game
    shown: Game

    @property
    def name(self) -> str:
        return "replay"

    @property
    def excuse(self) -> str:
        return _("This is a replay. Leave it with the buttons here to play.")


class Editing(NamedTuple):
    """The editor covers the table, and the player's game waits untouched."""

    game: Game
    disabled: frozenset[str]  # among the buttons, which here serve the editor

    @property
    def shown(self) -> Game:
        return self.game

    @property
    def name(self) -> str:
        return "editor"

    @property
    def excuse(self) -> str:
        return _("This is the editor. Put the position on the table first, or close it.")


class Reviewing(NamedTuple):
    """A copy of the reviewed game shows, or a side line that plays itself."""

    game: Game
    shown: Game

    @property
    def name(self) -> str:
        return "review"

    @property
    def excuse(self) -> str:
        return _("This is a review. Close it, or choose Play from here, to play.")


class Retrying(NamedTuple):
    """In a review, the player looks for a better move, on a copy."""

    game: Game
    shown: Game

    @property
    def name(self) -> str:
        return "review"

    @property
    def excuse(self) -> str:
        return _("This is your own try, so there is no help. The better idea is a tap away.")


Mode = Loading | Playing | Editing | Watching | Reviewing | Retrying

# The modes in which an action is allowed.
PLAYING = (Playing,)
EDITING = (Editing,)
WATCHING = (Watching,)
IN_REVIEW = (Reviewing, Retrying)
HANDS_ON = (Playing, Retrying)
AT_TABLE = (Playing, Editing, Watching, *IN_REVIEW)
ALWAYS = (Loading, *AT_TABLE)
