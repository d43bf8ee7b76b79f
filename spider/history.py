"""Unlimited undo and redo: a list of moves and a cursor."""

from collections.abc import Iterable

from spider.moves import Move
from spider.position import Position


class History:
    """`positions[n]` follows the first `n` of `moves`. Moves past `cursor` are there to be redone."""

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
        return self.moves[: self.cursor]

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def play(self, move: Move) -> None:
        """Makes a move. Only one that leaves the undone line forgets it."""
        if not (self.can_redo and self.moves[self.cursor] == move):
            after = self.position.play(move)
            self.moves[self.cursor :] = [move]
            self.positions[self.cursor + 1 :] = [after]
        self.cursor += 1

    def seek(self, cursor: int) -> None:
        """Goes to the position after that many moves, or as near as there is."""
        self.cursor = max(0, min(cursor, len(self.moves)))

    def undo(self) -> None:
        self.seek(self.cursor - 1)

    def redo(self) -> None:
        self.seek(self.cursor + 1)
