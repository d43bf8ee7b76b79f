"""This module turns a game into a document and back. docs/formats.md describes the fields."""

import re
from datetime import date
from typing import NamedTuple

from spider import IllegalMove, Unreadable, format_moves, parse_card, parse_moves, parse_suits
from spider.cards import DECK_SIZE
from spider.errors import Unproven
from spider.game.annotations import Annotations
from spider.game.attempt import Attempt, Challenge, Correction, Ending
from spider.game.findings import SavedFindings
from spider.game.game import Game
from spider.game.records import Kind, Outcome, Record
from spider.game.start import Start
from spider.game.tree import Branch
from spider.numbering import MAX_NUMBER
from spider.position import RUNS_TO_WIN
from web.formats.errors import DataProblem
from web.storage.documents import Document, Fields, Format
from web.storage.saved_annotations import read_annotations, write_annotations
from web.storage.saved_findings import findings_from_version_2, read_findings, write_findings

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


def _from_version_2(old: Document) -> Fields:
    """Upgrade version 2, which stored reviews but no other findings."""
    fields = dict(old.fields)
    findings = findings_from_version_2(fields.pop("reviews", None))
    return fields | {"findings": findings, "resigned": False, "continues": None, "correction": None}


def _from_version_3(old: Document) -> Fields:
    """Upgrade version 3, which had no open games and no annotations."""
    return old.fields | {"open": False, "annotations": None}


SAVE = Format((_from_version_1, _from_version_2, _from_version_3))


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
    findings: Fields  # read only when they are needed, by `saved_findings`
    annotations: Annotations
    opened: int  # when it was last played, in milliseconds since 1970
    raw_fields: Fields  # so that fields which this release does not know are written back
    origin: str = ""

    @classmethod
    def of(cls, game: Game, opened: int, raw_fields: Fields | None = None) -> "Save":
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
            findings=write_findings(game.findings.saved),
            annotations=game.annotations,
            opened=opened,
            raw_fields=raw_fields or {},
            origin=start.origin,
        )

    @classmethod
    def parse(cls, text: str) -> "Save":
        return cls.read(SAVE.loads(text))

    @classmethod
    def read(cls, document: Document) -> "Save":
        position, findings = document.text("position"), document.part("findings")
        return cls(
            _read_attempt(document),
            parse_suits(str(document.integer("suits"))),
            None if position else document.integer("number", 1, MAX_NUMBER),
            position,
            document.text("moves"),
            document.integer("cursor"),
            document.text("lines"),
            document.text("proof"),
            findings.fields if findings else {},
            read_annotations(document.part("annotations")),
            document.milliseconds("opened"),
            document.fields,
            document.text("origin") if "origin" in document.fields else "",
        )

    def fields(self) -> Fields:
        own, attempt = self._asdict(), self.attempt._asdict()
        del own["raw_fields"]
        if not self.origin:
            del own["origin"]
        own["annotations"] = write_annotations(self.annotations)
        own["attempt"] = attempt.pop("key")
        attempt["borrowed"] = format_moves(attempt.pop("inherited_moves"))
        attempt["challenge"] = attempt["challenge"] and attempt["challenge"]._asdict()
        attempt["ending"] = attempt["ending"] and _ending_fields(attempt["ending"])
        if correction := self.attempt.correction:
            cards = [{"slot": slot, "card": str(card)} for slot, card in correction.old_cards]
            attempt["correction"] = {"depth": correction.depth, "cards": cards}
        return SAVE.with_version(self.raw_fields | own | attempt)

    def __str__(self) -> str:
        return SAVE.dumps(self.fields())

    @property
    def key(self) -> str:
        return self.attempt.key

    @property
    def length(self) -> int:
        """Return the number of moves in the current line, including any that have been undone."""
        return self.moves.count(",") + 1 if self.moves else 0

    @property
    def sets_records(self) -> bool:
        return bool(self.number) and not self.attempt.continues

    @property
    def has_own_work(self) -> bool:
        """Return whether the player has made a move or an annotation, without which the save can go."""
        return self.attempt.played or bool(self.annotations.entries)

    def saved_findings(self) -> SavedFindings:
        return read_findings(self.findings)

    @property
    def record(self) -> Record | None:
        """Return the game's record. There is none before the first move, or if it sets no records."""
        attempt = self.attempt
        if not (attempt.played and self.number and self.sets_records):
            return None
        outcome, when, seconds, moves, runs = attempt.ending or (Outcome.PLAYING, self.opened, 0, 0, 0)
        figures = (seconds, moves, self.proof.count(",") + 1)
        return Record(
            self.key, self.suits, self.number, outcome, when, *figures, attempt.daily, attempt.kind, runs
        )

    def ended_as(self, record: Record) -> "Save":
        """Return the save with the ending that this record gives."""
        ending = Ending(record.outcome, record.when, record.seconds, record.moves, record.runs or 0)
        return self._replace(attempt=self.attempt._replace(played=True, ending=ending))

    def restore(self) -> Game:
        """Replay the save into a game, or raise `Unreadable`."""
        start = (
            Start.numbered(self.suits, self.number)
            if self.number
            else _read_start(self.position, self.origin)
        )
        line = parse_moves(self.moves)
        try:
            game = Game(start, self.attempt, parse_moves(self.proof), self.saved_findings())
            game.tree.go_to(game.tree.add_line(line))
            game.tree.add_branches([Branch(0, line), *map(_read_branch, self.lines.split())])
            game.tree.go_to(game.node.path()[self.cursor])
        except (IllegalMove, Unproven, IndexError):
            raise Unreadable(DataProblem.DOES_NOT_REPLAY) from None
        game.annotations = self.annotations
        return game

    def merged(self, other: "Save") -> "Save":
        """Return the save with all that another copy adds.

        It moves to that copy's node if that is new and further on. Of two endings of a strict game, that
        copy's stands.
        """
        if (self.suits, self.number, self.position) != (other.suits, other.number, other.position):
            raise Unreadable(DataProblem.DOES_NOT_REPLAY)
        game = self.restore()
        known, unchanged = set(game.tree.nodes()), Save.of(game, self.opened, self.raw_fields)
        theirs = game.merge(other.restore())
        if theirs not in known and theirs.progress > game.node.progress:
            game.tree.go_to(theirs)
        merged = Save.of(game, self.opened, other.raw_fields | self.raw_fields)
        # Neither the order of restored lines nor the other device's clock is news.
        is_same = merged.fields() == unchanged.fields()
        return self if is_same else merged._replace(opened=max(self.opened, other.opened))


