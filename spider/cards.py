"""This module defines cards, their text form, and the deck for each suit count."""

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
    """A card has a rank from 1 (ace) to 13 (king), and a suit that is one letter of `SUITS`."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return (RANKS[self.rank - 1] if self.rank > 0 else "") + self.suit

    def fits_on(self, under: "Card") -> bool:
        """Return whether this card may be placed on `under`, whatever their suits."""
        return under.rank == self.rank + 1

    def continues(self, under: "Card") -> bool:
        """Return whether this card forms a run with `under`, so that the two can move together."""
        return under.rank == self.rank + 1 and under.suit == self.suit


UNKNOWN = Card(-1, "?")  # Its rank fits on no card, and no card fits on it.


def deck(suits: int) -> list[Card]:
    """Return the 104 cards for a suit count, unshuffled."""
    return [Card(rank, suit) for rank in range(ACE, KING + 1) for suit in DECK_SUITS[suits]] * 2


def runs_of(suits: Iterable[str]) -> list[Card]:
    """Return the cards from ace to king of each suit in turn."""
    return [Card(rank, suit) for suit in suits for rank in range(ACE, KING + 1)]


def normalize_card(text: str) -> str:
    """Rewrite a card's name in capitals, with `T` for ten and a letter for a suit symbol."""
    return text.translate(_SYMBOLS).upper().replace("10", "T")


def is_card(text: str) -> bool:
    name = normalize_card(text)
    return len(name) == 2 and name[0] in RANKS and name[1] in SUITS


def parse_card(text: str) -> Card:
    """Read a card such as `7S`, `ts`, `10S` or `10♠`, or raise `Unreadable`."""
    if not is_card(text):
        raise Unreadable(ParseProblem.NOT_A_CARD, text=quoted(text))
    name = normalize_card(text)
    return Card(RANKS.index(name[0]) + 1, name[1])


def card_names(cards: Iterable[Card]) -> list[str]:
    """Return the text form of each card."""
    return [str(card) for card in cards]
