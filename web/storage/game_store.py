"""This module stores games: those under way, and those that have ended, for their replays.

Each attempt has one key for its whole life, so a win and its replay are one write. Two tabs that show the
same attempt each merge in the other's lines before they write.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress

from spider import Unreadable
from spider.game.game import Game
from spider.game.tree import Node
from web.storage.device_store import DeviceStore
from web.storage.document_cache import DocumentCache
from web.storage.saves import Save

GAME = "game."
_ROOM_FOR_ENDING = 120  # spaces after the save of a strict game, so that it can end when storage is full
_SHARED_KEY_LENGTH = 12  # The revisions of an entered game share this much of their keys.


def revised_key(key: str) -> str:
    """Return a new key for a game in which a card has been named, since it cannot merge with the old game."""
    return key[:_SHARED_KEY_LENGTH].ljust(_SHARED_KEY_LENGTH, "0") + os.urandom(4).hex()


def _reconcile(_before: str | None, theirs: str, mine: str) -> str:
    with suppress(Unreadable):
        return str(Save.parse(mine).merged(Save.parse(theirs)))
    return mine


class GameStore:
    """The game store reads and writes saves by the key of their attempt."""

    def __init__(self, documents: DocumentCache, device: DeviceStore, now: Callable[[], int]) -> None:
        self._documents, self._store = documents, documents.store
        self._device = device
        self._now = now
        self._seen: tuple[Game, Save] | None = None  # the game on the table, as it was last read or written

    def find(self, attempt: str) -> Save | None:
        return self._documents.read(GAME + attempt, Save.parse)

    def saves(self) -> Iterator[Save]:
        """Yield every save, the last played first. Each is read only when it is reached."""
        yield from filter(None, map(self.find, latest := self._device.last_played()))
        others = {key.removeprefix(GAME) for key in self._store.keys(GAME)}.difference(latest)
        yield from sorted(filter(None, map(self.find, others)), key=lambda save: (-save.opened, save.key))

    def pending(self) -> list[Save]:
        """Return the saves whose latest state is only in memory, because storage refused it."""
        keys = self._store.pending_keys(GAME)
        return list(filter(None, (self.find(key.removeprefix(GAME)) for key in keys)))

    def under_way(self) -> list[Save]:
        return [save for save in self.saves() if save.attempt.under_way]

    def restore(self, save: Save) -> Game | None:
        """Replay a save into a game, or set it aside and return None if it is damaged."""
        try:
            return save.restore()
        except Unreadable as error:
            self._documents.reject(GAME + save.key, error)
            return None

    def open(self, save: Save) -> Game | None:
        """Restore a save as the game that this tab is going to play."""
        if game := self.restore(save):
            self._seen = game, save
        return game

    def merge_stored(self, game: Game) -> Node | None:
        """Merge in what another tab has done to this game, and return that tab's node, or None if it did
        nothing.
        """
        stored = self.find(game.attempt.key)
        if not stored or self._seen == (game, stored) or not (theirs := self.restore(stored)):
            return None
        self._seen = game, stored
        return game.merge(theirs)

    def save(self, game: Game, *, only_update: bool = False) -> Save:
        """Save the game, after merging in any other tab's lines.

        With `only_update`, a game that is no longer stored is not written, and it does not become the last
        played.
        """
        self.merge_stored(game)
        stored = self.find(game.attempt.key)
        save = Save.of(
            game,
            stored.opened if stored and only_update else self._now(),
            stored.raw_fields if stored else None,
        )
        if not only_update or (stored and stored.fields() != save.fields()):
            self.write(save)
            self._seen = game, save
        if not only_update:
            self._device.note_played(save.key)
        return save

    def restore_lost_lines(self, game: Game) -> None:
        """Write the game again if the stored copy lacks lines, as when two tabs wrote in the same instant."""
        stored = self.find(game.attempt.key)
        if stored and len(game.tree.ends()) > len(stored.lines.split()) + 1:
            self.save(game, only_update=True)

    def write(self, save: Save) -> bool:
        """Write a save, and return whether it has reached storage yet."""
        key, text = GAME + save.key, str(save)
        if save.attempt.is_restricted:
            text += " " * _ROOM_FOR_ENDING
        if self._documents.is_locked(key, Save.parse):
            return False
        self._documents.remember(key, text, save)
        is_written = self._store.write(key, text, _reconcile)
        if not is_written and save.attempt.strict and save.attempt.ending:
            self._write_ending_alone(save)
        return is_written

    def _write_ending_alone(self, save: Save) -> None:
        """Put a strict game's ending into the older copy in storage, so that a reload cannot undo it."""
        with suppress(Unreadable):
            older = Save.parse(self._store.stored(GAME + save.key) or "")
            self._store.write_now(GAME + save.key, str(older._replace(attempt=save.attempt)))

    def remove_replaced(self, attempt: str, replacement: str) -> None:
        """Remove a game that a revised one replaces, unless storage had no room for the revised one."""
        if not self._store.is_pending(GAME + replacement) or self._store.stored(GAME + attempt) is None:
            self.remove(attempt)

    def find_replacement(self, game: Game) -> Game | None:
        """Return the game that another tab has made of this one by naming a card, if there is one."""
        key = game.attempt.key
        if game.start.is_known or self.find(key):
            return None
        return next(filter(None, map(self.open, self.revisions(key))), None)

    def revisions(self, attempt: str) -> Iterator[Save]:
        """Yield the saves that were made of the same entered game by naming or correcting cards."""
        stem = attempt[:_SHARED_KEY_LENGTH].ljust(_SHARED_KEY_LENGTH, "0")
        return (save for save in self.saves() if save.key.ljust(_SHARED_KEY_LENGTH, "0").startswith(stem))

    def remove(self, attempt: str) -> None:
        self._store.write_now(GAME + attempt, None)
