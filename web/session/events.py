"""What features hear of. Each event says what happened."""

from enum import Enum, auto
from typing import NamedTuple, Protocol

from spider.game.tree import Node


class Opened(NamedTuple):
    """Another game is the player's own."""

    dealt: bool  # just now, and not resumed


class MoveMade(NamedTuple):
    """The game that shows has a move more."""

    node: Node


class Jumped(NamedTuple):
    """Undo, redo, another line, another tab's move, or a change of mode."""

    before: Node
    node: Node


class Signal(Enum):
    INTERRUPTED = auto()  # The player steps in, so whatever moves by itself should stop.
    DISMISSED = auto()  # The player has closed a dialog.
    HINTING = auto()  # The player has asked for a hint, so other advice should make way.
    CONFIGURED = auto()
    NOTED = auto()  # The position is the same, but something about the game is new: a finding, a mark, par.
    CLOCKED = auto()  # The clock has started or stopped.
    REVISED = auto()  # A card has been named, so the game is another object. A change of position follows.
    RETURNED = auto()  # The page is in sight again.


class Proving(NamedTuple):
    active: bool


Moved = Opened | MoveMade | Jumped  # Another position shows.
Event = Moved | Signal | Proving


class Listener(Protocol):
    def hear(self, event: Event) -> None: ...
