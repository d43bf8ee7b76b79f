"""Cards, and the decks that each suit count plays with."""

from collections.abc import Iterable
from typing import NamedTuple

from spider.errors import ParseProblem, Unreadable, quoted

RANKS = "A23456789TJQK"
SUITS = "SHDC"
ACE, KING = 1, 13
DECK_SIZE = 104

# The order is part of the game numbering, and can never change.
DECK_SUITS = {1: "SSSS", 2: "HSHS", 4: "CDHS"}
SUIT_COUNTS = tuple(DECK_SUITS)

# Phones add a variation selector after a suit symbol.
_SYMBOLS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC", "\ufe0e\ufe0f")


class Card(NamedTuple):
    rank: int
    suit: str

    def __str__(self) -> str:
        return (RANKS[self.rank - 1] if self.rank > 0 else "") + self.suit

    def fits_on(self, under: "Card") -> bool:
        return under.rank == self.rank + 1

    def continues(self, under: "Card") -> bool:
        """Whether the two cards lift together."""
        return under.rank == self.rank + 1 and under.suit == self.suit


UNKNOWN = Card(-1, "?")  # It fits on nothing, and nothing fits on it.


def deck(suits: int) -> list[Card]:
    """The 104 cards, unshuffled."""
    return [Card(rank, suit) for rank in range(ACE, KING + 1) for suit in DECK_SUITS[suits]] * 2


def runs_of(suits: Iterable[str]) -> list[Card]:
    """Ace to king of each suit in turn."""
    return [Card(rank, suit) for suit in suits for rank in range(ACE, KING + 1)]


def normalize_card(text: str) -> str:
    return text.translate(_SYMBOLS).upper().replace("10", "T")


def is_card(text: str) -> bool:
    name = normalize_card(text)
    return len(name) == 2 and name[0] in RANKS and name[1] in SUITS


def parse_card(text: str) -> Card:
    """Reads `7S`, `ts`, `10S` or `10♠`."""
    if not is_card(text):
        raise Unreadable(ParseProblem.NOT_A_CARD, text=quoted(text))
    name = normalize_card(text)
    return Card(RANKS.index(name[0]) + 1, name[1])


def names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]
