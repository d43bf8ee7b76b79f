"""This module shortens a winning line for as long as its caller allows.

Every search is a beam that charges a price for each move, and starts from the position or from a point along
the best line so far. A higher price makes wins shorter but rarer, so it rises after a win and falls after a
failure. The first beams come in rounds of growing width. Once more width stops paying, the later beams stray
at random instead, so that each tries a different way through the game.
"""

from collections.abc import Generator, Sequence
from itertools import pairwise
from random import Random

from solver.beam.search import BeamConfig, beam_search, next_width
from solver.beam.weights import SHORT, jittered, random_biases, suits_in_play
from solver.effort import Search, limit_effort
from solver.proof import verify_line
from spider import Move, Position
from spider.cards import KING

MIN_PRICE, MAX_PRICE = 20, 600  # of a move, in the units of the weights
AFTER_WIN_PERCENT, AFTER_FAILURE_PERCENT = 130, 80  # of the price

ROUNDS_EFFORT = 120_000  # No round starts after this. A lower figure would change the bank's lines.
FIRST_WIDTH, MAX_WIDTH = 20, 400
ROUND_JITTER = 0.7  # in steps; see weights.STEPS
REPLAY_PERCENT = 150  # of the price: from partway along a win, the search can take more risk
REPLAY_POINTS = (10, 25, 45, 70)  # percent of the way along the line

RANDOM_WIDTH = 250
RANDOM_JITTER, NOISE, MAX_COLUMN_BIAS = 1.2, 30, 30  # see `BeamConfig` for the last two
MAX_PRICE_FACTOR = 3  # times the tuned price; at a higher one, a beam puts off the moves that it must make
EARLIEST_POINT, LATEST_POINT = -10, 65  # percent of the way along the line; a negative one means the start

Line = tuple[Move, ...]


def shorten(
    position: Position, line: Sequence[Move], effort: int | None = None
) -> Generator[Line, None, None]:
    """Yield the shortest line so far about every millisecond, stopping early only if none can be shorter.

    The same effort gives the same lines on every machine. Raise ValueError unless `line` wins.
    """
    shortener = _Shortener(position, tuple(line))
    for examined in limit_effort(shortener.run(), effort):
        shortener.examined = examined
        yield shortener.best
    yield shortener.best


def fewest_possible(position: Position) -> int:
    """Return a lower bound on a win's length: a deal for each row, and a move for each run without a king."""
    heads = []
    for column in position.columns:
        heads += [*column.down, *column.up[:1]]
        heads += [card for under, card in pairwise(column.up) if not card.continues(under)]
    return position.rows_left + sum(head.rank != KING for head in heads)


def _next_price(price: int, won: bool, highest: int) -> int:
    """Return a higher price for a move after a win, and a lower one after a failure."""
    price = price * (AFTER_WIN_PERCENT if won else AFTER_FAILURE_PERCENT) // 100
    return min(max(price, MIN_PRICE), highest)


class _Shortener:
    """A shortener holds the best line so far while its search runs."""

    def __init__(self, position: Position, line: Line) -> None:
        self.position = position
        self.best = line
        self.examined = 0  # as last reported to the caller
        self.lower_bound = fewest_possible(position)
        self.weights = SHORT[suits_in_play(position)]
        self.random = Random(0)

    def run(self) -> Search[None]:
        """Search until the best line is as short as any can be."""
        if not (yield from verify_line(self.position, self.best)):
            raise ValueError("the line does not win")
        yield from self._search_in_rounds()
        yield from self._search_at_random()

    def _search_in_rounds(self) -> Search[None]:
        """Search from the start and from a few fixed points, with wider beams in each round."""
        width, price = FIRST_WIDTH, self.weights.move
        while len(self.best) > self.lower_bound and self.examined < ROUNDS_EFFORT:
            won = yield from self._play_from(0, self._round_config(width, price))
            price = _next_price(price, won, MAX_PRICE)
            for percent in REPLAY_POINTS:
                yield from self._play_from(percent, self._round_config(width, price * REPLAY_PERCENT // 100))
            width = min(next_width(width), MAX_WIDTH)

    def _search_at_random(self) -> Search[None]:
        """Search from random points with randomised beams."""
        price = highest = self.weights.move * MAX_PRICE_FACTOR
        while len(self.best) > self.lower_bound:
            percent = max(self._between(EARLIEST_POINT, LATEST_POINT), 0)
            won = yield from self._play_from(percent, self._random_config(self._between(price // 2, price)))
            price = _next_price(price, won, highest)

    def _round_config(self, width: int, price: int) -> BeamConfig:
        return BeamConfig(jittered(self.weights, ROUND_JITTER, self.random)._replace(move=price), width)

    def _random_config(self, price: int) -> BeamConfig:
        return BeamConfig(
            jittered(self.weights, RANDOM_JITTER, self.random)._replace(move=price),
            RANDOM_WIDTH,
            noise=NOISE,
            seed=self.examined,
            column_biases=random_biases(MAX_COLUMN_BIAS, self.random),
            by_shape=True,
        )

    def _between(self, low: int, high: int) -> int:
        """Return a random integer. Unlike `randrange`, this gives the same in every version of Python."""
        return low + int((high - low) * self.random.random())

    def _play_from(self, percent: int, config: BeamConfig) -> Search[bool]:
        """Search for a new ending from `percent` of the way along the line, and return whether it won."""
        opening, position = self.best[: len(self.best) * percent // 100], self.position
        for move in opening:
            position = position.play(move)
            yield 1
        outcome = yield from beam_search(position, config)
        if not outcome.won:
            return False
        line = opening + outcome.line
        # A line of equal length is taken too: it gives later beams new places to start from.
        if len(line) <= len(self.best) and (yield from verify_line(position, outcome.line)):
            self.best = line
        return True
