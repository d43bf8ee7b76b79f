"""Games, records and settings as documents. docs/formats.md describes them."""

import re
from datetime import date
from typing import Any, NamedTuple

from spider import IllegalMove, Unreadable, format_moves, parse_moves, parse_suits
from spider.game import Game, Unproven
from spider.numbering import MAX_NUMBER
from spider.records import Entry, Outcome
from web.model.documents import Document, dumps
from web.model.settings import CHOICES, Settings
from web.words import problems

_ATTEMPT = re.compile(r"[0-9a-z]{1,32}")
_OUTCOMES = [outcome.value for outcome in Outcome]


class Save(NamedTuple):
    """A game at rest: the deal and its moves. Listing saves is cheap; `restore` replays one."""

    attempt: str
    suits: int
    number: int
    daily: str
    moves: str
    cursor: int
    proof: str
    milliseconds: int
    played: bool
    helped: bool
    won: bool
    changed: int  # when the position last changed, in milliseconds since 1970
    opened: int  # when it was last on the table

    @classmethod
    def of(cls, game: Game, changed: int, opened: int) -> "Save":
        return cls(
            attempt=game.attempt,
            suits=game.suits,
            number=game.number,
            daily=game.daily,
            moves=format_moves(game.history.moves),
            cursor=game.history.cursor,
            proof=format_moves(game.proof),
            milliseconds=round(game.seconds * 1000),
            played=game.played,
            helped=game.helped,
            won=game.won,
            changed=changed,
            opened=opened,
        )

    @property
    def under_way(self) -> bool:
        return self.played and not self.won

    def restore(self) -> Game:
        try:
            game = Game(self.attempt, self.suits, self.number, parse_moves(self.proof))
            for move in parse_moves(self.moves):
                game.history.play(move)
        except (IllegalMove, Unproven) as error:
            raise Unreadable(problems.DOES_NOT_REPLAY.format(reason=error)) from None
        if self.cursor > game.history.cursor:
            raise Unreadable(problems.BAD_FIELD.format(name="cursor"))
        game.history.seek(self.cursor)
        game.daily, game.seconds = self.daily, self.milliseconds / 1000
        game.played, game.helped, game.won = self.played, self.helped, self.won
        return game


def write(value: Save | Entry | Settings) -> str:
    return dumps(**value._asdict())


def read_save(document: Document) -> Save:
    return Save(
        *_identity(document),
        daily=_daily(document),
        moves=document.text("moves"),
        cursor=document.whole("cursor"),
        proof=document.text("proof"),
        milliseconds=document.whole("milliseconds"),
        played=document.flag("played"),
        helped=document.flag("helped"),
        won=document.flag("won"),
        changed=document.whole("changed"),
        opened=document.whole("opened"),
    )


def read_entry(document: Document) -> Entry:
    return Entry(
        *_identity(document),
        outcome=Outcome(document.choice("outcome", _OUTCOMES)),
        when=document.whole("when"),
        seconds=document.whole("seconds"),
        moves=document.whole("moves"),
        par=document.whole("par"),
        daily=_daily(document),
    )


def read_settings(document: Document) -> Settings:
    """A setting that is absent keeps its default, so adding one needs no new version."""
    chosen: dict[str, Any] = {
        name: document.choice(name, CHOICES[name]) if name in CHOICES else document.flag(name)
        for name in Settings._fields
        if name in document
    }
    return Settings(**chosen)


def _identity(document: Document) -> tuple[str, int, int]:
    attempt = document.text("attempt")
    document.require("attempt", _ATTEMPT.fullmatch(attempt))
    return attempt, parse_suits(str(document.whole("suits"))), document.whole("number", 1, MAX_NUMBER)


def _daily(document: Document) -> str:
    text = document.text("daily")
    try:
        return text and date.fromisoformat(text).isoformat()
    except ValueError:
        raise Unreadable(problems.BAD_FIELD.format(name="daily")) from None
