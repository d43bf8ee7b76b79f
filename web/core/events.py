"""An event tells the features that something has happened."""

from enum import Enum, auto
from typing import NamedTuple, Protocol

from spider import Move
from spider.game.tree import Node


class GameOpened(NamedTuple):
    """Another game has become the player's own."""

    dealt: bool  # just now, and not resumed


class MoveMade(NamedTuple):
    """A move has been made in the game on the table."""

    node: Node


class MoveRefused(NamedTuple):
    """The mode has refused a move that the rules allow."""

    move: Move


class Jumped(NamedTuple):
    """The position has changed without a move: by Undo, Redo, another tab or a change of mode."""

    before: Node
    node: Node


class Signal(Enum):
    """A signal is an event that carries no data and leaves the position as it is."""

    INTERRUPTED = auto()  # The player steps in, so whatever moves by itself should stop.
    DIALOG_DISMISSED = auto()  # The player has closed a dialog.
    HINT_REQUESTED = auto()  # The player has asked for a hint, so other advice should make way.
    HELD_CHANGED = auto()  # Cards have been picked up or put down.
    SETTINGS_CHANGED = auto()
    GAME_CHANGED = auto()  # Something about the game is new, such as a finding or the help mark.
    CLOCK_TOGGLED = auto()  # The clock has started or stopped.
    GAME_REPLACED = auto()  # A copy has taken the game's place. A change of position follows.
    PAGE_SHOWN = auto()  # The page is in sight again.
    PAGE_HIDDEN = auto()
    STORAGE_LOW = auto()  # Finished games will soon have to be removed to make room.


class Proving(NamedTuple):
    """The search for a new game's proof has started or stopped."""

    active: bool


PositionChanged = GameOpened | MoveMade | Jumped  # Another position shows.
Event = PositionChanged | MoveRefused | Signal | Proving


class Listener(Protocol):
    """A listener is given every event of the session that it was added to."""

    def on_event(self, event: Event) -> None: ...