def _read_start(text: str, origin: str) -> Start:
    from spider.formats.canonical import parse_canonical  # Most players never enter a position.

    return Start.entered(parse_canonical(text), origin)


def _read_branch(text: str) -> Branch:
    if not (found := _BRANCH.fullmatch(text)):
        raise Unreadable(DataProblem.BAD_FIELD, name="lines")
    return Branch(int(found[1]), parse_moves(found[2]))


def _read_attempt(document: Document) -> Attempt:
    challenge, ending = document.part("challenge"), document.part("ending")
    document.require("open", not (document.flag("open") and document.flag("strict")))
    return Attempt(
        read_key(document),
        read_daily(document),
        document.flag("strict"),
        document.flag("open"),
        parse_moves(document.text("borrowed")),
        Challenge(*map(challenge.integer, Challenge._fields)) if challenge else None,
        document.milliseconds("milliseconds"),
        document.flag("played"),
        document.flag("helped"),
        _read_ending(ending) if ending else None,
        document.flag("resigned"),
        None if document.fields.get("continues") is None else Kind(document.choice("continues", list(Kind))),
        _read_correction(correction) if (correction := document.part("correction")) else None,
    )


def _read_ending(document: Document) -> Ending:
    when, seconds, moves = (
        document.milliseconds("when"),
        document.integer("seconds"),
        document.integer("moves"),
    )
    runs = document.integer("runs", most=RUNS_TO_WIN)
    return Ending(Outcome(document.choice("outcome", _ENDINGS)), when, seconds, moves, runs)


def _read_correction(document: Document) -> Correction:
    cards = (
        (each.integer("slot", most=DECK_SIZE - 1), parse_card(each.text("card")))
        for each in map(Document, document.items("cards"))
    )
    return Correction(document.integer("depth"), tuple(cards))


def read_key(document: Document) -> str:
    document.require("attempt", _KEY.fullmatch(document.text("attempt")))
    return document.text("attempt")


def read_daily(document: Document) -> str:
    text = document.text("daily")
    try:
        return text and date.fromisoformat(text).isoformat()
    except ValueError:
        raise Unreadable(DataProblem.BAD_FIELD, name="daily") from None
