"""This module reads and writes a game file, which is a start and then its moves. See docs/game-files.md."""

import re
from typing import NamedTuple

from spider.errors import ParseProblem, Unreadable, quoted
from spider.formats import notation
from spider.formats.limits import MAX_POSITION_BYTES
from spider.formats.move_text import format_move_text, parse_move_text
from spider.game.start import Start
from spider.game.tree import Tree
from spider.moves import Move
from spider.numbering import parse_number, parse_suits
from spider.sketch import Sketch

_LINE_START = r'(?im)^(?:[^\S\n]|[,;"\ufeff\u200b])*+'
_COLON = r"[^\S\n]*+[:：]"
_MOVES = re.compile(rf"{_LINE_START}moves{_COLON}")
_NUMBERING = re.compile(rf"{_LINE_START}(suits|game){_COLON}(.*)")
_COLUMN = re.compile(rf"{_LINE_START}(?:col(?:umn)? ?)?\d{{1,3}}{_COLON}(?!\d\d\b)")  # but not a time of day


class GameFile(NamedTuple):
    """A game file holds a start, and a tree of the moves, variations and comments that follow it."""

    start: Start
    tree: Tree

    @classmethod
    def without_moves(cls, start: Start) -> "GameFile":
        return cls(start, Tree(start.position))

    def __str__(self) -> str:
        """Write the file's text, or raise `Unreadable` if its moves pass the limits of a game file."""
        start = self.start
        heading = f"suits: {start.suits}\ngame: {start.number}" if start.number else str(start.given)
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
    # Above a position, lines such as "Game: 7" and "Moves: 52" are only its title.
    column = _COLUMN.search(text.partition("{")[0])
    label = _MOVES.search(text, column.start() if column else 0)
    heading = text[: label.start()] if label else text
    start = None if _COLUMN.search(heading) else _numbered_start(heading, has_moves=bool(label))
    start = start or Start.entered(notation.parse_text(heading))
    if not label:
        return GameFile.without_moves(start)
    return GameFile(start, parse_move_text(start, text[label.end() :], heading.count("\n") + 1))


def _numbered_start(heading: str, *, has_moves: bool) -> Start | None:
    """Return the start that the lines `suits:` and `game:` name, or None if this is no game file at all."""
    lines: dict[str, tuple[int, str]] = {}
    for found in _NUMBERING.finditer(heading):
        name, line = found[1].casefold(), heading.count("\n", 0, found.start()) + 1
        if name in lines:
            raise Unreadable(ParseProblem.LABEL_REPEATED, line=line, text=f"'{name}:'", first=lines[name][0])
        lines[name] = line, notation.content_of(found[2])
    if not {"suits", "game"} <= lines.keys():
        if has_moves:
            raise Unreadable(ParseProblem.NO_START)
        return None
    if not has_moves:  # Moves that lack their label must not be dropped without a word.
        last = max(line for line, _ in lines.values())
        for line, raw in enumerate(heading.split("\n")[last:], last + 1):
            if content := notation.content_of(raw):
                raise Unreadable(ParseProblem.NO_MOVES_LABEL, line=line, text=quoted(content))
    with notation.on_line(lines["suits"][0]):
        suits = parse_suits(lines["suits"][1])
    with notation.on_line(lines["game"][0]):
        return Start.numbered(suits, parse_number(lines["game"][1]))
