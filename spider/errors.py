"""The two ways to go wrong: text that cannot be read, and a move that the rules refuse."""

from enum import StrEnum


class Refusal(StrEnum):
    FACE_DOWN = "that card is face down"
    MIXED_SUITS = "those cards are of mixed suits"
    OUT_OF_ORDER = "those cards are out of order"
    WRONG_RANK = "the target is not one rank higher"
    NOWHERE_TO_GO = "those cards have nowhere to go"
    SAME_COLUMN = "the cards are in that column already"
    NO_SUCH_CARDS = "there are no such cards"
    GAP_UNFILLED = "a gap must be filled before dealing"
    STOCK_USED_UP = "the stock is used up"
    NO_ROOM = "there is too little room to carry mixed suits"


class Unreadable(ValueError):
    """Text that is not a card, move, number or position. The message is one line and names the cause."""


class IllegalMove(ValueError):
    """A move that the rules refuse."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


def quoted(text: str, limit: int = 24) -> str:
    """Someone's input, made short and printable enough to stand in a one-line message."""
    return repr(text if len(text) <= limit else text[:limit] + "…")
