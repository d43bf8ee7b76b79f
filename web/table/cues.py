"""This module chooses the quiet marks on single cards. Each tells only what the player can already see."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from spider import DEAL, Move, Position
from spider.targets import is_in_suit, useful_moves
from web.table.layout import Selection


class CueKind(StrEnum):
    """Each value is the CSS class that draws the cue."""

    MOVED = "moved"  # by the last move
    USEFUL = "useful"  # has a useful move
    USEFUL_IN_SUIT = "useful-in-suit"
    HIGHER = "higher"  # takes the card that is pointed at
    LOWER = "lower"  # fits on the card that is pointed at
    WANTED = "wanted"  # has to move next, to solve an exercise
    AT_FAULT = "at-fault"  # is why an exercise can no longer be solved


class Cue(NamedTuple):
    """A cue marks the card in one row of one column."""

    kind: CueKind
    column: int
    row: int


def last_move_cues(before: Position, move: Move, after: Position) -> Iterator[Cue]:
    """Yield a cue for each card that a move between columns has shifted, unless it left the table."""
    if move != DEAL:
        for row in range(before.columns[move.target].height, after.columns[move.target].height):
            yield Cue(CueKind.MOVED, move.target, row)


def useful_move_cues(position: Position) -> Iterator[Cue]:
    """Yield a cue for the first card of each run that has a useful move."""
    for move in useful_moves(position):
        kind = CueKind.USEFUL_IN_SUIT if is_in_suit(position, move) else CueKind.USEFUL
        yield Cue(kind, move.source, position.columns[move.source].height - move.size)


def matching_cues(position: Position, pointed: Selection, *, is_open: bool) -> Iterator[Cue]:
    """Yield a cue for each visible card that is one rank above or below the first of the selected cards."""
    visible = [down + up if is_open else up for down, up in position.columns]
    if not 0 < pointed.size <= len(visible[pointed.column]):
        return
    chosen = visible[pointed.column][-pointed.size]
    for column, cards in enumerate(visible):
        for row, card in enumerate(cards, position.columns[column].height - len(cards)):
            if chosen.fits_on(card):
                yield Cue(CueKind.HIGHER, column, row)
            elif card.fits_on(chosen):
                yield Cue(CueKind.LOWER, column, row)
