"""The winning lines known for one game."""

from collections.abc import Iterable, Sequence

from spider import History, Move, Position
from spider.game import Unproven


class Guide:
    """One next move for each position. It is never replaced, so following the guide cannot wander."""

    def __init__(self) -> None:
        self._next: dict[Position, Move] = {}

    def learn(self, position: Position, line: Iterable[Move]) -> None:
        """Replays the line, and keeps it up to where it joins a known one."""
        history = History(position, line)
        if not history.position.is_won:
            raise Unproven("the line does not win")
        steps = {}
        for before, move in zip(history.positions, history.moves, strict=False):
            if before in self._next:
                break
            steps[before] = move
        self._next.update(steps)

    def knows(self, position: Position) -> bool:
        return position.is_won or position in self._next

    def line_from(self, position: Position) -> list[Move]:
        line = []
        while move := self._next.get(position):
            line.append(move)
            position = position.play(move)
        return line

    def latest_known(self, positions: Sequence[Position]) -> int:
        return next(index for index in reversed(range(len(positions))) if self.knows(positions[index]))
