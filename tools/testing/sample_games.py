"""This module has games in notable positions, for tests, benchmarks and pictures."""

from functools import cache
from itertools import count
from typing import Any

from solver.bank import line_for
from spider import Move, format_moves, parse_moves
from spider.game.attempt import Attempt
from spider.game.game import Game
from spider.game.start import Start
from tools.site.build import ROOT
from tools.testing.casual import casual_game

_attempts = count(1)

_TO_TALL_COLUMN = """
    10-3 4-10 4-2 4-7 3-6x2 4-1 4-2 7-4x2 7-10 6-1x3 7-6 7-5 7-2 2-7x4 8-5 8-2 3-8 2-3 8-2x2 8-1 4-5x3 2-4x3
    2-10 2-6 4-2x3 10-4x4 10-2 5-6x3 2-5x5 deal 9-3x2 7-3 3-7x4 3-10x2 3-6 8-9x2 3-8 3-8 2-3 1-8 5-9 5-8x6
    5-2 8-7x5 1-7x4 4-1 1-2x3 8-4x4 5-8 8-5 5-8x2 5-10 9-10 deal 2-5 6-8 7-6 2-1x3 2-5x2 5-2x4 10-5 5-6x2
    3-5x2 1-3x3 5-3x3 8-5 7-8x4 9-7 deal 7-5 8-3 8-2x5 9-7 9-3x3 10-3 1-6x2 10-6x5 deal 8-9 5-8 5-3x2 5-7
    9-5x2 9-5 9-6 10-9 9-7x2 10-9 3-6x3 8-6x2 3-6x6
"""
_TO_LONG_RUN = """
    7-6 7-1 3-7 8-7 10-6 2-10 2-10 7-2x3 7-10 3-1 2-9x4 7-9 9-7x6 6-9 2-6 6-10x2 6-7 6-5 9-6 9-7 6-9 deal
    2-9 2-5 1-5 7-1 9-5x2 deal 3-4 5-3 4-8x2 7-4 2-7 deal 5-9 2-5 8-2 9-1x2 9-1 9-2x2 9-8 6-9 3-9 deal 7-2
    10-9 4-8 6-4 6-2 7-8 7-9x2 7-8x7 1-7 2-1x3 2-8x2 9-2x2 4-9x2 deal 7-6x2 4-7 4-1x2 4-7 10-6 4-10 4-8
    3-7x2 8-3x2 8-10x11 4-10 8-9 3-9x5 3-4 3-6 5-6 6-7x6 1-7x3 5-3 5-7x6 5-6x2 5-6 2-3 3-1x3 6-3x4 4-6 5-4
    5-10 6-1x2 1-9x6 9-6x5 5-1 4-5x2 2-4x4 4-1x5
"""
_TO_CROWDED_NEIGHBOURS = """
    5-4 4-7x2 10-6 8-3 8-6 5-8 deal 6-3 6-8 2-3 9-8 1-9 3-1x3 3-5 3-8 2-3 2-4 1-8x4 1-2 2-1 2-9 1-2x2 3-8x2
    6-3 7-9 2-7x3 6-2 1-6 3-4 3-6 3-6 deal 10-6x2 6-9x3 6-7 5-8 6-3 8-3x2 8-1x6 8-4 9-10x3 1-8x7 1-3 8-1x7
    10-9x3 5-4 5-3 5-3 2-5 2-5 9-3x3 7-2x2 deal 8-3 4-8 8-7x2 4-7 4-8x2 8-3x4 8-9x2 4-2 10-6 7-3 7-9x2 10-9
    1-3 1-7x8 4-1x2 4-3 7-4x8 4-2x9 4-1 7-1 7-3x3 2-8x9 4-2 5-10 3-7x3 9-4 7-3x3 7-9x3 deal 5-1 9-8 9-1x8
    7-9 8-10x2 10-2x3 deal 8-3 8-2x9 5-4 5-10x2
"""
_TO_WIDE_SPREAD = """
    5-7 4-7 3-9 10-3 7-3x3 9-7x2 9-10 8-5 6-5 6-9 6-5 10-1x2 10-6 8-3 10-3 8-3 8-10 3-5 8-3 9-8 deal 9-4
    6-4 8-6 9-7 6-10x3 6-9 2-4 2-6 2-7 9-2x2 2-3x3 2-10 8-2 4-8x4 4-10 4-9 6-4 10-6x2 4-10x2 10-4x5 deal 9-1
    3-9 4-5 4-1x6 4-8 3-4x3 5-3x2 3-10x3 10-6x4 3-7 3-10 7-10 7-3 7-9x2 5-3 7-5 4-7x3 10-4 3-10 5-3x2 9-5x4
    4-9 3-4x7 8-3x2 4-8x7 1-4x6 1-3 10-3x3 1-6 2-8 1-8 deal 8-10 8-7 8-3 7-8x2 10-8 10-5 6-2 10-4 8-5 1-8
    1-9x2 7-9x3 6-7x3 9-6x3 2-8x2 2-5 deal 8-5 4-6 4-1 8-2x2 9-4 8-7 9-8x3 9-7x2 3-6 3-9x8 3-6 9-6x8
"""
_TO_THE_BRINK = """
    3-1 2-10 2-3 3-2x2 9-1 9-7 3-9 3-1 8-1 8-5 8-3 3-7x2 10-3x2 3-5x3 6-3 deal 9-1 9-3x2 9-6 10-4 10-2 4-3x2
    deal 6-8x4 1-6 3-9 3-9x5 9-8x7 9-8 4-9 7-3 7-3 5-3 7-5x4 1-7x2 7-3x3 2-1 deal 1-3 9-10x2 8-9 8-2 1-2x6
    8-3 6-3x3 3-4x12 10-1x3 4-10 1-5x4 4-5 4-10 7-10 deal 3-1 2-6x9 9-1x2 2-9x2 4-2x2 10-3x5 10-4 10-3 deal
"""


