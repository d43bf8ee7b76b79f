"""Shortens a winning line, for as long as its caller allows.

Each round plays the whole game afresh with a beam that grudges moves, then plays it again from several
points along the best line so far. The dearer a move, the shorter a win and the rarer; so the price rises
after each fresh win, and falls after each failure.
"""

from collections.abc import Generator, Sequence
from itertools import pairwise
from random import Random

from solver.beam.search import Plan, attempt, widened
from solver.beam.weights import SHORT, jittered, suits_in_play
from solver.effort import Work, metered
from solver.proof import proving
from spider import Move, Position
from spider.cards import KING

FIRST_WIDTH, MAX_WIDTH = 20, 400
JITTER = 0.7  # in steps; see weights.STEPS
MIN_PRICE, MAX_PRICE = 20, 600  # of a move, in the units of the weights
AFTER_WIN_PERCENT, AFTER_FAILURE_PERCENT = 130, 80  # of the price
REPLAY_PERCENT = 150  # of the price: part of the way along a winning line, the search can risk more
REPLAY_POINTS = (10, 25, 45, 70)  # percent of the way along the line

Line = tuple[Move, ...]


def shorten(
    position: Position, line: Sequence[Move], effort: int | None = None
) -> Generator[Line, None, None]:
    """Yields the shortest line so far, about every millisecond, and ends early only if none can be shorter.

    The same effort gives the same lines on every machine. Raises ValueError unless `line` wins.
    """
    shortener = _Shortener(position, tuple(line))
    for _ in metered(shortener.run(), effort):
        yield shortener.best
    yield shortener.best


def fewest_possible(position: Position) -> int:
    """No win is shorter: each row is dealt, and each run on the table that has no king must move."""
    heads = []
    for column in position.columns:
        heads += [*column.down, *column.up[:1]]
        heads += [card for under, card in pairwise(column.up) if not card.continues(under)]
    return position.rows_left + sum(head.rank != KING for head in heads)


class _Shortener:
    def __init__(self, position: Position, line: Line) -> None:
        self.position = position
        self.best = line
        self.weights = SHORT[suits_in_play(position)]
        self.random = Random(0)

    def run(self) -> Work[None]:
        if not (yield from proving(self.position, self.best)):
            raise ValueError("the line does not win")
        floor = fewest_possible(self.position)
        width, price = FIRST_WIDTH, self.weights.move
        while len(self.best) > floor:
            won = yield from self._play_from(0, width, price)
            price = price * (AFTER_WIN_PERCENT if won else AFTER_FAILURE_PERCENT) // 100
            price = min(max(price, MIN_PRICE), MAX_PRICE)
            for percent in REPLAY_POINTS:
                yield from self._play_from(
                    len(self.best) * percent // 100, width, price * REPLAY_PERCENT // 100
                )
            width = min(widened(width), MAX_WIDTH)

    def _play_from(self, played: int, width: int, price: int) -> Work[bool]:
        """Looks for another ending after so many moves of the best line, and says whether there was one."""
        opening, position = self.best[:played], self.position
        for move in opening:
            position = position.play(move)
            yield 1
        weights = jittered(self.weights, JITTER, self.random)._replace(move=price)
        reach = yield from attempt(position, Plan(weights, width))
        if not reach.won:
            return False
        ending = reach.line
        # A line of equal length is taken too: it gives later rounds new places to start from.
        if played + len(ending) <= len(self.best) and (yield from proving(position, ending)):
            self.best = opening + ending
        return True
