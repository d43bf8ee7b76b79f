"""A scene is everything that the board draws.

The session makes scenes, and the board draws the difference.
"""

from typing import NamedTuple

from spider import Column, Move, Position
from spider.position import COLUMNS
from web.storage.settings import Settings
from web.table.cues import Cue
from web.table.layout import Selection


class Flash(NamedTuple):
    """A flash shows a refusal. Each new `Flash` object flashes once."""

    selections: tuple[Selection, ...]
    stock: bool = False


class Scene(NamedTuple):
    """A scene is a position together with what is held, dragged, spread or highlighted."""

    settings: Settings = Settings()
    table_id: int = 0  # changes when other cards are laid out
    dealt: bool = False  # whether those come flying from the stock
    deck: str = "S"  # its suits
    is_open: bool = False  # whether the face-down cards and the stock are shown
    position: Position = Position((Column(),) * COLUMNS)
    spread: int | None = None
    dragged: Selection | None = None
    celebrating: bool = False
    held: Selection | None = None
    targets: tuple[int, ...] = ()
    suggestion: Move | None = None
    played: Move | None = None  # in a review, the move that came next
    is_mistake: bool = False  # whether that move is drawn as a mistake
    cursor: Selection | None = None
    flash: Flash | None = None
    cues: frozenset[Cue] = frozenset()
    pointer: Cue | None = None  # the card that an exercise's pane is talking about
    has_just_dealt: bool = False  # whether the last move dealt a row

    @property
    def arrangement(self) -> object:
        """Return the fields that decide where the cards are, leaving out the highlights."""
        return self.table_id, self.position, self.spread, self.dragged, self.celebrating

    def cleared(self, position: Position) -> "Scene":
        """Return a scene of that position with nothing held or highlighted."""
        return Scene(self.settings, self.table_id, self.dealt, self.deck, self.is_open, position)

    def faces(self) -> list[list[str]]:
        """Return the text of each card in each column, with an empty string for one that is hidden."""
        return [
            [*(str(card) if self.is_open else "" for card in down), *map(str, up)]
            for down, up in self.position.columns
        ]
