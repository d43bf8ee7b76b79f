"""Text under keys, on top of storage that may be full or blocked."""

from collections.abc import Callable
from typing import Protocol

PREFIX = "spider."


class Backend(Protocol):
    """Each method raises OSError when the browser refuses."""

    def names(self) -> list[str]: ...
    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str | None) -> None: ...


class Store:
    """What cannot be written is kept in memory, reads back as usual, and is tried again at each write."""

    def __init__(self, backend: Backend, on_saving: Callable[[bool], None]) -> None:
        self._backend = backend
        self._on_saving = on_saving
        self._unsaved: dict[str, str | None] = {}
        self.saving = True

    def keys(self, prefix: str) -> list[str]:
        try:
            stored = [name.removeprefix(PREFIX) for name in self._backend.names() if name.startswith(PREFIX)]
        except OSError:
            stored = []
        known = dict.fromkeys(stored, "") | self._unsaved
        return [key for key, text in known.items() if key.startswith(prefix) and text is not None]

    def get(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            return self._backend.get(PREFIX + key)
        except OSError:
            return None

    def put(self, key: str, text: str | None) -> None:
        """Stores the text, or with None removes the key.

        Writes land in order, and none passes one that failed: an old copy is never removed
        before its replacement is safe.
        """
        self._unsaved.pop(key, None)
        self._unsaved[key] = text
        try:
            for waiting in list(self._unsaved):
                self._backend.put(PREFIX + waiting, self._unsaved[waiting])
                del self._unsaved[waiting]
        except OSError:
            pass
        if self.saving != (not self._unsaved):
            self.saving = not self.saving
            self._on_saving(self.saving)
