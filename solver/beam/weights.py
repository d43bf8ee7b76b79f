"""This module holds the weights with which the beam search evaluates a position.

`python -m tools.data.tune_search` prints the figures, as docs/solver.md describes.
"""

from random import Random
from typing import NamedTuple

from spider import Position
from spider.position import COLUMNS


class Weights(NamedTuple):
    """Weights are costs in arbitrary units. They are integers, so that every machine adds them alike."""

    move: int  # each move made, and each that is sure to come: one for every run that has no king

    # Each run costs according to what it lies on.
    on_table: int  # nothing: it fills a column
    king_on_table: int  # the same for a king, which will stay there
    off_suit: int  # the next rank up, in another suit
    broken: int  # any other card. The next six are extras on top of this one:
    on_face_down: int  # that card is face down
    on_lower: int  # it is of no higher rank
    on_ace: int  # it is an ace, which could take no card anyway
    over_next_rank: int  # a card that could have taken the run lies somewhere beneath it
    king: int  # the run starts with a king, which only a gap can take
    under_king: int  # for each run beneath such a king

    # Each column's last card earns or costs according to the card that the stock will deal on it.
    next_joins: int  # earned if that card continues its run
    next_off_suit: int  # paid if that card fits it in another suit
    next_on_lower: int  # paid if that card is of no lower rank
    wanted_rank: int  # earned if that card can move off, and the row has a spare card that would then fit
    wanted_card: int  # earned if that card can move off, and the row has the card that would then join


# These weights, by suit count, find a win quickly.
QUICK = {
    1: Weights(102, -26, 5, 120, 28, 40, 11, -18, 44, 16, 21, 31, 18, 8, 16, 14),
    2: Weights(62, 13, 38, 116, 77, 56, 28, -33, 16, 49, 5, 29, 26, 1, 20, 12),
    4: Weights(28, 64, 82, 178, 132, 67, 15, -33, 37, -3, 15, 65, 21, 20, 58, 14),
}

# These weights, by suit count, find a win with few moves.
SHORT = {
    1: Weights(117, -16, -20, 124, 16, -4, 3, -8, 26, -23, 18, 33, 14, 23, 8, 6),
    2: Weights(113, -7, -12, 57, 52, 7, -2, -32, 29, 3, 14, 38, 7, 0, 6, 23),
    4: Weights(78, 95, 148, 164, 105, 53, 33, -74, 38, 100, 12, 31, -8, 11, 25, 24),
}

# A step is the least change in a weight that affects the search. Tuning and jitter are measured in steps.
STEPS = Weights(8, 20, 25, 15, 15, 15, 15, 20, 12, 25, 6, 15, 15, 10, 10, 10)


def suits_in_play(position: Position) -> int:
    """Return the suit count whose weights best fit the cards that are left."""
    cards = [*position.stock, *(card for column in position.columns for card in column.down + column.up)]
    suits = len({card.suit for card in cards})
    return 4 if suits > 2 else max(suits, 1)


def jittered(weights: Weights, steps: float, random: Random) -> Weights:
    """Return the weights, each changed at random by up to `steps` steps, to vary a search."""
    # Of Random's methods, only random() promises the same sequence in every version of Python.
    shifts = (round(step * steps * (2 * random.random() - 1)) for step in STEPS)
    moved = Weights(*(weight + shift for weight, shift in zip(weights, shifts, strict=True)))
    return moved._replace(move=max(moved.move, 1))  # a free move would let the search go round in circles


def random_biases(largest: int, random: Random) -> tuple[int, ...]:
    """Return a random bias for or against each column, to vary which ones a search uncovers."""
    return tuple(int(largest * (2 * random.random() - 1)) for _ in range(COLUMNS))
