"""Links to a game, a position or a result."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple
from urllib.parse import parse_qsl

from spider import IllegalMove, Move, Unreadable, deal, format_moves, parse_moves, parse_number, parse_suits
from spider.errors import quoted
from web.model.daily import daily_number
from web.words import problems

MAX_LINK_LENGTH = 60_000  # about 10,000 moves
MAX_SHARED_LENGTH = 8_000  # Static hosts refuse longer addresses.

_FIELDS = ("suits", "game", "moves", "result", "daily")
_RESULT = re.compile(r"([0-9]{1,6})-([0-9]{1,8})")


class Link(NamedTuple):
    suits: int
    number: int | None = None
    moves: tuple[Move, ...] = ()
    result: tuple[int, int] | None = None  # the sender's moves and seconds
    daily: str = ""  # the date whose daily game this is

    def __str__(self) -> str:
        query = f"?suits={self.suits}" + (f"&game={self.number}" if self.number else "")
        if self.moves:
            query += f"&moves={format_moves(self.moves)}"
        if self.result:
            query += "&result={}-{}".format(*self.result)
        return query + (f"&daily={self.daily}" if self.daily else "")


def parse_link(query: str) -> Link | None:
    """Reads an address's query. None if it names no game; other sites' fields are ignored."""
    if len(query) > MAX_LINK_LENGTH:
        raise Unreadable(problems.LINK_TOO_LONG.format(limit=MAX_LINK_LENGTH))
    fields: dict[str, str] = {}
    for name, value in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
        if name in _FIELDS and fields.setdefault(name, value) != value:
            raise Unreadable(problems.LINK_REPEATS.format(name=name))
    if not fields:
        return None
    if list(fields) == ["suits"]:
        return Link(parse_suits(fields["suits"]))
    if "game" not in fields:
        raise Unreadable(problems.LINK_LACKS_NUMBER)
    number = parse_number(fields["game"])
    if "suits" not in fields:
        raise Unreadable(problems.LINK_LACKS_SUITS)
    suits, moves = parse_suits(fields["suits"]), parse_moves(fields.get("moves", ""))
    position = deal(suits, number)
    for count, move in enumerate(moves, 1):
        try:
            position = position.play(move)
        except IllegalMove as error:
            raise Unreadable(problems.ILLEGAL_MOVE.format(count=count, move=move, reason=error)) from None
    result = _result(fields["result"]) if "result" in fields else None
    return Link(
        suits, number, moves, result, _daily(fields["daily"], suits, number) if "daily" in fields else ""
    )


def _daily(text: str, suits: int, number: int) -> str:
    with suppress(ValueError):
        if daily_number(day := date.fromisoformat(text), suits) == number:
            return day.isoformat()
    raise Unreadable(problems.LINK_BAD_DAILY.format(text=quoted(text)))


def _result(text: str) -> tuple[int, int]:
    if not (found := _RESULT.fullmatch(text)):
        raise Unreadable(problems.LINK_BAD_RESULT.format(text=quoted(text)))
    return int(found[1]), int(found[2])
