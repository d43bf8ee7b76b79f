"""This module deals the games that PySolFC's game numbers stand for."""

import re
from collections.abc import Iterator
from random import Random

from spider.cards import DECK_SIZE, Card, runs_of
from spider.errors import ParseProblem, Unreadable, quoted
from spider.game.start import Start
from spider.numbering import microsoft_random
from spider.position import COLUMNS, Column, Position

NAME = "PySolFC"

_MAX_MS_NUMBER = 2**33 - 1
_DECKS = {1: "CCCC", 2: "CCHH", 4: "CSHD"}
_FIRST_MERSENNE_NUMBER = 32_000  # Lower numbers use Microsoft's generator.
_DEALING_ORDER = [*range(COLUMNS)] * 4 + [0, 3, 6, 9] + [*range(COLUMNS)]
_NAME = re.compile(r"(ms)?([0-9]{1,20})")
_SEPARATOR = re.compile(r"[\s#]|(?<=[0-9])[-_,.'’](?=[0-9]{3})")


def parse_name(text: str) -> tuple[str, int]:
    """Return the prefix and the number of `123`, `ms123` or `# 12345-67890`, as PySolFC shows it."""
    if not (found := _NAME.fullmatch(_SEPARATOR.sub("", text.lower()))) or not int(found[2]):
        raise Unreadable(ParseProblem.BAD_PYSOL_NUMBER, text=quoted(text))
    if found[1] and int(found[2]) > _MAX_MS_NUMBER:
        raise Unreadable(ParseProblem.BAD_PYSOL_MS, most=_MAX_MS_NUMBER, text=quoted(text))
    return found[1] or "", int(found[2])


def start(suits: int, name: str) -> Start:
    """Return the start of the PySolFC game with that name, which its origin records."""
    return Start.entered(deal(suits, name), "{} {}{}".format(NAME, *parse_name(name)))


def deal(suits: int, name: str) -> Position:
    """Return the first position of the PySolFC game with that name."""
    cards = runs_of(_DECKS[suits] * 2)
    for last, other in _swaps(*parse_name(name)):
        cards[last], cards[other] = cards[other], cards[last]
    piles: list[list[Card]] = [[] for _ in range(COLUMNS)]
    for column in _DEALING_ORDER:
        piles[column].append(cards.pop())
    return Position(tuple(Column(tuple(down), (up,)) for *down, up in piles), tuple(reversed(cards)))


def _swaps(prefix: str, number: int) -> Iterator[tuple[int, int]]:
    """Return the pairs of indexes that the shuffle exchanges, in order."""
    sizes = range(DECK_SIZE, 1, -1)
    if number < _FIRST_MERSENNE_NUMBER or prefix:
        draws = _ms_draws(number)
        return ((size - 1, next(draws) % size) for size in sizes)
    random = Random(number)
    return ((size - 1, int(random.random() * size)) for size in sizes)


def _ms_draws(number: int) -> Iterator[int]:
    """Return the draws of Microsoft's generator, which PySolFC extends to numbers of 32 and 33 bits."""
    if number < 2**31:
        return microsoft_random(number)
    if number < 2**32:
        return (draw | 0x8000 for draw in microsoft_random(number))
    return (draw + 1 for draw in microsoft_random(number - 2**32, bits=32))
