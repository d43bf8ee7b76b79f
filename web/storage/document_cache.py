"""This module parses stored values, and deals with those that cannot be read."""

from collections.abc import Callable
from typing import Any, TypeVar

from spider import Unreadable
from web.formats.errors import DataProblem
from web.storage.key_value_store import KeyValueStore

DAMAGED = "damaged."

T = TypeVar("T")


class DocumentCache:
    """The cache parses each text once.

    It sets a damaged value aside, and leaves a later release's untouched.
    """

    def __init__(
        self, store: KeyValueStore, now: Callable[[], int], on_unreadable: Callable[[Unreadable], None]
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

    def remember(self, key: str, text: str, value: object) -> None:
        """Note the value of a text that this tab has just written, so that it need not be parsed."""
        self._known[key] = (text, value)

    def forget(self, key: str) -> None:
        self._known.pop(key, None)

    def is_locked(self, key: str, parse: Callable[[str], object]) -> bool:
        """Return whether the key holds something that cannot be read, and so must not be overwritten."""
        return self.read(key, parse) is None and self.store.get(key) is not None

    def reject(self, key: str, error: Unreadable) -> None:
        """Treat the key's value as unreadable, and report that once."""
        text = self.store.get(key) or ""
        if error.code is DataProblem.TOO_NEW or not self._set_aside(key, text):
            self._known[key] = (text, None)
        if key not in self._reported:
            self._reported.add(key)
            self._on_unreadable(error)

    def _set_aside(self, key: str, text: str) -> bool:
        return self.store.write_now(f"{DAMAGED}{self._now()}.{key}", text) and self.store.write_now(key, None)
