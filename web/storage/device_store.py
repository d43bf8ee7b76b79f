"""This module stores what belongs to this browser alone, and so is never exported."""

import os
from enum import StrEnum, auto
from typing import NamedTuple
from zlib import crc32

from web.storage.document_cache import DocumentCache
from web.storage.documents import Format

KEY = "device"
DEVICE = Format((lambda old: old.fields | {"prompts": ""},))
_REMEMBERED = 200


class Prompt(StrEnum):
    """A prompt is something that the player is asked or told only once on each device."""

    INSTALL = auto()
    PERSISTENCE = auto()  # the browser's own question about keeping the site's storage
    BROWSER_MAY_DELETE = auto()
    STORAGE_FULL = auto()


class _Device(NamedTuple):
    salt: str
    played: str = ""  # keys, between spaces
    prompts: str = ""  # likewise


def _parse(text: str) -> _Device:
    return _Device(*map(DEVICE.loads(text).text, _Device._fields))


class DeviceStore:
    """The device remembers the order of its games, the prompts it has shown, and a salt for its bookmarks."""

    def __init__(self, documents: DocumentCache) -> None:
        self._documents = documents
        self._unstored = _Device(os.urandom(8).hex())  # for when none can be read

    def last_played(self) -> list[str]:
        """Return the keys of the attempts, the last played first. This does not depend on any clock."""
        return self._read().played.split()

    def note_played(self, attempt: str) -> None:
        if (played := self.last_played())[:1] != [attempt]:
            played = [attempt, *(other for other in played if other != attempt)]
            self._write(self._read()._replace(played=" ".join(played[:_REMEMBERED])))

    def has_shown(self, prompt: Prompt) -> bool:
        return prompt in self._read().prompts.split()

    def note_shown(self, prompt: Prompt) -> None:
        if not self.has_shown(prompt):
            device = self._read()
            self._write(device._replace(prompts=f"{device.prompts} {prompt}".lstrip()))

    def bookmark_tag(self, query: str) -> str:
        """Return the tag by which this device tells its own bookmark of a game from someone else's link."""
        return f"{crc32((self._read().salt + query).encode()):08x}"[:6]

    def _read(self) -> _Device:
        return self._documents.read(KEY, _parse) or self._unstored

    def _write(self, device: _Device) -> None:
        if self._documents.is_locked(KEY, _parse):
            self._unstored = device
        else:
            self._documents.store.write(
                KEY, DEVICE.dumps(device._asdict()), lambda _before, theirs, _mine: theirs
            )
