"""This module reads versioned JSON documents, checking every field, since storage and files can hold
anything.
"""

import json
import re
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from spider import Unreadable
from web.formats.errors import DataProblem

Fields = dict[str, Any]

MAX_INTEGER = 10**14 - 1

_ENCODER = json.JSONEncoder(separators=(",", ":"))
_DEEPEST = 16
_TOKENS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


class Document:
    """A document gives out a field only if it has the right type and range, and otherwise raises
    `Unreadable`.
    """

    def __init__(self, value: object) -> None:
        if not isinstance(value, dict):
            raise Unreadable(DataProblem.NOT_OUR_DATA)
        self.fields: Fields = value

    def _field(self, name: str, kind: type) -> Any:
        value = self.fields.get(name)
        self.require(name, type(value) is kind)
        return value

    def require(self, name: str, holds: object) -> None:
        if not holds:
            raise Unreadable(DataProblem.BAD_FIELD, name=name)

    def flag(self, name: str) -> bool:
        return bool(self._field(name, bool))

    def integer(self, name: str, least: int = 0, most: int = MAX_INTEGER) -> int:
        value: int = self._field(name, int)
        self.require(name, least <= value <= most)
        return value

    def milliseconds(self, name: str) -> int:
        """Return a time or a duration, capped so that it is still readable after more is added to it."""
        return min(self.integer(name, most=10 * MAX_INTEGER), MAX_INTEGER)

    def text(self, name: str) -> str:
        return str(self._field(name, str))

    def choice(self, name: str, choices: Collection[str]) -> str:
        self.require(name, self.text(name) in choices)
        return self.text(name)

    def items(self, name: str) -> list[object]:
        return list(self._field(name, list))

    def part(self, name: str) -> "Document | None":
        """Return the object in that field, or None if the field is null or absent."""
        return None if self.fields.get(name) is None else Document(self._field(name, dict))


class Format(NamedTuple):
    """A format is one kind of document. `upgrades[0]` turns version 1 into version 2, and so on."""

    upgrades: tuple[Callable[[Document], Fields], ...] = ()

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def with_version(self, fields: Fields) -> Fields:
        return {"version": 0, **fields} | {"version": self.version}

    def dumps(self, fields: Fields) -> str:
        return _ENCODER.encode(self.with_version(fields))

    def loads(self, text: str) -> Document:
        return self.upgraded(parse_json(text))

    def upgraded(self, value: object) -> Document:
        document = Document(value)
        if (version := document.integer("version", least=1)) > self.version:
            raise Unreadable(DataProblem.TOO_NEW)
        for upgrade in self.upgrades[version - 1 :]:
            document = Document(upgrade(document))
        return document


def parse_json(text: str) -> object:
    _check_depth(text)
    try:
        return json.loads(text)
    except ValueError:
        raise Unreadable(DataProblem.NOT_JSON) from None


def _check_depth(text: str) -> None:
    """Refuse deeply nested JSON, since in WebAssembly deep recursion kills the interpreter."""
    if text.count("[") + text.count("{") <= _DEEPEST:
        return
    depth = 0
    for token in _TOKENS.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > _DEEPEST:
            raise Unreadable(DataProblem.NOT_OUR_DATA)
