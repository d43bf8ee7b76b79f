"""This module writes a position in few characters, none of which needs escaping in an address.

The parts are the deck, the finished runs, the ten columns and the stock: `SH,S,4x-7H6H,KS,…,30x`.
"""

import re
from itertools import groupby

from spider import Card, Column, Position, Sketch, Unreadable, parse_card
from spider.cards import UNKNOWN
from spider.decks import DECKS, CardPool, sorted_suits
from spider.formats.canonical import parse_canonical
from spider.position import COLUMNS
from web.formats.errors import DataProblem

_LONGEST = 300
_WORD = re.compile(r"([0-9]{1,2})X|(..?)", re.DOTALL)


def pack(sketch: Sketch) -> str:
    position, pool = sketch
    columns = (f"{_pack(down)}-{_pack(up)}" if down else _pack(up) for down, up in position.columns)
    return ",".join([*pool, *columns, _pack(position.stock)]).rstrip(",")


def unpack(text: str) -> Sketch:
    """Read a packed position without checking that its cards add up, since a draft's need not."""
    deck, finished, *piles = "".join(text.upper().split()).split(",") + [""] * (COLUMNS + 2 - text.count(","))
    pool = CardPool(deck, finished)
    if len(text) > _LONGEST or len(piles) != COLUMNS + 1 or deck not in DECKS or not pool.is_possible:
        raise Unreadable(DataProblem.LINK_BAD_POSITION)
    columns = (
        Column(_cards(down), _cards(up)) for down, _, up in (pile.rpartition("-") for pile in piles[:-1])
    )
    return Sketch(Position(tuple(columns), _cards(piles[-1])), CardPool(deck, sorted_suits(finished)))


def unpack_playable(text: str) -> Sketch:
    """Read a packed position, and check it as strictly as a typed one."""
    try:
        sketch = unpack(text)
        if parse_canonical(str(sketch)) == sketch and not sketch.position.is_won:
            return sketch
    except Unreadable:
        pass
    raise Unreadable(DataProblem.LINK_BAD_POSITION)


def _pack(cards: tuple[Card, ...]) -> str:
    groups = ((card, len(list(copies))) for card, copies in groupby(cards))
    return "".join(f"{count}x" if card == UNKNOWN else str(card) * count for card, count in groups)


def _cards(text: str) -> tuple[Card, ...]:
    words = _WORD.findall(text)
    return tuple(
        card for count, name in words for card in ([UNKNOWN] * int(count) if count else [parse_card(name)])
    )
