"""This module stores what belongs to this browser alone, and so is never exported."""

import os
from zlib import crc32

from web.storage.document_cache import DocumentCache
from web.storage.documents import Format

KEY = "device"
DEVICE = Format()
_REMEMBERED = 200


def _parse(text: str) -> tuple[str, list[str]]:
    document = DEVICE.loads(text)
    return document.text("salt"), document.text("played").split()


def _dumps(salt: str, played: list[str]) -> str:
    return DEVICE.dumps({"salt": salt, "played": " ".join(played[:_REMEMBERED])})


class DeviceStore:
    """The device remembers the order in which its games were played, and a random salt for its bookmarks."""

    def __init__(self, documents: DocumentCache) -> None:
        self._documents = documents
        self._first = os.urandom(8).hex(), list[str]()

    def _read(self) -> tuple[str, list[str]]:
        return self._documents.read(KEY, _parse) or self._first

    def last_played(self) -> list[str]:
        """Return the keys of the attempts, the last played first. This does not depend on any clock."""
        return self._read()[1]

    def note_played(self, attempt: str) -> None:
        salt, played = self._read()
        if played[:1] != [attempt] and not self._documents.is_locked(KEY, _parse):
            text = _dumps(salt, [attempt, *(other for other in played if other != attempt)])
            self._documents.store.write(KEY, text, lambda _before, theirs, _mine: theirs)

    def bookmark_tag(self, query: str) -> str:
        """Return the tag by which this device tells its own bookmark of a game from someone else's link."""
        return f"{crc32((self._read()[0] + query).encode()):08x}"[:6]
