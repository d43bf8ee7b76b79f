"""This module chooses the styling that makes a column readable: where runs start and what can be lifted."""

from collections.abc import Iterator
from typing import NamedTuple

from spider import Column
from web.table.layout import Dimensions, Fan
from web.table.spacing import BAND, THIN_EDGE

SMALLEST_INDEX = 9  # pixels of strip; a card with less is folded, and shows none


class CardStyle(NamedTuple):
    """This is the styling of one card in a column."""

    classes: frozenset[str] = frozenset()
    strip: str = ""  # a CSS length, where the index must shrink to fit
    hidden: int | None = None  # how many face-down cards this one stands for, when they are squeezed


def card_styles(column: Column, fan: Fan, dimensions: Dimensions) -> Iterator[CardStyle]:
    """Yield the style of each card in the column, from the deepest."""
    backs, roomy = dimensions.backs_in(column), dimensions.spacing.roomy
    is_banded = backs > 0 and 0 < fan.strips[0] <= THIN_EDGE
    has_count = is_banded and sum(fan.strips[:backs]) > BAND - 1
    for row in range(backs):
        yield CardStyle(frozenset(["banded"] * is_banded), hidden=backs if has_count and not row else None)
    cards, first_up, first_liftable = column.down + column.up, len(column.down), column.height - column.run
    for row in range(backs, column.height):
        card, under, strip = cards[row], cards[row - 1], fan.strips[row]
        classes = {
            "face-down": row < first_up,
            "blocked": first_up <= row < first_liftable,
            "joined": row > first_up and card.continues(under),
            "suit-break": row > first_up and card.fits_on(under) and card.suit != under.suit,
            "order-break": row > first_up and not card.fits_on(under),
            "squeezed": strip < 0.88 * roomy,
            "folded": strip < SMALLEST_INDEX,
        }
        yield CardStyle(frozenset(filter(classes.get, classes)), f"{strip:.1f}px" if strip < roomy else "")
