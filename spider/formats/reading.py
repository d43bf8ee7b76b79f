"""This module recognises a position's format from its content, and calls the right reader.

Each reader is imported only when it is needed, so that the page can start without them.
"""

import json
import re

from spider.errors import ParseProblem, Unreadable
from spider.position import Position
from spider.sketch import Sketch

MAX_POSITION_BYTES = 1_000_000

_JSON_OR_XML = re.compile(r"[\s\ufeff]*[<{]")
_FIRST_COLUMN = re.compile(r"(?:^|[\r\n])[^\r\n<{]{0,12}1 ?:")
_EXPORT = re.compile(r'"format"\s*:\s*"spider-solitaire"')
_CODE_FENCE = re.compile(r"```[a-z]*|\[/?code\]", re.IGNORECASE)  # as forums wrap a position
_WINDOWS_SIGNATURE = b"RGMH"


def read_position(data: bytes) -> Position:
    """Read a position from a file's bytes, and raise `Unreadable` if any card is unknown."""
    return read_sketch(data).known()


def parse_position(text: str) -> Position:
    """Read a position from text, and raise `Unreadable` if any card is unknown."""
    return parse_sketch(text).known()


def read_sketch(data: bytes) -> Sketch:
    """Read a file's bytes: another program's save, or text in UTF-8, UTF-16 or a Windows code page."""
    data = data[: MAX_POSITION_BYTES + 1]
    # An old code page can only affect a title or a comment; a garbled card is still refused by name.
    text = data.decode(json.detect_encoding(data), errors="replace")
    _refuse_export_or_oversize(text, len(data))
    if data.startswith(_WINDOWS_SIGNATURE):
        from spider.formats.programs import windows

        return windows.read(data)
    return parse_sketch(text)


def parse_sketch(text: str) -> Sketch:
    """Read a position that may have unknown cards from our text form, JSON or XML."""
    _refuse_export_or_oversize(text, len(text))
    text = _CODE_FENCE.sub("", text)
    if _JSON_OR_XML.match(text) and not _FIRST_COLUMN.search(text):
        from spider.formats.programs import json_or_xml

        return json_or_xml.parse(text)
    from spider.formats import notation

    return notation.parse_text(text)


def _refuse_export_or_oversize(text: str, size: int) -> None:
    if _JSON_OR_XML.match(text[:200]) and _EXPORT.search(text[:MAX_POSITION_BYTES]):
        raise Unreadable(ParseProblem.EXPORT)
    if size > MAX_POSITION_BYTES:
        raise Unreadable(ParseProblem.TOO_LARGE)
