"""This module chooses the styling that makes a column readable: where runs start and what can be lifted."""

from collections.abc import Iterator
from typing import NamedTuple

from spider import Column
from web.table.layout import Dimensions, Fan
from web.table.spacing import BAND, THIN_EDGE

SMALLEST_INDEX = 9  # pixels of strip; a card with less is folded, and shows none
STYLE_CLASSES = ("blocked", "joined", "seam", "break", "squeezed", "folded", "banded")


class CardStyle(NamedTuple):
    """This is the styling of one card in a column."""

    classes: frozenset[str] = frozenset()
    strip: str = ""  # a CSS length, where the index must shrink to fit
    hidden: int | None = None  # how many face-down cards this one stands for, when they are squeezed


def card_styles(column: Column, fan: Fan, dimensions: Dimensions) -> Iterator[CardStyle]:
    """Yield the style of each card in the column, from the deepest."""
    hidden, roomy = len(column.down), dimensions.spacing.roomy
    is_banded = hidden > 0 and 0 < fan.strips[0] <= THIN_EDGE
    has_count = is_banded and sum(fan.strips[:hidden]) > BAND - 1
    for row in range(hidden):
        yield CardStyle(frozenset(["banded"] * is_banded), hidden=hidden if has_count and not row else None)
    for row, (card, strip) in enumerate(zip(column.up, fan.strips[hidden:], strict=True)):
        under = column.up[row - 1]
        classes = {
            "blocked": row < len(column.up) - column.run,
            "joined": row and card.continues(under),
            "seam": row and card.fits_on(under) and card.suit != under.suit,
            "break": row and not card.fits_on(under),
            "squeezed": strip < 0.88 * roomy,
            "folded": strip < SMALLEST_INDEX,
        }
        yield CardStyle(frozenset(filter(classes.get, classes)), f"{strip:.1f}px" if strip < roomy else "")
