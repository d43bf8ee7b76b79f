"""The games: those under way, and the latest that ended, for their replays.

Each attempt has one key for its whole life, so a win and its replay are one write. Tabs share nothing
unless they show the same attempt, and then each takes in the other's lines before it writes.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress

from spider import Unreadable
from spider.game.game import Game
from spider.game.tree import Node
from web.storage.cabinet import Cabinet
from web.storage.device import Device
from web.storage.saves import Save

GAME = "game."
_STEM = 12  # characters of a key


def revised_key(key: str) -> str:
    """A game with a card named has another start, so it cannot merge with the old one, or share its key."""
    return key[:_STEM].ljust(_STEM, "0") + os.urandom(4).hex()


def _reconcile(_before: str | None, theirs: str, mine: str) -> str:
    with suppress(Unreadable):
        return str(Save.parse(mine).joined(Save.parse(theirs)))
    return mine


class Shelf:
    def __init__(self, cabinet: Cabinet, device: Device, now: Callable[[], int]) -> None:
        self._cabinet, self._store = cabinet, cabinet.store
        self._device = device
        self._now = now
        self._seen: tuple[Game, Save] | None = None  # the game on the table, as it was last read or written

    def find(self, attempt: str) -> Save | None:
        return self._cabinet.read(GAME + attempt, Save.parse)

    def saves(self) -> Iterator[Save]:
        """The last played first. Each is read only when it is reached."""
        yield from filter(None, map(self.find, latest := self._device.last_played()))
        others = {key.removeprefix(GAME) for key in self._store.keys(GAME)}.difference(latest)
        yield from sorted(filter(None, map(self.find, others)), key=lambda save: (-save.opened, save.key))

    def held(self) -> list[Save]:
        """Those whose latest state is in memory alone."""
        keys = self._store.held_keys(GAME)
        return list(filter(None, (self.find(key.removeprefix(GAME)) for key in keys)))

    def under_way(self) -> list[Save]:
        return [save for save in self.saves() if save.attempt.under_way]

    def restore(self, save: Save) -> Game | None:
        try:
            return save.restore()
        except Unreadable as error:
            self._cabinet.reject(GAME + save.key, error)
            return None

    def take(self, save: Save) -> Game | None:
        """`restore`, for a game that is to be played."""
        if game := self.restore(save):
            self._seen = game, save
        return game

    def catch_up(self, game: Game) -> Node | None:
        """Takes in what another tab has done to this game, if anything, and returns where that tab stands."""
        stored = self.find(game.attempt.key)
        if not stored or self._seen == (game, stored) or not (theirs := self.restore(stored)):
            return None
        self._seen = game, stored
        return game.merge(theirs)

    def keep(self, game: Game, *, quietly: bool = False) -> Save:
        """After taking in any other tab's lines. Quietly, it only updates a game that is still kept."""
        self.catch_up(game)
        stored = self.find(game.attempt.key)
        save = Save.of(
            game, stored.opened if stored and quietly else self._now(), stored.as_read if stored else None
        )
        if not quietly or (stored and stored.fields() != save.fields()):
            self.put(save)
            self._seen = game, save
        if not quietly:
            self._device.note_played(save.key)
        return save

    def restore_lost_lines(self, game: Game) -> None:
        """After `catch_up`: two tabs that write in the same instant can overwrite each other."""
        stored = self.find(game.attempt.key)
        if stored and len(game.tree.ends()) > len(stored.lines.split()) + 1:
            self.keep(game, quietly=True)

    def put(self, save: Save) -> bool:
        """Whether it is in storage yet."""
        key, text = GAME + save.key, str(save)
        if self._cabinet.is_locked(key, Save.parse):
            return False
        self._cabinet.note(key, text, save)
        return self._store.keep(key, text, _reconcile)

    def retire(self, attempt: str, heir: str) -> None:
        """Removes a game that has been revised, unless storage had no room for its heir."""
        if not self._store.is_held(GAME + heir) or self._store.is_held(GAME + attempt):
            self.remove(attempt)

    def heir_of(self, game: Game) -> Game | None:
        """What another tab has revised this game into."""
        key = game.attempt.key
        if game.start.is_known or self.find(key):
            return None
        heirs = (save for save in self.saves() if save.key.startswith(key[:_STEM]))
        return next(filter(None, map(self.take, heirs)), None)

    def remove(self, attempt: str) -> None:
        self._store.put(GAME + attempt, None)
