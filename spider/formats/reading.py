"""Tells by its content what kind of file a position is in, and has it read.

Each reader is imported only when its kind turns up, so that the page starts without any.
"""

import json
import re

from spider.errors import ParseProblem, Unreadable
from spider.position import Position
from spider.sketch import Sketch

MAX_POSITION_BYTES = 1_000_000

_MARKED_UP = re.compile(r"[\s\ufeff]*[<{]")
_FIRST_COLUMN = re.compile(r"(?:^|[\r\n])[^\r\n<{]{0,12}1 ?:")
_EXPORT = re.compile(r'"format"\s*:\s*"spider-solitaire"')
_CODE_FENCE = re.compile(r"```[a-z]*|\[/?code\]", re.IGNORECASE)  # as forums wrap a position
_WINDOWS_MARK = b"RGMH"


def read_position(data: bytes) -> Position:
    return read_sketch(data).known()


def parse_position(text: str) -> Position:
    return parse_sketch(text).known()


def read_sketch(data: bytes) -> Sketch:
    """Reads the bytes of a file: another program's save, or text in UTF-8, UTF-16 or a Windows code page."""
    data = data[: MAX_POSITION_BYTES + 1]
    # An old code page can only affect a title or a comment; a spoilt card is still refused by name.
    text = data.decode(json.detect_encoding(data), errors="replace")
    _check_kind(text, len(data))
    if data.startswith(_WINDOWS_MARK):
        from spider.formats.programs import windows

        return windows.read(data)
    return parse_sketch(text)


def parse_sketch(text: str) -> Sketch:
    _check_kind(text, len(text))
    text = _CODE_FENCE.sub("", text)
    if _MARKED_UP.match(text) and not _FIRST_COLUMN.search(text):
        from spider.formats.programs import json_or_xml

        return json_or_xml.parse(text)
    from spider.formats import notation

    return notation.parse_text(text)


def _check_kind(text: str, size: int) -> None:
    if _MARKED_UP.match(text[:200]) and _EXPORT.search(text[:MAX_POSITION_BYTES]):
        raise Unreadable(ParseProblem.EXPORT)
    if size > MAX_POSITION_BYTES:
        raise Unreadable(ParseProblem.TOO_LARGE)
