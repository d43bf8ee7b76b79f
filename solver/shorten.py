"""This module shortens a winning line for as long as its caller allows.

Each round searches the whole game again with a beam that charges a price for each move, and then searches
from several points along the best line so far. A higher price makes wins shorter but rarer, so it rises after
each win from the start and falls after each failure.
"""

from collections.abc import Generator, Sequence
from itertools import pairwise
from random import Random

from solver.beam.search import BeamConfig, beam_search, next_width
from solver.beam.weights import SHORT, jittered, suits_in_play
from solver.effort import Search, limit_effort
from solver.proof import verify_line
from spider import Move, Position
from spider.cards import KING

FIRST_WIDTH, MAX_WIDTH = 20, 400
JITTER = 0.7  # in steps; see weights.STEPS
MIN_PRICE, MAX_PRICE = 20, 600  # of a move, in the units of the weights
AFTER_WIN_PERCENT, AFTER_FAILURE_PERCENT = 130, 80  # of the price
REPLAY_PERCENT = 150  # of the price: from partway along a win, the search can take more risk
REPLAY_POINTS = (10, 25, 45, 70)  # percent of the way along the line

Line = tuple[Move, ...]


def shorten(
    position: Position, line: Sequence[Move], effort: int | None = None
) -> Generator[Line, None, None]:
    """Yield the shortest line so far about every millisecond, stopping early only if none can be shorter.

    The same effort gives the same lines on every machine. Raise ValueError unless `line` wins.
    """
    shortener = _Shortener(position, tuple(line))
    for _ in limit_effort(shortener.run(), effort):
        yield shortener.best
    yield shortener.best


def fewest_possible(position: Position) -> int:
    """Return a lower bound on a win's length: a deal for each row, and a move for each run without a king."""
    heads = []
    for column in position.columns:
        heads += [*column.down, *column.up[:1]]
        heads += [card for under, card in pairwise(column.up) if not card.continues(under)]
    return position.rows_left + sum(head.rank != KING for head in heads)


class _Shortener:
    """A shortener holds the best line so far while its search runs."""

    def __init__(self, position: Position, line: Line) -> None:
        self.position = position
        self.best = line
        self.weights = SHORT[suits_in_play(position)]
        self.random = Random(0)

    def run(self) -> Search[None]:
        """Search in rounds of growing width, until the best line is as short as any can be."""
        if not (yield from verify_line(self.position, self.best)):
            raise ValueError("the line does not win")
        lower_bound = fewest_possible(self.position)
        width, price = FIRST_WIDTH, self.weights.move
        while len(self.best) > lower_bound:
            won = yield from self._play_from(0, width, price)
            price = price * (AFTER_WIN_PERCENT if won else AFTER_FAILURE_PERCENT) // 100
            price = min(max(price, MIN_PRICE), MAX_PRICE)
            for percent in REPLAY_POINTS:
                yield from self._play_from(
                    len(self.best) * percent // 100, width, price * REPLAY_PERCENT // 100
                )
            width = min(next_width(width), MAX_WIDTH)

    def _play_from(self, played: int, width: int, price: int) -> Search[bool]:
        """Search for a new ending after `played` moves of the best line, and return whether it won."""
        opening, position = self.best[:played], self.position
        for move in opening:
            position = position.play(move)
            yield 1
        weights = jittered(self.weights, JITTER, self.random)._replace(move=price)
        outcome = yield from beam_search(position, BeamConfig(weights, width))
        if not outcome.won:
            return False
        ending = outcome.line
        # A line of equal length is taken too: it gives later rounds new places to start from.
        if played + len(ending) <= len(self.best) and (yield from verify_line(position, ending)):
            self.best = opening + ending
        return True
