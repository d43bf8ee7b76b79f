"""What the readers share: piles of cards become a position that is checked like a typed one."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from typing import NamedTuple

from spider.cards import Card
from spider.decks import DECKS, in_order, infer_pool
from spider.errors import ParseProblem, Unreadable
from spider.formats.notation import check_column, check_stock
from spider.position import Column, Position
from spider.sketch import Sketch


class PileCard(NamedTuple):
    card: Card
    face_up: bool


@contextmanager
def reading(program: str) -> Iterator[None]:
    """A field that is absent, or that cannot be understood, means that the file is damaged."""
    try:
        yield
    except Unreadable:
        raise
    except (LookupError, TypeError, ValueError):
        raise Unreadable(ParseProblem.CUT_OFF, program=program) from None


@contextmanager
def checking(program: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise Unreadable(ParseProblem.IMPOSSIBLE, program=program, cause=error) from None


def build_sketch(
    program: str,
    piles: Iterable[Sequence[PileCard]],
    stock: Iterable[PileCard],
    gone: Sequence[PileCard] = (),
) -> Sketch:
    """The stock is in dealing order. `gone` are cards of finished runs, which may tell the deck."""
    with checking(program):
        position = Position(tuple(map(_column, piles)), tuple(card for card, _ in stock))
        for column in position.columns:
            check_column(column)
        check_stock(position.stock)
        pool = infer_pool(position.cards)
        deck = in_order({card.suit for card in (*position.cards, *(card for card, _ in gone))})
        if len(deck) > len(pool.deck) and deck in DECKS:
            pool = infer_pool(position.cards, [deck])
    return Sketch(position, pool)


def _column(pile: Sequence[PileCard]) -> Column:
    down = tuple(card for card, _ in takewhile(lambda each: not each.face_up, pile))
    up = pile[len(down) :]
    if not all(each.face_up for each in up):
        raise Unreadable(ParseProblem.DOWN_ON_UP)
    # A game can be saved just before its finished run is lifted.
    return Column(down).with_added(tuple(card for card, _ in up))
