"""This module stands in for localStorage outside a browser."""

from collections.abc import Mapping
from math import inf


class MemoryStorage:
    def __init__(self, items: Mapping[str, str] | None = None) -> None:
        self.items = dict(items or {})
        self.quota = inf  # in characters, of keys and values
        self.writes_left = inf  # after which it refuses every write, as if its tab had been closed

    @property
    def used(self) -> int:
        return sum(len(key) + len(text) for key, text in self.items.items())

    def names(self) -> list[str]:
        return list(self.items)

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def put(self, key: str, text: str | None) -> None:
        if self.writes_left <= 0:
            raise OSError("refused")
        self.writes_left -= 1
        if text is None:
            self.items.pop(key, None)
            return
        growth = len(text) - len(self.items[key]) if key in self.items else len(key) + len(text)
        if growth > 0 and self.quota < inf and self.used + growth > self.quota:
            raise OSError("full")
        self.items[key] = text
