"""This module plays the real games that exercises are taken from, and says which move is the obvious one."""

from functools import cache
from itertools import groupby

from spider import History, Move, Position, deal
from spider.cards import SUIT_COUNTS
from tools.testing.casual import candidate_moves, casual_game, score
from training.simulation import PlayerConfig, Simulator, shipped_weights

FIRST_GAME = 800_001  # Nothing was trained or tuned on these games, and they are not in the bank of wins.

# With so small a budget, the hint plays thirty times as fast, and still far better than the casual player.
QUICK_HINT = PlayerConfig(budget=30, fallback_budget=200, follows_plans=True)


@cache
def full_hint() -> Simulator:
    """Return a simulator that plays exactly as the hint does."""
    return Simulator(shipped_weights(), PlayerConfig())


@cache
def quick_hint() -> Simulator:
    return Simulator(shipped_weights(), QUICK_HINT)


def suits_of(number: int) -> int:
    """Return the suit count at which a game is played. Its ranks are alike at each, so it gets just one."""
    return SUIT_COUNTS[number % len(SUIT_COUNTS)]


def played_game(number: int) -> History:
    """Return a numbered game as the hint plays it if the number is odd, and otherwise as the casual player.

    At one suit the hint is seldom in trouble, so the casual player has every game.
    """
    suits = suits_of(number)
    start, is_hints = deal(suits, number), number % 2 and suits > 1
    return History(start, quick_hint().play(start).moves if is_hints else casual_game(suits, number))


def fresh_positions(game: History) -> list[Position]:
    """Return the game's start, and its position after each turned card, dealt row and finished run."""
    return [next(group) for _, group in groupby(game.positions, key=_stage)]


def obvious_moves(position: Position) -> list[Move]:
    """Return the moves that the casual player likes best. If there is none, it would deal or give up."""
    scores = {move: score(position, move) for move in candidate_moves(position)}
    best = max(scores.values(), default=0)
    return [move for move in scores if scores[move] == best]


def obvious_line(position: Position) -> list[tuple[Position, Move | None]]:
    """Return each position with its obvious move, until that turns a card, finishes a run or goes round."""
    line: dict[Position, Move | None] = {}
    stage = _stage(position)
    while _stage(position) == stage and position not in line:
        move = line[position] = next(iter(obvious_moves(position)), None)
        position = position.play(move) if move else position
    return list(line.items())


def _stage(position: Position) -> tuple[int, int]:
    return position.face_down, position.cards_on_table
