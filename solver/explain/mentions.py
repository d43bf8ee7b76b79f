"""This module tells the copies of a card apart: by where they lie, and by name in a sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from spider import Card, Position
from spider.cards import SUITS


class Spot(NamedTuple):
    """A spot is where a face-up card lies."""

    column: int
    row: int  # among the column's face-up cards, from the deepest


class Mention(NamedTuple):
    """A mention is a card that a sentence names, with its column if another copy is face up too."""

    card: Card
    column: int | None = None

    @classmethod
    def of(cls, position: Position, card: Card, column: int) -> "Mention":
        """Return the mention of a card that lies face up in that column."""
        copies = sum(each.up.count(card) for each in position.columns)
        return cls(card, column if copies > 1 else None)


def format_run(run: Sequence[Card], ranks: Sequence[str]) -> str:
    """Write a run as one card, such as `7♥`, or as its two ends. `ranks` names the ranks from the ace up."""
    return "–".join(ranks[rank - 1] + "♠♥♦♣"[SUITS.index(suit)] for rank, suit in (*run[:1], *run[1:][-1:]))
