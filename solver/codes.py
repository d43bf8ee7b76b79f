"""This module encodes cards as small integers for the searches.

`code + 1` is the next higher card of the same suit, and `code & RANK` is the rank.
"""

from collections.abc import Iterable

from spider import Card
from spider.cards import SUITS

RANK = 15  # the mask for a code's rank
CODES = 64  # Every code is below this.
NO_CARD = 0  # the top card of a gap
ACE_TO_KING = 12  # the difference in code between the ends of a finished run


def encode(cards: Iterable[Card]) -> bytes:
    """Return the code of each card."""
    return bytes(SUITS.index(card.suit) * (RANK + 1) + card.rank for card in cards)


def of_rank(rank: int) -> range:
    """Return the code of that rank in each suit."""
    return range(rank, CODES, RANK + 1)
