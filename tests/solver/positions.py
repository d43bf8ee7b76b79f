"""This module makes seeded positions for the solver's tests."""

from functools import cache
from random import Random

from solver.effort import run_out
from solver.search import solve
from spider import DEAL, Card, Column, Position, deal, parse_position, replay

WON = Position((Column(),) * 10)

# Nothing can move, and the stock is gone.
DEAD = parse_position("""
1: 2S 4S | AS
2: 6S 8S | AH
3: TS QS | 3S
4: 2H 4H | 3H
5: 6H 8H | 5S
6: TH QH | 5H
7: 9S JS | 7S
8: 9H JH | 7H
9: KS
10: KH
""")

# Three cards on the table, so the row may be dealt onto gaps.
NEARLY_BARE = parse_position(
    "1: KS\n2: 2S\n3: 7S\n4:\n5:\n6:\n7:\n8:\n9:\n10:\nstock: QS AS 6S 3S 4S 5S 8S 9S TS JS"
)


def random_layout(seed, runs, rows=0):
    """Return the cards of that many runs, shuffled over the ten columns and some rows of stock."""
    random = Random(seed)
    suits = random.choice(["SSSSSSSS", "SHSHSHSH", "SHDCSHDC"])[:runs]
    cards = [Card(rank, suit) for suit in suits for rank in range(1, 14)]
    random.shuffle(cards)
    stock, table = cards[: rows * 10], cards[rows * 10 :]
    columns = []
    for index in range(10):
        pile = tuple(table[index::10])
        down = random.randrange(len(pile)) if pile else 0
        columns.append(Column(pile[:down], pile[down:]))
    return Position(tuple(columns), tuple(stock))


def after_random_moves(position, seed, moves):
    """Return the position after some random legal moves."""
    random = Random(seed)
    for _ in range(moves):
        if legal := list(position.legal_moves()):
            position = position.play(random.choice(legal))
    return position


def after_careless_play(position, seed, rows_left):
    """Return a position after careless play, with that many rows left and no useful move."""
    while position.rows_left > rows_left:
        seed += 1
        position = after_random_moves(position, seed, 2)
        if not position.refusal(DEAL) and position.rows_left > rows_left:
            position = position.play(DEAL)
    while moves := [move for move in position.legal_moves() if _makes_progress(position, move)]:
        position = position.play(Random(seed).choice(moves))
    return position


def _makes_progress(position, move):
    """Return whether the move takes a run off a card that it does not fit, onto one that it does."""
    if move == DEAL or not position.columns[move.target].up:
        return False
    up = position.columns[move.source].up
    return move.size == len(up) or not up[-move.size].fits_on(up[-move.size - 1])


@cache
def winning_line(suits, number):
    return run_out(solve(deal(suits, number))).moves


def along_winning_line(suits, number, moves):
    """Return the position after that many moves of a win. A negative count is from the end."""
    return replay(deal(suits, number), winning_line(suits, number)[:moves])
