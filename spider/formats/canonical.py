"""This module reads back exactly what `str` writes for a position, as saves and links need.

It allows no variation, so no change to the grammar in `notation` can change what a stored game means.
"""

import re

from spider.cards import UNKNOWN, Card, parse_card
from spider.decks import DECKS, decks_of, infer_pool
from spider.errors import ParseProblem, Unreadable
from spider.position import COLUMNS, Column, Position
from spider.sketch import Sketch, check_column, check_stock

_CARDS = r"((?: \?(?:x[1-9][0-9]?)?| \w\w){0,104})"
_TEXT = re.compile(
    "".join(rf"{number}:(?:{_CARDS} \|)?{_CARDS}\n" for number in range(1, COLUMNS + 1))
    + rf"stock:{_CARDS}(?:\nsuits: ([124]|[SHDC]|[SHD] [HDC]))?(?:\nfinished:((?: [SHDC]){{1,8}}))?\n?"
)


def parse_canonical(text: str) -> Sketch:
    """Read a position that `str` wrote, and raise `Unreadable` if it could not occur in a game."""
    if not (found := _TEXT.fullmatch(text)):
        raise Unreadable(ParseProblem.NO_POSITION)
    *piles, suits, finished = found.groups("")
    *halves, stock = map(_cards, piles)
    position = Position(tuple(map(Column, halves[::2], halves[1::2])), stock)
    for column in position.columns:
        check_column(column)
    check_stock(stock)
    decks = decks_of(int(suits)) if suits.isdigit() else [suits.replace(" ", "")] if suits else DECKS
    return Sketch(position, infer_pool(position.cards, decks, finished.replace(" ", "") or None))


def _cards(text: str) -> tuple[Card, ...]:
    groups = (
        [UNKNOWN] * int(word[2:] or 1) if word[0] == "?" else [parse_card(word)] for word in text.split()
    )
    return tuple(card for group in groups for card in group)
