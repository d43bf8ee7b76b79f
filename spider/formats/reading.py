"""This module recognises the format of a position or a game from its content, and calls its reader.

Each reader is imported only when it is needed, so that the page can start without them.
"""

import json
import re
from typing import TYPE_CHECKING

from spider.errors import ParseProblem, Unreadable
from spider.formats.limits import MAX_POSITION_BYTES
from spider.position import Position
from spider.sketch import Sketch

if TYPE_CHECKING:
    from spider.formats.game_file import GameFile


_JSON_OR_XML = re.compile(r"[\s\ufeff]*[<{]")
_OUR_LABEL = re.compile(r"(?:^|[\r\n])[^\r\n<{]{0,12}(?:1|game) ?:")
_EXPORT = re.compile(r'"format"\s*:\s*"spider-solitaire"')
# Forums wrap a position in a code fence. The group matches a comment, in which a fence is only text.
_CODE_FENCE = re.compile(r"(\{(?:[^\\}]++|\\.)*+\}?)|```[a-z]*|\[/?code\]", re.IGNORECASE | re.DOTALL)
_WINDOWS_SIGNATURE = b"RGMH"


def read_position(data: bytes) -> Position:
    """Read a position from a file's bytes, and raise `Unreadable` if any card is unknown."""
    return read_sketch(data).known()


def parse_position(text: str) -> Position:
    """Read a position from text, and raise `Unreadable` if any card is unknown."""
    return parse_sketch(text).known()


def read_sketch(data: bytes) -> Sketch:
    """Read a position that may have unknown cards from a file's bytes. A game file gives its end."""
    return read_game(data).end


def parse_sketch(text: str) -> Sketch:
    """Read a position that may have unknown cards from text. A game file gives its end."""
    return parse_game(text).end


def read_game(data: bytes) -> "GameFile":
    """Read a file's bytes: another program's save, or text in UTF-8, UTF-16 or a Windows code page."""
    data = data[: MAX_POSITION_BYTES + 1]
    # An old code page can only affect a title or a comment; a garbled card is still refused by name.
    text = data.decode(json.detect_encoding(data), errors="replace")
    _refuse_export_or_oversize(text, len(data))
    if data.startswith(_WINDOWS_SIGNATURE):
        from spider.formats.programs import windows

        return _without_moves(windows.read(data))
    return parse_game(text)


def parse_game(text: str) -> "GameFile":
    """Read a game file. A position in our text form, JSON or XML gives a game with no moves."""
    _refuse_export_or_oversize(text, len(text))
    text = _CODE_FENCE.sub(r"\1", text)
    if _JSON_OR_XML.match(text) and not _OUR_LABEL.search(text):
        from spider.formats.programs import json_or_xml

        return _without_moves(json_or_xml.parse(text))
    from spider.formats import game_file

    return game_file.parse_text(text)


def _without_moves(sketch: Sketch) -> "GameFile":
    from spider.formats.game_file import GameFile
    from spider.game.start import Start

    return GameFile.without_moves(Start.entered(sketch))


def _refuse_export_or_oversize(text: str, size: int) -> None:
    if _JSON_OR_XML.match(text[:200]) and _EXPORT.search(text[:MAX_POSITION_BYTES]):
        raise Unreadable(ParseProblem.EXPORT)
    if size > MAX_POSITION_BYTES:
        raise Unreadable(ParseProblem.TOO_LARGE)
