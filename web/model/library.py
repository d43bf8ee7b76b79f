"""Everything that the player keeps: games, records and settings.

Each attempt has keys of its own, so two tabs have nothing to overwrite unless they show the
same attempt, and then each follows the other.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from spider import Unreadable
from spider.game import Game
from spider.records import Entry, Outcome
from web.model.documents import Document, TooNew
from web.model.saves import Save, read_entry, read_save, read_settings, write
from web.model.settings import Settings
from web.model.store import Store

GAME, PAST, RECORD, DAMAGED, SETTINGS = "game.", "past.", "record.", "damaged.", "settings"
PAST_GAMES_KEPT = 100

T = TypeVar("T")


class Library:
    def __init__(
        self, store: Store, now: Callable[[], int], on_unreadable: Callable[[Unreadable], None]
    ) -> None:
        self.store = store
        self._now = now
        self._on_unreadable = on_unreadable
        self._too_new: set[str] = set()
        self._known: dict[str, tuple[str, Any]] = {}  # text and value, so that each is parsed once

    def _read(self, key: str, reader: Callable[[Document], T]) -> T | None:
        text = self.store.get(key)
        if text is None:
            return None
        try:
            if self._known.get(key, (None,))[0] != text:
                self._known[key] = (text, reader(Document.parse(text)))
            value: T = self._known[key][1]
            return value
        except TooNew as error:
            if key not in self._too_new:
                self._too_new.add(key)
                self._on_unreadable(error)
        except Unreadable as error:
            self._set_aside(key, error)
        return None

    def _read_all(self, prefix: str, reader: Callable[[Document], T]) -> list[T]:
        return [value for key in self.store.keys(prefix) if (value := self._read(key, reader))]

    def _write(self, key: str, value: Save | Entry | Settings) -> None:
        if key not in self._too_new:
            self._known[key] = (text := write(value), value)
            self.store.put(key, text)

    def _set_aside(self, key: str, error: Unreadable) -> None:
        self.store.put(f"{DAMAGED}{self._now()}.{key}", self.store.get(key))
        self.store.put(key, None)
        self._on_unreadable(error)

    def settings(self, fallback: Settings) -> Settings:
        return self._read(SETTINGS, read_settings) or fallback

    def keep_settings(self, settings: Settings) -> None:
        self._write(SETTINGS, settings)

    def saves(self, shelf: str = GAME) -> list[Save]:
        """The current games, or the past ones, the last played first."""
        return sorted(self._read_all(shelf, read_save), key=lambda save: -save.opened)

    def save_of(self, attempt: str, shelf: str = GAME) -> Save | None:
        return self._read(shelf + attempt, read_save)

    def restore(self, save: Save, shelf: str = GAME) -> Game | None:
        try:
            return save.restore()
        except Unreadable as error:
            self._set_aside(shelf + save.attempt, error)
            return None

    def put(self, save: Save, shelf: str = GAME) -> None:
        self._write(shelf + save.attempt, save)

    def keep(self, game: Game, *, changed: bool = True) -> Save:
        """Saves the game, and brings its record up to date. One that was only opened grows no newer."""
        now, known = self._now(), None if changed else self.save_of(game.attempt)
        save = Save.of(game, known.changed if known else now, now)
        self.put(save)
        if game.played and self.record(game.entry(game.outcome, save.changed)) and game.won:
            self._archive(save)
        return save

    def slot(self, suits: int, daily: str) -> list[Save]:
        """The saves that compete for one place. Each suit count has two: one is for its daily game."""
        return [save for save in self.saves() if save.suits == suits and bool(save.daily) == bool(daily)]

    def rival(self, suits: int, daily: str, on_table: str) -> Save | None:
        """The game under way that a new one would end. Other tabs and imports can leave several."""
        saves = self.slot(suits, daily)
        current = [save for save in saves if save.attempt == on_table]
        return next((save for save in current or saves if save.under_way), None)

    def make_way_for(self, game: Game, rival: Save | None) -> None:
        """Of the games under way, only the one that the player was warned of is ended."""
        for save in self.slot(game.suits, game.daily):
            was_warned_of = rival is not None and save.attempt == rival.attempt
            if save.attempt != game.attempt and (was_warned_of or not save.under_way):
                self.retire(save)

    def retire(self, save: Save) -> None:
        """Removes a game. One that was under way is recorded as abandoned."""
        if save.under_way and (game := self.restore(save)):
            self.record(game.entry(Outcome.ABANDONED, self._now()))
            self._archive(save)
        if self.save_of(save.attempt):
            self.store.put(GAME + save.attempt, None)

    def _archive(self, save: Save) -> None:
        self.put(save, PAST)
        for old in self.saves(PAST)[PAST_GAMES_KEPT:]:
            self.store.put(PAST + old.attempt, None)

    def entries(self) -> list[Entry]:
        return self._read_all(RECORD, read_entry)

    def entry_of(self, attempt: str) -> Entry | None:
        return self._read(RECORD + attempt, read_entry)

    def record(self, entry: Entry) -> bool:
        """Whether the entry was news."""
        known = self.entry_of(entry.attempt)
        if known and not entry.supersedes(known):
            return False
        self._write(RECORD + entry.attempt, entry)
        return True
