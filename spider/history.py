"""This module provides unlimited undo and redo along a single line of moves."""

from collections.abc import Iterable

from spider.moves import Move
from spider.position import Position


class History:
    """A history is a list of moves with a cursor.

    `positions[n]` is the position after the first `n` moves. The moves after `cursor` can be redone.
    """

    def __init__(self, start: Position, moves: Iterable[Move] = ()) -> None:
        self.positions = [start]
        self.moves: list[Move] = []
        self.cursor = 0
        for move in moves:
            self.play(move)

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def played(self) -> list[Move]:
        """Return the moves before the cursor."""
        return self.moves[: self.cursor]

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def play(self, move: Move) -> None:
        """Play a move. The undone moves are discarded unless it is the first of them."""
        if not (self.can_redo and self.moves[self.cursor] == move):
            after = self.position.play(move)
            self.moves[self.cursor :] = [move]
            self.positions[self.cursor + 1 :] = [after]
        self.cursor += 1

    def seek(self, cursor: int) -> None:
        """Go to the position after that many moves, or to the nearest end of the line."""
        self.cursor = max(0, min(cursor, len(self.moves)))

    def undo(self) -> None:
        self.seek(self.cursor - 1)

    def redo(self) -> None:
        self.seek(self.cursor + 1)
