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
    from spider.game.start import Start


# Face-down cards may be in the same brackets, as in `<KS>` and `{K 5}`.
_NOT_A_CARD = r"(?![shdc](?:10|[\datjqk])\b|[atjqkx][shdcx]\b|[\d?]|[a-z]>?[^<>\w])"
_JSON_OR_XML = re.compile(rf"(?i)[\s\ufeff]*+(?:<\?x|<!|<(?=[a-z]){_NOT_A_CARD}|\{{{_NOT_A_CARD})")
_OUR_LABEL = re.compile(r"(?:^|[\r\n])[^\r\n<{]{0,12}(?:1|game) ?:")
_EXPORT = re.compile(r'"format"\s*:\s*"spider-solitaire"')
# Forums wrap a position in a code fence. The group matches a comment, in which a fence is only text.
_CODE_FENCE = re.compile(r"(\{(?:[^\\}]++|\\.)*+\}?)|```[a-z]*|\[/?code\]", re.IGNORECASE | re.DOTALL)
_WINDOWS_SIGNATURE = b"RGMH"
# PNG, JPEG, GIF, WebP, BMP, TIFF, and the formats of phones
_PICTURE = re.compile(
    rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|II\*\0|MM\0\*|.{4}ftyp(?:hei|avi|mif)"
)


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
    if _PICTURE.match(data):
        raise Unreadable(ParseProblem.PICTURE)
    text = decode(data)
    _refuse_export_or_oversize(text, len(data))
    if data.startswith(_WINDOWS_SIGNATURE):
        from spider.formats.programs import windows

        return windows.read(data)
    return parse_game(text)


def decode(data: bytes) -> str:
    """Return a file's text, or enough of it to refuse it if it is too large."""
    # An old code page can only affect a title or a comment; a garbled card is still refused by name.
    return data[: MAX_POSITION_BYTES + 1].decode(json.detect_encoding(data), errors="replace")


def parse_game(text: str) -> "GameFile":
    """Read a game file. A position alone gives a game with no moves."""
    _refuse_export_or_oversize(text, len(text))
    text = _CODE_FENCE.sub(r"\1", text)
    if _JSON_OR_XML.match(text) and not _OUR_LABEL.search(text):
        from spider.formats.programs import json_or_xml

        return json_or_xml.parse(text)
    from spider.formats import game_file

    return game_file.parse_text(text)


def pysol_start(suits: int, number: str) -> "Start":
    """Return the start of the game that has this number in PySolFC, or raise `Unreadable`."""
    from spider.formats.programs import pysol

    return pysol.start(suits, number)


def _refuse_export_or_oversize(text: str, size: int) -> None:
    if _JSON_OR_XML.match(text[:200]) and _EXPORT.search(text[:MAX_POSITION_BYTES]):
        raise Unreadable(ParseProblem.EXPORT)
    if size > MAX_POSITION_BYTES:
        raise Unreadable(ParseProblem.TOO_LARGE)