@cache
def proof(suits: int, number: int) -> tuple[Move, ...]:
    return line_for((ROOT / f"solver/data/bank-{suits}.bin").read_bytes(), suits, number)


def banked_game(suits: int = 1, number: int = 1, moves: int | str | None = 0, **terms: Any) -> Game:
    """Return a game after those moves, or after that many of its proof. None means all of them."""
    game = Game(Start.numbered(suits, number), Attempt(f"t{next(_attempts)}", **terms), proof(suits, number))
    for move in parse_moves(moves) if isinstance(moves, str) else game.proof[:moves]:
        game.play(move, when=1)
    return game


def tall_column() -> Game:
    """Return a game whose column 6 holds 35 cards, of which the last eight lift."""
    return banked_game(2, 17, _TO_TALL_COLUMN)


def long_run() -> Game:
    """Return a game whose column 1 ends in 13 descending cards of mixed suits that can be carried."""
    return banked_game(2, 7, _TO_LONG_RUN)


def crowded_neighbours() -> Game:
    """Return a game in which, on a sideways phone, column 2 spreads beneath the button of column 3."""
    return banked_game(4, 61, _TO_CROWDED_NEIGHBOURS)


def wide_spread() -> Game:
    """Return a game in which, on a sideways phone, the 3♠ of column 6 spreads over a column that takes it."""
    return banked_game(4, 4, _TO_WIDE_SPREAD)


def on_the_brink() -> tuple[Game, tuple[Move, ...]]:
    """Return a game that can be won, and two moves after which no move at all is legal."""
    return banked_game(2, 429, _TO_THE_BRINK), parse_moves("8-10 7-8")


def casual(suits: int, number: int, **terms: Any) -> Game:
    """Return a game at the end of the casual player's moves."""
    return banked_game(suits, number, format_moves(casual_game(suits, number)), **terms)
