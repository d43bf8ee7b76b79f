"""This module turns a game into a document and back. docs/formats.md describes the fields."""

import re
from datetime import date
from typing import NamedTuple

from spider import IllegalMove, Unreadable, format_moves, parse_moves, parse_suits
from spider.errors import Unproven
from spider.game.attempt import Attempt, Challenge, Ending
from spider.game.game import Game
from spider.game.records import Outcome, Record
from spider.game.start import Start
from spider.game.tree import Branch
from spider.numbering import MAX_NUMBER
from spider.position import RUNS_TO_WIN
from web.formats.errors import DataProblem
from web.storage.documents import Document, Fields, Format

_KEY = re.compile(r"[0-9a-z]{1,32}")
_BRANCH = re.compile(r"([0-9]{1,9}):(.+)")
_ENDINGS = [outcome.value for outcome in Outcome if outcome is not Outcome.PLAYING]


def _ending_fields(ending: Ending) -> Fields:
    return ending._asdict() | {"outcome": ending.outcome.value}


def _from_version_1(old: Document) -> Fields:
    """Upgrade version 1, which had one line and did not hold the figures of a win."""
    fields = {name: value for name, value in old.fields.items() if name not in ("won", "changed")}
    ending = None
    if old.flag("won"):
        outcome = Outcome.WON_WITH_HELP if old.flag("helped") else Outcome.WON
        figures = (
            old.integer("changed"),
            old.integer("milliseconds") // 1000,
            old.integer("cursor"),
            RUNS_TO_WIN,
        )
        ending = _ending_fields(Ending(outcome, *figures))
    return fields | {"position": "", "strict": False, "borrowed": "", "lines": "", "ending": ending}


SAVE = Format((_from_version_1,))


class Save(NamedTuple):
    """A save is a game as it is stored. Listing saves is cheap, and `restore` replays one."""

    attempt: Attempt
    suits: int
    number: int | None
    position: str  # where there is no number
    moves: str  # the current line
    cursor: int  # how many of those are played
    lines: str  # the other lines
    proof: str
    opened: int  # when it was last played, in milliseconds since 1970
    as_read: Fields  # so that fields which this release does not know are written back

    @classmethod
    def of(cls, game: Game, opened: int, as_read: Fields | None = None) -> "Save":
        current, *others = game.tree.branches()
        start = game.start
        return cls(
            game.attempt,
            start.suits,
            start.number,
            position="" if start.number else str(start.given),
            moves=format_moves(current.moves),
            cursor=game.node.depth,
            lines=" ".join(f"{shared}:{format_moves(moves)}" for shared, moves in others),
            proof=format_moves(game.proof),
            opened=opened,
            as_read=as_read or {},
        )

    @classmethod
    def parse(cls, text: str) -> "Save":
        return cls.read(SAVE.loads(text))

    @classmethod
    def read(cls, document: Document) -> "Save":
        position = document.text("position")
        return cls(
            _read_attempt(document),
            parse_suits(str(document.integer("suits"))),
            None if position else document.integer("number", 1, MAX_NUMBER),
            position,
            document.text("moves"),
            document.integer("cursor"),
            document.text("lines"),
            document.text("proof"),
            document.integer("opened"),
            document.fields,
        )

    def fields(self) -> Fields:
        own, attempt = self._asdict(), self.attempt._asdict()
        del own["as_read"]
        own["attempt"] = attempt.pop("key")
        attempt["borrowed"] = format_moves(attempt.pop("inherited_moves"))
        attempt["challenge"] = attempt["challenge"] and attempt["challenge"]._asdict()
        attempt["ending"] = attempt["ending"] and _ending_fields(attempt["ending"])
        return SAVE.with_version(self.as_read | own | attempt)

    def __str__(self) -> str:
        return SAVE.dumps(self.fields())

    @property
    def key(self) -> str:
        return self.attempt.key

    def is_of(self, start: Start) -> bool:
        if self.number:
            return (self.suits, self.number) == (start.suits, start.number)
        return self.position == str(start.given)

    @property
    def record(self) -> Record | None:
        """Return the game's record. There is none before the first move, or for an entered position."""
        attempt = self.attempt
        if not (attempt.played and self.number):
            return None
        outcome, when, seconds, moves, runs = attempt.ending or (Outcome.PLAYING, self.opened, 0, 0, 0)
        figures = (seconds, moves, self.proof.count(",") + 1)
        return Record(
            self.key, self.suits, self.number, outcome, when, *figures, attempt.daily, attempt.strict, runs
        )

    def ended_as(self, record: Record) -> "Save":
        """Return the save with the ending that this record gives."""
        ending = Ending(record.outcome, record.when, record.seconds, record.moves, record.runs or 0)
        return self._replace(attempt=self.attempt._replace(played=True, ending=ending))

    def restore(self) -> Game:
        """Replay the save into a game, or raise `Unreadable`."""
        start = Start.numbered(self.suits, self.number) if self.number else _read_start(self.position)
        line = parse_moves(self.moves)
        try:
            game = Game(start, self.attempt, parse_moves(self.proof))
            game.tree.go_to(game.tree.add_line(line))
            game.tree.add_branches([Branch(0, line), *map(_read_branch, self.lines.split())])
            game.tree.go_to(game.node.path()[self.cursor])
        except (IllegalMove, Unproven, IndexError):
            raise Unreadable(DataProblem.DOES_NOT_REPLAY) from None
        return game

    def merged(self, other: "Save") -> "Save":
        """Return the save with every line of another copy, and at that copy's node if it is new and further
        on.
        """
        if (self.suits, self.number, self.position) != (other.suits, other.number, other.position):
            raise Unreadable(DataProblem.DOES_NOT_REPLAY)
        game = self.restore()
        known = set(game.tree.nodes())
        theirs = game.merge(other.restore())
        if theirs not in known and theirs.progress > game.node.progress:
            game.tree.go_to(theirs)
        return Save.of(game, max(self.opened, other.opened), other.as_read | self.as_read)


def _read_start(text: str) -> Start:
    from spider.formats.notation import parse_text  # Most players never enter a position.

    return Start.entered(parse_text(text))


def _read_branch(text: str) -> Branch:
    if not (found := _BRANCH.fullmatch(text)):
        raise Unreadable(DataProblem.BAD_FIELD, name="lines")
    return Branch(int(found[1]), parse_moves(found[2]))


def _read_attempt(document: Document) -> Attempt:
    challenge, ending = document.part("challenge"), document.part("ending")
    return Attempt(
        read_key(document),
        read_daily(document),
        document.flag("strict"),
        parse_moves(document.text("borrowed")),
        Challenge(*map(challenge.integer, Challenge._fields)) if challenge else None,
        document.integer("milliseconds"),
        document.flag("played"),
        document.flag("helped"),
        _read_ending(ending) if ending else None,
    )


def _read_ending(document: Document) -> Ending:
    when, seconds, moves = map(document.integer, ("when", "seconds", "moves"))
    runs = document.integer("runs", most=RUNS_TO_WIN)
    return Ending(Outcome(document.choice("outcome", _ENDINGS)), when, seconds, moves, runs)


def read_key(document: Document) -> str:
    document.require("attempt", _KEY.fullmatch(document.text("attempt")))
    return document.text("attempt")


def read_daily(document: Document) -> str:
    text = document.text("daily")
    try:
        return text and date.fromisoformat(text).isoformat()
    except ValueError:
        raise Unreadable(DataProblem.BAD_FIELD, name="daily") from None
