"""This module writes links, and reads them in whatever state chat programs and mail leave them."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from spider import (
    Move,
    Sketch,
    Unreadable,
    deal,
    format_moves,
    parse_moves,
    parse_number,
    parse_suits,
)
from spider.errors import quoted
from spider.game.attempt import Challenge
from spider.game.daily import daily_number
from spider.position import replay_input
from web.formats.errors import DataProblem

MAX_LINK_LENGTH = 60_000  # about 10,000 moves
MAX_SHARED_LENGTH = 8_000  # Static hosts refuse longer addresses.

_FIELDS = ("suits", "game", "moves", "result", "daily", "review", "position", "open", "pysol", "puzzle")
_SWITCH = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}
_RESULT = re.compile(r"([0-9]{1,6})-([0-9]{1,8})")
_ESCAPED_AMPERSAND = re.compile(r"&(?:amp(?:;|%3B))+", re.IGNORECASE)
_SENTENCE_END = ".,;:!?)]}>\"'’”»…。、！？）*_~`/ \t\n\u00a0\u200b"


class Link(NamedTuple):
    """A link names a game or a position, and perhaps moves, a result to beat or a place in a review."""

    suits: int
    number: int | None = None
    moves: tuple[Move, ...] = ()
    result: Challenge | None = None  # the sender's
    daily: str = ""  # the date whose daily game this is
    position: Sketch | None = None  # in place of all the rest
    review: int | None = None  # how many of the moves are played where the review opens
    open: bool = False  # whether every card is shown
    pysol: str = ""  # a number in PySolFC, in place of ours. It is checked when it is dealt.

    def __str__(self) -> str:
        if self.position:
            from web.formats.packed_position import pack

            return f"?position={pack(self.position)}"
        query = f"?suits={self.suits}" + (f"&game={self.number}" if self.number else "")
        if self.open:
            query += "&open=1"
        if self.moves:
            query += f"&moves={format_moves(self.moves)}"
        if self.result:
            query += "&result={}-{}".format(*self.result)
        if self.review is not None:
            query += f"&review={self.review}"
        return query + (f"&daily={self.daily}" if self.daily else "")


class PuzzleLink(NamedTuple):
    """This link names a puzzle. Only the bank knows whether there is one of that number."""

    number: int

    def __str__(self) -> str:
        return f"?puzzle={self.number}"


def parse_link(query: str) -> Link | PuzzleLink | None:
    """Read the query of an address, and return None if it names no game. Unknown fields are ignored."""
    if not (fields := _fields(query)):
        return None
    if "puzzle" in fields:
        return _puzzle(fields)
    if "position" in fields:
        from web.formats.packed_position import unpack_playable

        sketch = unpack_playable(fields["position"])
        return Link(len(sketch.pool.deck), position=sketch)
    if "pysol" in fields:
        if "suits" not in fields:
            raise Unreadable(DataProblem.LINK_LACKS_SUITS)
        if len(fields) > 2 or not fields["pysol"]:
            raise Unreadable(DataProblem.LINK_BAD_PYSOL)
        return Link(parse_suits(fields["suits"]), pysol=fields["pysol"])
    is_open = _switch(fields.pop("open", "0"))
    if list(fields) == ["suits"]:
        return Link(parse_suits(fields["suits"]), open=is_open)
    if "game" not in fields:
        raise Unreadable(DataProblem.LINK_LACKS_NUMBER)
    number = parse_number(fields["game"])
    if "suits" not in fields:
        raise Unreadable(DataProblem.LINK_LACKS_SUITS)
    suits, moves = parse_suits(fields["suits"]), parse_moves(fields.get("moves", ""))
    replay_input(deal(suits, number), moves)
    result = _result(fields["result"]) if "result" in fields else None
    daily = _daily(fields["daily"], suits, number) if "daily" in fields else ""
    review = _review(fields["review"], moves) if "review" in fields else None
    # A daily game is the same for everyone, so it is never an open one.
    return Link(suits, number, moves, result, "" if is_open else daily, review=review, open=is_open)


def _fields(query: str) -> dict[str, str]:
    if len(query) > MAX_LINK_LENGTH:
        raise Unreadable(DataProblem.LINK_TOO_LONG, limit=MAX_LINK_LENGTH)
    fields: dict[str, str] = {}
    for name, value in _pairs(query.removeprefix("?")):
        if name in _FIELDS and fields.setdefault(name, value) != value:
            raise Unreadable(DataProblem.LINK_REPEATS, name=name)
    return fields


def _pairs(query: str) -> list[tuple[str, str]]:
    query = "&".join(map(_unescaped, query.split("&")))
    pairs = parse_qsl(_ESCAPED_AMPERSAND.sub("&", query), keep_blank_values=True)
    return [(name.lstrip("?").strip().lower(), value.rstrip(_SENTENCE_END)) for name, value in pairs]


def _unescaped(part: str) -> str:
    """Undo the escaping of a query that was escaped whole, which arrives as one name with no value."""
    return part if "=" in part.rstrip("=") else unquote(part.rstrip("="))


def _puzzle(fields: dict[str, str]) -> PuzzleLink:
    if fields.keys() - {"puzzle", "suits"}:
        raise Unreadable(DataProblem.LINK_PUZZLE_AND_GAME)
    try:
        return PuzzleLink(parse_number(fields["puzzle"]))
    except Unreadable:
        raise Unreadable(DataProblem.LINK_BAD_PUZZLE, text=quoted(fields["puzzle"])) from None


def _switch(text: str) -> bool:
    if (value := _SWITCH.get(text.strip().lower())) is None:
        raise Unreadable(DataProblem.LINK_BAD_OPEN, text=quoted(text))
    return value


def _daily(text: str, suits: int, number: int) -> str:
    with suppress(ValueError):
        if daily_number(day := date.fromisoformat(text), suits) == number:
            return day.isoformat()
    raise Unreadable(DataProblem.LINK_BAD_DAILY, text=quoted(text))


def _review(text: str, moves: tuple[Move, ...]) -> int:
    if not (moves and re.fullmatch(r"[0-9]{1,6}", text.strip()) and int(text) <= len(moves)):
        raise Unreadable(DataProblem.LINK_BAD_REVIEW, text=quoted(text))
    return int(text)


def _result(text: str) -> Challenge:
    if not (found := _RESULT.fullmatch(text)):
        raise Unreadable(DataProblem.LINK_BAD_RESULT, text=quoted(text))
    return Challenge(int(found[1]), int(found[2]))
