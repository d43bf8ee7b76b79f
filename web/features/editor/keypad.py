"""This module spells cards from typed keys."""

from typing import NamedTuple

from spider import Card
from spider.cards import RANKS, SUITS

_RANKS = {key.lower(): rank for rank, key in enumerate(RANKS, 1)} | {"0": 10}  # The 1 of 10 is passed over.


def rank_of(key: str) -> int | None:
    return _RANKS.get(key)


class KeypadState(NamedTuple):
    """The keypad remembers the chosen suit, and a rank that is waiting for its suit."""

    deck: str
    chosen: str = ""  # the suit whose keys show where there is room for only one
    rank: int | None = None  # typed, and waiting for its suit

    @property
    def suit(self) -> str:
        return self.chosen if self.chosen and self.chosen in self.deck else self.deck[0]

    def lacks_suit(self, key: str) -> bool:
        """Return whether the key is the letter of a suit that is not in the deck."""
        return key.upper() in set(SUITS) - set(self.deck)

    def after(self, key: str) -> tuple["KeypadState", Card | None]:
        """Return the state after a key, and the card that the key completes, if any.

        With one suit a rank is enough.
        """
        rank, suit = rank_of(key), key.upper()
        if rank and len(self.deck) == 1:
            return self, Card(rank, self.deck)
        if rank:
            return self._replace(rank=rank), None
        if len(suit) == 1 and suit in self.deck:
            return KeypadState(self.deck, suit), Card(self.rank, suit) if self.rank else None
        return self, None
