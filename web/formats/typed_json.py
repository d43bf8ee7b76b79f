"""This module turns typed values into JSON and back, for the worker's messages and the actions on buttons.

A value may be made of dataclasses, named tuples, tuples, enumerations, None and JSON's own scalars.
"""

import json
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints


def dumps(value: object) -> str:
    return json.dumps(_plain(value), separators=(",", ":"))


def loads(kind: Any, text: str) -> Any:
    """Read a value of the given type, which may be a union."""
    return _typed(kind, json.loads(text))


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        items = list(map(_plain, value))
        return {type(value).__name__: items} if hasattr(value, "_fields") else items
    if is_dataclass(value):
        return {type(value).__name__: [_plain(getattr(value, field.name)) for field in fields(value)]}
    return value.value if isinstance(value, Enum) else value


@cache
def _field_types(kind: type) -> list[Any]:
    return list(get_type_hints(kind).values())


def _typed(kind: Any, value: Any) -> Any:
    if value is None:
        return None
    kinds = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
    if isinstance(value, dict):
        [(name, items)] = value.items()
        kind = {getattr(each, "__name__", ""): each for each in kinds}[name]
        return kind(*(_typed(*field) for field in zip(_field_types(kind), items, strict=True)))
    kind = kinds[0]
    if isinstance(value, list):
        return tuple(_typed(get_args(kind)[0], item) for item in value)
    return kind(value) if isinstance(kind, type) and issubclass(kind, Enum) else value
