"""Versioned JSON documents, read with suspicion: storage and files can hold anything."""

import json
import re
from collections.abc import Collection
from typing import Any

from spider import Unreadable
from web.words import problems

VERSION = 1

_ENCODER = json.JSONEncoder(separators=(",", ":"))
_DEEPEST = 16
_TOKENS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


class TooNew(Unreadable):
    """Written by a later release, which must find it untouched."""


def dumps(**fields: object) -> str:
    return _ENCODER.encode({"version": VERSION, **fields})


class Document:
    """Gives out each field only if it has the right type and range."""

    def __init__(self, value: object) -> None:
        if not isinstance(value, dict):
            raise Unreadable(problems.NOT_OUR_DATA)
        self._fields: dict[str, Any] = value
        if self.whole("version", least=1) > VERSION:
            raise TooNew(problems.FROM_NEWER_VERSION)

    @classmethod
    def parse(cls, text: str) -> "Document":
        _check_depth(text)
        try:
            value = json.loads(text)
        except ValueError:
            raise Unreadable(problems.NOT_JSON) from None
        return cls(value)

    def __contains__(self, name: str) -> bool:
        return name in self._fields

    def _field(self, name: str, kind: type) -> Any:
        value = self._fields.get(name)
        self.require(name, type(value) is kind)
        return value

    def require(self, name: str, holds: object) -> None:
        if not holds:
            raise Unreadable(problems.BAD_FIELD.format(name=name))

    def flag(self, name: str) -> bool:
        return bool(self._field(name, bool))

    def whole(self, name: str, least: int = 0, most: int = 10**14) -> int:
        value: int = self._field(name, int)
        self.require(name, least <= value <= most)
        return value

    def text(self, name: str) -> str:
        return str(self._field(name, str))

    def choice(self, name: str, choices: Collection[str]) -> str:
        self.require(name, self.text(name) in choices)
        return self.text(name)

    def items(self, name: str) -> list[object]:
        return list(self._field(name, list))


def _check_depth(text: str) -> None:
    """In WebAssembly, a parser that recurses too deep kills the interpreter and raises nothing."""
    if text.count("[") + text.count("{") <= _DEEPEST:
        return
    depth = 0
    for token in _TOKENS.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > _DEEPEST:
            raise Unreadable(problems.NOT_OUR_DATA)
