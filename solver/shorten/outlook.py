"""This module works out what the cards that are still in the stock mean for one stage of a game.

A card's *parent* is the next higher card of its suit, which it can join. Its *child* is the next lower.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from solver.codes import CODES, NO_CARD, RANK
from spider.cards import ACE, KING
from spider.position import COLUMNS

# These say whether the card that is dealt on a column next could move off it again.
IS_KING: Final = 0
PARENTS_SCARCE: Final = 1
PARENTS_DEALT: Final = 2
PARENT_IN_ROW: Final = 3

# These say what the rows after the next one deal on a column.
NO_OBSTACLE: Final = 0
PARENTS_SCARCE_SECOND: Final = 1
KING_LATER: Final = 2
KING_SECOND: Final = 3

# A card's supply compares how many copies of it and of its parent have left the stock.
SPARE_PARENTS: Final = 0
EVEN: Final = 1
ONE_PARENT_SHORT: Final = 2
PARENTS_SHORT: Final = 3


class Outlook:
    """An outlook holds what the features need to know about a stock."""

    def __init__(self, stock: bytes) -> None:
        self.rows_left = len(stock) // COLUMNS
        self.row = stock[:COLUMNS]
        self.second_row = stock[COLUMNS : 2 * COLUMNS] or bytes([NO_CARD] * COLUMNS)
        self.parents_of_row = {card + 1 for card in self.row}

        # By card:
        supplies = [_supplies(stock[rows * COLUMNS :]) for rows in range(max(self.rows_left, 2) + 1)]
        self.supply = supplies[0]
        self.next_supply = supplies[1]
        self.deals_to_wait = [_deals_to_wait(card, supplies) for card in range(CODES)]

        # By column:
        self.mobility = [self._mobility(card) for card in self.row]
        self.obstacle = [
            _obstacle(stock[COLUMNS + column :: COLUMNS], supplies[2]) for column in range(COLUMNS)
        ]

    def _mobility(self, card: int) -> int:
        if card & RANK == KING:
            return IS_KING
        if card + 1 in self.row:
            return PARENT_IN_ROW
        return PARENTS_SCARCE if self.next_supply[card] > EVEN else PARENTS_DEALT


def outlooks_for(stock: bytes) -> Iterator[Outlook]:
    """Yield the outlook of each stage, from the one with no row left to the first."""
    for start in range(len(stock), -1, -COLUMNS):
        yield Outlook(stock[start:])


def _supplies(stock: bytes) -> list[int]:
    """Return each card's supply while these cards are in the stock."""
    copies = Counter(stock)
    supplies = [EVEN] * CODES
    for card in range(CODES):
        if ACE <= card & RANK < KING:
            supplies[card] = min(max(EVEN + copies[card + 1] - copies[card], SPARE_PARENTS), PARENTS_SHORT)
    return supplies


def _deals_to_wait(card: int, supplies: list[list[int]]) -> int:
    """Return how many rows must be dealt before every copy of the card on the table can have a parent."""
    deals = 0
    while supplies[deals][card] > EVEN:
        deals += 1
    return deals


def _obstacle(later_cards: bytes, supply: list[int]) -> int:
    """Classify a column's cards from the second row on, given the supplies once that row is dealt."""
    kings = [card & RANK == KING for card in later_cards]
    if any(kings):
        return KING_SECOND if kings[0] else KING_LATER
    return PARENTS_SCARCE_SECOND if later_cards and supply[later_cards[0]] > EVEN else NO_OBSTACLE
