"""This module stores text under keys, in storage that may be full or blocked and that other tabs write to."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple, Protocol

PREFIX = "spider."
_PROBE = "probe"  # a key that is written and removed at once, to see whether there is room

# Given what a key held, what another tab has put there since, and what this tab wants there.
Reconcile = Callable[[str | None, str, str], str]


class Backend(Protocol):
    """A backend is localStorage or a stand-in. Each method raises OSError when the browser refuses."""

    def names(self) -> list[str]: ...
    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str | None) -> None: ...


class _PendingWrite(NamedTuple):
    before: str | None
    text: str
    reconcile: Reconcile


class KeyValueStore:
    """The store holds a refused write in memory, reads it back as usual, and tries it again later."""

    def __init__(self, backend: Backend, on_saving: Callable[[bool], None]) -> None:
        self._backend = backend
        self._on_saving = on_saving
        self._pending: dict[str, _PendingWrite] = {}
        self._saving = True
        self._is_flushing = False
        self.make_room: Callable[[], bool] = lambda: False  # removes one thing, if anything can go

    def keys(self, prefix: str) -> list[str]:
        try:
            stored = [
                name[len(PREFIX) :] for name in self._backend.names() if name.startswith(PREFIX + prefix)
            ]
        except OSError:
            stored = []
        return list(dict.fromkeys([*stored, *self.pending_keys(prefix)]))

    def pending_keys(self, prefix: str) -> list[str]:
        return [key for key in self._pending if key.startswith(prefix)]

    def is_pending(self, key: str) -> bool:
        return key in self._pending

    def get(self, key: str) -> str | None:
        stored = self.stored(key)
        if not (pending := self._pending.get(key)):
            return stored
        if stored is not None and stored != pending.before:
            pending = self._pending[key] = _PendingWrite(
                stored, pending.reconcile(pending.before, stored, pending.text), pending.reconcile
            )
        return pending.text

    def write(self, key: str, text: str, reconcile: Reconcile) -> bool:
        """Write something that must not be lost, and return whether it has reached storage yet.

        If storage is full, room is made for it. If that fails too, the write stays pending.
        """
        if key in self._pending or not self.write_now(key, text):
            before = self._pending[key].before if key in self._pending else self.stored(key)
            self._pending[key] = _PendingWrite(before, text, reconcile)
        self.flush()
        return key not in self._pending

    def flush(self) -> None:
        """Try every pending write again, and report when saving stops or starts to work."""
        if self._is_flushing:  # Making room can lead back here.
            return
        self._is_flushing = True
        try:
            for key in list(self._pending):
                if (text := self.get(key)) is not None and self.write_making_room(key, text):
                    self._pending.pop(key, None)
        finally:
            self._is_flushing = False
        if self._saving == bool(self._pending):
            self._saving = not self._saving
            self._on_saving(self._saving)

    def write_now(self, key: str, text: str | None) -> bool:
        """Write the key at once, without retrying, and return whether that worked.

        A text of None removes the key, which works even when storage is full.
        """
        try:
            self._backend.put(PREFIX + key, text)
        except OSError:
            return False
        if text is None:
            self._pending.pop(key, None)
        return True

    def write_making_room(self, key: str, text: str) -> bool:
        """Write the key at once, evicting other things as needed, and return whether that worked."""
        while not self.write_now(key, text):
            if not self.make_room():
                return False
        return True

    def can_evict(self, key: str) -> bool:
        """Return whether removing the key would make room, which it would not if storage is blocked."""
        text = self.stored(key)
        return text is not None and key not in self._pending and self.write_now(key, text)

    def write_all(self, texts: Mapping[str, str | None], *, leaving: int = 0) -> bool:
        """Write all the keys in order, or none of them, and return whether that worked.

        It also fails unless `leaving` more characters would fit afterwards.
        """
        if leaving:
            texts = {**texts, _PROBE: " " * leaving}
        undo: list[tuple[str, str | None]] = []
        for key, text in texts.items():
            before = self.stored(key)
            if not self.write_now(key, text):
                # Roll back the newest first and stop at a failure, so storage is left in an earlier state.
                all(self.write_now(*step) for step in reversed(undo))
                return False
            undo.append((key, before))
        if leaving:
            self.write_now(_PROBE, None)
        return True

    def stored(self, key: str) -> str | None:
        """Return what storage itself holds, leaving out any pending write."""
        with suppress(OSError):
            return self._backend.get(PREFIX + key)
        return None
