"""This module turns a reader's piles of cards into a position, checked in the same way as a typed one."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from typing import NamedTuple

from spider.cards import Card
from spider.decks import DECKS, infer_pool, sorted_suits
from spider.errors import Unreadable
from spider.formats.problems import FormatProblem
from spider.position import COLUMNS, Column, Position
from spider.sketch import Sketch, check_column, check_stock


class PileCard(NamedTuple):
    """A pile card is a card together with the way that it faces."""

    card: Card
    face_up: bool


@contextmanager
def reporting_damage(program: str) -> Iterator[None]:
    """Report a missing or malformed field inside the block as a damaged file of that program."""
    try:
        yield
    except Unreadable:
        raise
    except (LookupError, TypeError, ValueError):
        raise Unreadable(FormatProblem.CUT_OFF, program=program) from None


@contextmanager
def reporting_impossible_game(program: str) -> Iterator[None]:
    """Report an `Unreadable` inside the block as an impossible game in that program's file."""
    try:
        yield
    except Unreadable as error:
        raise Unreadable(FormatProblem.IMPOSSIBLE, program=program, cause=error) from None


def build_sketch(
    program: str,
    piles: Sequence[Sequence[PileCard]],
    stock: Iterable[PileCard],
    finished: Sequence[PileCard] = (),
) -> Sketch:
    """Build and check a position from its columns and its stock, which is in dealing order.

    `finished` holds the cards of finished runs, which may reveal suits that are no longer on the table.
    """
    if len(piles) != COLUMNS:
        raise Unreadable(FormatProblem.OTHER_GAME, program=program)
    with reporting_impossible_game(program):
        position = Position(tuple(map(column_of, piles)), tuple(card for card, _ in stock))
        for column in position.columns:
            check_column(column)
        check_stock(position.stock)
        pool = infer_pool(position.cards)
        deck = sorted_suits({card.suit for card in (*position.cards, *(card for card, _ in finished))})
        if len(deck) > len(pool.deck) and deck in DECKS:
            pool = infer_pool(position.cards, [deck])
    return Sketch(position, pool)


def column_of(pile: Sequence[PileCard]) -> Column:
    """Return a pile as a column, without any run that it finishes."""
    down = tuple(card for card, _ in takewhile(lambda each: not each.face_up, pile))
    up = pile[len(down) :]
    if not all(each.face_up for each in up):
        raise Unreadable(FormatProblem.DOWN_ON_UP)
    # A game can be saved just before its finished run is lifted.
    return Column(down).with_added(tuple(card for card, _ in up))
