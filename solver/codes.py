"""Cards as small numbers: `code + 1` is the next card up in the same suit, and `code & RANK` is the rank."""

from collections.abc import Iterable

from spider import Card
from spider.cards import SUITS

RANK = 15
CODES = 64
NO_CARD = 0  # the bare table
ACE_TO_KING = 12  # the difference in code between the ends of a finished run


def encode(cards: Iterable[Card]) -> bytes:
    return bytes(SUITS.index(card.suit) * (RANK + 1) + card.rank for card in cards)


def of_rank(rank: int) -> range:
    """The code of that rank in each suit."""
    return range(rank, CODES, RANK + 1)
