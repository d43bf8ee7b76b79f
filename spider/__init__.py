"""This package holds the rules of Spider Solitaire. It does not depend on the browser or the solver.

The names below are public, and docs/python.md describes them.
"""

from spider.cards import Card, parse_card
from spider.errors import IllegalMove, Refusal, Unreadable
from spider.formats.limits import MAX_POSITION_BYTES
from spider.formats.reading import parse_position, parse_sketch, read_position, read_sketch
from spider.history import History
from spider.moves import DEAL, Move, format_moves, parse_move, parse_moves
from spider.numbering import deal, parse_number, parse_suits
from spider.position import Column, Position, replay
from spider.sketch import Sketch

__all__ = [
    "DEAL",
    "MAX_POSITION_BYTES",
    "Card",
    "Column",
    "History",
    "IllegalMove",
    "Move",
    "Position",
    "Refusal",
    "Sketch",
    "Unreadable",
    "deal",
    "format_moves",
    "parse_card",
    "parse_move",
    "parse_moves",
    "parse_number",
    "parse_position",
    "parse_sketch",
    "parse_suits",
    "read_position",
    "read_sketch",
    "replay",
]
