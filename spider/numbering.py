"""This module deals numbered games. A number gives the same deal as in KPatience, and must never change."""

import re
from collections.abc import Iterator

from spider.cards import SUIT_COUNTS, deck
from spider.errors import ParseProblem, Unreadable, quoted
from spider.position import COLUMNS, STOCK_ROWS, Column, Position

MAX_NUMBER = 2**31 - 1

_GROUPED = re.compile(r"[1-9][0-9]{0,2}([,.'’\s])[0-9]{3}(?:\1[0-9]{3})*")  # as in 1,500 and 1 500


def microsoft_random(state: int, bits: int = 31) -> Iterator[int]:
    """Yield the numbers of `rand` in Microsoft's C library, which many solitaires shuffle with."""
    while True:
        state = (214013 * state + 2531011) % 2**bits
        yield state >> 16


def deal(suits: int, number: int) -> Position:
    """Return the first position of a numbered game."""
    cards = deck(parse_suits(str(suits)))
    draws = microsoft_random(parse_number(str(number)))
    for size in range(len(cards), 1, -1):
        other = next(draws) % size
        cards[size - 1], cards[other] = cards[other], cards[size - 1]

    undealt = STOCK_ROWS * COLUMNS
    table = cards[undealt:][::-1]
    piles = [tuple(table[column::COLUMNS]) for column in range(COLUMNS)]
    rows = [cards[start : start + COLUMNS] for start in range(0, undealt, COLUMNS)]
    return Position(
        tuple(Column(pile[:-1], pile[-1:]) for pile in piles),
        tuple(card for row in reversed(rows) for card in row),
    )


def parse_suits(text: str) -> int:
    """Read a suit count, or raise `Unreadable`."""
    if text.strip() not in map(str, SUIT_COUNTS):
        raise Unreadable(ParseProblem.BAD_SUIT_COUNT, text=quoted(text))
    return int(text.strip())


def parse_number(text: str) -> int:
    """Read a game number, which may have thousands separators, or raise `Unreadable`."""
    digits = text.strip()
    if grouped := _GROUPED.fullmatch(digits):
        digits = digits.replace(grouped[1], "")
    digits = digits.lstrip("0")
    fits = digits.isascii() and digits.isdigit() and len(digits) <= len(str(MAX_NUMBER))
    if not fits or int(digits) > MAX_NUMBER:
        raise Unreadable(ParseProblem.BAD_GAME_NUMBER, most=MAX_NUMBER, text=quoted(text))
    return int(digits)
