"""This module reads the JSON deals that the Solvitaire solver takes as input."""

import json
import re

from spider.cards import RANKS, Card
from spider.errors import ParseProblem, Unreadable, quoted
from spider.formats.programs.piles import PileCard, build_sketch, reporting_damage, reporting_impossible_game
from spider.sketch import Sketch

NAME = "Solvitaire"

_KNOWN_FIELDS = re.compile(r'"\s*(?:tableau piles|stock|foundations)\s*"', re.IGNORECASE)
_OTHER_GAMES = ("accordion", "cells", "hole", "reserve", "sequences", "waste")
_MAX_BRACKETS = 100  # In WebAssembly, a parser that recurses too deep kills the interpreter.
_CARD = re.compile(r"(?:(1[0-3]|[1-9])|([ATJQK]))([SHDC])", re.IGNORECASE | re.ASCII)


def parse(text: str) -> Sketch:
    """Read a Solvitaire deal, or raise `Unreadable`."""
    if not _KNOWN_FIELDS.search(text):
        raise Unreadable(ParseProblem.OTHER_FILE, language="JSON")
    with reporting_damage(NAME):
        if text.count("[") + text.count("{") > _MAX_BRACKETS:
            raise ValueError("too deep")
        fields = {name.strip().lower(): value for name, value in json.loads(text).items()}
        with reporting_impossible_game(NAME):
            piles = [list(map(_card, pile)) for pile in fields.get("tableau piles", ())]
            stock = list(map(_card, fields.get("stock", ())))
        if any(map(fields.get, _OTHER_GAMES)):
            raise Unreadable(ParseProblem.OTHER_GAME, program=NAME)
        return build_sketch(NAME, piles, reversed(stock))


def _card(text: object) -> PileCard:
    """Read a card, which is face down if its suit is in lower case."""
    if not (found := _CARD.fullmatch(str(text).strip())):
        raise Unreadable(ParseProblem.NOT_A_CARD, text=quoted(str(text)))
    number, letter, suit = found.groups()
    rank = int(number) if number else RANKS.index(letter.upper()) + 1
    return PileCard(Card(rank, suit.upper()), face_up=suit.isupper())
