"""This module holds the shortest win so far, which the searches for a shorter one start from."""

from itertools import pairwise

from solver.effort import Search
from spider import IllegalMove, Move, Position
from spider.cards import KING

Line = tuple[Move, ...]


def fewest_possible(position: Position) -> int:
    """Return a lower bound on a win's length: a deal for each row, and a move for each run without a king."""
    heads = []
    for column in position.columns:
        heads += [*column.down, *column.up[:1]]
        heads += [card for under, card in pairwise(column.up) if not card.continues(under)]
    return position.rows_left + sum(head.rank != KING for head in heads)


class BestLine:
    """A best line holds the shortest win so far from one position, and the effort that has been spent."""

    def __init__(self, start: Position, line: Line) -> None:
        self.start = start
        self.line = line
        self.positions = [start]  # by the number of moves made. The rest are added by `offer`.
        self.lower_bound = fewest_possible(start)
        self.examined = 0  # as last reported to the caller

    def may_shorten(self) -> bool:
        return len(self.line) > self.lower_bound

    def point_at(self, percent: int) -> int:
        """Return how many moves lie before the point that is `percent` of the way along the line."""
        return len(self.line) * percent // 100

    def offer(self, point: int, ending: Line) -> Search[bool]:
        """Replace the moves from `point` on if the rules confirm the ending, and return whether they were.

        An ending of equal length is taken too, because it gives later beams new places to start from.
        """
        if point + len(ending) > len(self.line):
            return False
        positions = self.positions[: point + 1]
        for move in ending:
            try:
                positions.append(positions[-1].play(move))
            except IllegalMove:
                return False
            yield 1
        if positions[-1].is_won:
            self.line, self.positions = self.line[:point] + ending, positions
        return positions[-1].is_won
