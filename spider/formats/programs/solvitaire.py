"""This module reads the JSON deals that the Solvitaire solver takes as input."""

import json
import re

from spider.cards import KING, RANKS, Card
from spider.errors import ParseProblem, Unreadable, quoted
from spider.formats.game_file import GameFile
from spider.formats.problems import FormatProblem
from spider.formats.programs.piles import PileCard, build_sketch, reporting_damage, reporting_impossible_game
from spider.game.start import Start
from spider.position import COLUMNS

NAME = "Solvitaire"

_KNOWN_FIELDS = re.compile(r'"\s*(?:tableau piles|stock|foundations)\s*"', re.IGNORECASE)
_OTHER_GAMES = ("accordion", "cells", "hole", "reserve", "sequences", "waste")
_MAX_BRACKETS = 100  # In WebAssembly, a parser that recurses too deep kills the interpreter.
_CARD = re.compile(r"(?:(1[0-3]|[1-9])|([ATJQK]))([SHDC])", re.IGNORECASE | re.ASCII)


def parse(text: str) -> GameFile:
    """Read a Solvitaire deal, or raise `Unreadable`."""
    if not _KNOWN_FIELDS.search(text):
        raise Unreadable(FormatProblem.OTHER_FILE, language="JSON")
    if '"##"' in text:
        raise Unreadable(FormatProblem.SOLVITAIRE_HIDDEN)
    with reporting_damage(NAME):
        if text.count("[") + text.count("{") > _MAX_BRACKETS:
            raise ValueError("too deep")
        fields = {name.strip().lower(): value for name, value in json.loads(text).items()}
        with reporting_impossible_game(NAME):
            piles = [list(map(_card, pile)) for pile in fields.get("tableau piles", ())]
            stock = list(map(_card, fields.get("stock", ())))
        ranks = max((each.card.rank for pile in (*piles, stock) for each in pile), default=KING)
        is_small = 0 < len(piles) < COLUMNS or ranks < KING
        if any(map(fields.get, _OTHER_GAMES)) or (is_small and not fields.keys().isdisjoint(_OTHER_GAMES)):
            raise Unreadable(FormatProblem.OTHER_GAME, program=NAME)
        if is_small:
            raise Unreadable(FormatProblem.SMALLER_GAME, columns=len(piles), ranks=ranks)
        return GameFile.without_moves(Start.entered(build_sketch(NAME, piles, reversed(stock)), NAME))


def _card(text: object) -> PileCard:
    """Read a card, which is face down if its suit is in lower case."""
    if not (found := _CARD.fullmatch(str(text).strip())):
        raise Unreadable(ParseProblem.NOT_A_CARD, text=quoted(str(text)))
    number, letter, suit = found.groups()
    rank = int(number) if number else RANKS.index(letter.upper()) + 1
    return PileCard(Card(rank, suit.upper()), face_up=suit.isupper())
