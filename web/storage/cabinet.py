"""Reads stored values. A damaged one is set aside, and one from a later release is left untouched."""

from collections.abc import Callable
from typing import Any, TypeVar

from spider import Unreadable
from web.model.flaws import DataProblem
from web.storage.store import Store

DAMAGED = "damaged."

T = TypeVar("T")


class Cabinet:
    def __init__(
        self, store: Store, now: Callable[[], int], on_unreadable: Callable[[Unreadable], None]
    ) -> None:
        self.store = store
        self._now = now
        self._on_unreadable = on_unreadable
        self._known: dict[str, tuple[str, Any]] = {}  # text and value, so that each is parsed once
        self._reported: set[str] = set()

    def read(self, key: str, parse: Callable[[str], T]) -> T | None:
        if (text := self.store.get(key)) is None:
            self.forget(key)
            return None
        if key not in self._known or self._known[key][0] != text:
            try:
                self._known[key] = (text, parse(text))
            except Unreadable as error:
                self.reject(key, error)
                return None
        value: T = self._known[key][1]
        return value

    def note(self, key: str, text: str, value: object) -> None:
        """Saves parsing what this tab has just written."""
        self._known[key] = (text, value)

    def forget(self, key: str) -> None:
        self._known.pop(key, None)

    def is_locked(self, key: str, parse: Callable[[str], object]) -> bool:
        """Whether the key holds something that cannot be read, and must not be overwritten."""
        return self.read(key, parse) is None and self.store.get(key) is not None

    def reject(self, key: str, error: Unreadable) -> None:
        text = self.store.get(key) or ""
        if error.code is DataProblem.TOO_NEW or not self._set_aside(key, text):
            self._known[key] = (text, None)
        if key not in self._reported:
            self._reported.add(key)
            self._on_unreadable(error)

    def _set_aside(self, key: str, text: str) -> bool:
        return self.store.put(f"{DAMAGED}{self._now()}.{key}", text) and self.store.put(key, None)
