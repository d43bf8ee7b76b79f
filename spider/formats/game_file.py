"""This module reads and writes a game file, which is a start and then its moves. See docs/game-files.md."""

import re
import unicodedata
from itertools import islice
from typing import NamedTuple

from spider.errors import ParseProblem, Unreadable, on_line, quoted
from spider.formats.limits import MAX_POSITION_BYTES
from spider.formats.move_text import format_move_text, parse_move_text
from spider.formats.notation import reader
from spider.formats.problems import FormatProblem
from spider.game.start import DEAL_ONTO_GAPS, Start
from spider.game.tree import Tree
from spider.moves import Move
from spider.numbering import parse_number, parse_suits
from spider.sketch import Sketch

_LINE_START = r'(?im)^(?:[^\S\n]|[,;">\ufeff\u200b])*+'
_COLON = r"[^\S\n]*+[:：]"
_COUNTER = r"[^\S\n]*+[0-9]++(?:[^\S\n]*+$|[^\S\n]++(?!deal|draw|to )[^\W\d]{3})"  # as in "Moves: 52"
_MOVES = re.compile(rf"{_LINE_START}moves{_COLON}(?!{_COUNTER})")
_NUMBERING = re.compile(rf"{_LINE_START}(suits|game){_COLON}(.*)")
_PUNCTUATION = re.compile(r'\x1b\[[0-9;]*m|[\s,;"\ufeff\u200b\x1a]+')


class Omission(NamedTuple):
    """An omission is the first part of another program's history, which our rules cannot replay."""

    moves: int
    deals_onto_gap: bool  # whether the last of them is a deal while a column is empty


class GameFile(NamedTuple):
    """A game file holds a start, and a tree of the moves, variations and comments that follow it."""

    start: Start
    tree: Tree
    omission: Omission | None = None

    @classmethod
    def without_moves(cls, start: Start) -> "GameFile":
        return cls(start, Tree(start.position))

    def __str__(self) -> str:
        """Write the file's text, or raise `Unreadable` if its moves pass the limits of a game file."""
        start = self.start
        heading = f"suits: {start.suits}\ngame: {start.number}" if start.number else str(start.given)
        if start.has_other_rules:
            heading += f"\nfrom: {start.origin}"
        text = f"{heading}\n{format_move_text(self.tree, 'moves:')}\n"
        if len(text.encode()) > MAX_POSITION_BYTES:
            raise Unreadable(ParseProblem.TOO_LARGE)
        return text

    @property
    def moves(self) -> list[Move]:
        """Return the moves of the main line."""
        return self.tree.main_end.moves()

    @property
    def end(self) -> Sketch:
        """Return the position at the end of the main line."""
        return self.start.sketch_of(self.tree.main_end.position)


def parse_text(text: str) -> GameFile:
    """Read a game file, or a position alone, or raise `Unreadable` with the line at fault."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Above a position, a line such as "Moves: too many" is only a title.
    for label in islice(_MOVES.finditer(text), 2):
        heading = text[: label.start()]
        if start := _read_start(heading, has_moves=True):
            first_column = 1 if start.number else reader.first_column(heading)
            moves = text[label.end() :]
            return GameFile(start, parse_move_text(start, moves, heading.count("\n") + 1, first_column))
    try:
        return GameFile.without_moves(_read_start(text, has_moves=False) or _entered_start(text))
    except Unreadable:
        if _MOVES.search(text) and not reader.has_cards(text):
            raise Unreadable(FormatProblem.NO_START) from None
        raise


def _read_start(heading: str, *, has_moves: bool) -> Start | None:
    """Return the position or the numbered game that the text gives, or None if it has neither."""
    if reader.has_cards(heading):
        return _entered_start(heading)
    lines: dict[str, tuple[int, str]] = {}
    for found in _NUMBERING.finditer(heading):
        name, line = found[1].casefold(), heading.count("\n", 0, found.start()) + 1
        if name in lines:
            raise Unreadable(FormatProblem.LABEL_REPEATED, line=line, text=f"'{name}:'", first=lines[name][0])
        lines[name] = line, _content(found[2])
    if not {"suits", "game"} <= lines.keys():
        return None
    if not has_moves:  # Moves that lack their label must not be dropped without a word.
        last = max(line for line, _ in lines.values())
        for line, raw in enumerate(heading.split("\n")[last:], last + 1):
            if content := _content(raw):
                raise Unreadable(FormatProblem.NO_MOVES_LABEL, line=line, text=quoted(content))
    with on_line(lines["suits"][0]):
        suits = parse_suits(lines["suits"][1])
    with on_line(lines["game"][0]):
        return Start.numbered(suits, parse_number(lines["game"][1]))


def _entered_start(text: str) -> Start:
    named = (name for name in DEAL_ONTO_GAPS if re.search(rf"{_LINE_START}from{_COLON} ?{name}\b", text))
    return Start.entered(reader.parse_text(text), next(named, ""))


def _content(line: str) -> str:
    """Return the words of a line between single spaces, without punctuation or a `#` comment."""
    return _PUNCTUATION.sub(" ", unicodedata.normalize("NFKC", line.partition("#")[0])).strip()
