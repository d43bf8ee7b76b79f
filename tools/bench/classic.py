"""This module deals the 32,000 four-suit games that plspider played (tranzoa.net/alex/plspider.htm)."""

from spider import Position
from spider.formats.programs import pysol


def classic_deal(number: int) -> Position:
    """Return plspider's deal of that number, which is PySolFC's with Microsoft's shuffle."""
    return pysol.deal(4, f"ms{number}")
