"""This module ties together a player's games, records and settings.

A game's save says how it ended, and is written first. Its record follows, then or at any later time, and only
after that may the save be evicted. So no interruption loses a win or its replay.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from spider import Unreadable
from spider.cards import SUIT_COUNTS
from spider.game.annotations import AnnotationKind
from spider.game.game import Game
from spider.game.records import Kind, Record
from web.storage import version_1
from web.storage.device_store import DeviceStore, Prompt
from web.storage.document_cache import DocumentCache
from web.storage.game_store import GAME, GameStore
from web.storage.key_value_store import Backend, KeyValueStore
from web.storage.record_store import RecordStore
from web.storage.saves import Save
from web.storage.settings_store import SettingsStore
from web.storage.stats import Stats

LOW_ROOM = 200_000  # characters. With less room than this, the player hears that old games will have to go.
RECHECKED_SAVES = 100  # Only the games last played can have been interrupted.
# A game of these kinds stays for a while even if it has no moves: until this many others have been played.
# Another tab may still show a strict one, and an open one shows that its cards have been seen.
KEPT_UNPLAYED = {Kind.STRICT: 3, Kind.OPEN: 50}
PREVIEW = "preview"

T = TypeVar("T")


class PlayerData:
    """This is everything that one device stores for its player."""

    def __init__(
        self,
        backend: Backend,
        now: Callable[[], int],
        on_saving: Callable[[bool], None],
        on_unreadable: Callable[[Unreadable], None],
    ) -> None:
        self._now: Callable[[], int] = lambda: max(now(), 0)
        self.on_low_room: Callable[[], None] = lambda: None
        self.store = KeyValueStore(backend, on_saving)
        self.store.make_room = self._make_room
        self.documents = DocumentCache(self.store, self._now, on_unreadable)
        self.settings = SettingsStore(self.documents)
        self.device = DeviceStore(self.documents)
        self.games = GameStore(self.documents, self.device, self._now)
        self.records = {suits: RecordStore(self.documents, suits) for suits in SUIT_COUNTS}
        self._recorded: set[Record] = set()
        if version_1.migrate(self.documents, self.records, self.games):
            self.clean_up(every_save=True)

    def save(self, game: Game, *, only_update: bool = False) -> None:
        """Save a game, and record it if it has ended."""
        save = self.games.save(game, only_update=only_update)
        if save.attempt.ending and not only_update:
            self._record(save)

    def give_up(self, attempt: str, *, resigned: bool = False) -> None:
        if (save := self.games.find(attempt)) and (game := self.games.restore(save)):
            game.give_up(self.ending_time(save.suits), resigned=resigned)
            self.games.write(save := save._replace(attempt=game.attempt))
            self._record(save)

    def mark_helped(self, save: Save) -> None:
        """Mark a stored game as played with help."""
        self.games.write(save._replace(attempt=save.attempt._replace(helped=True)))

    def played_numbers(self, suit_counts: Collection[int]) -> set[int | None]:
        """Return the number of every game that has a record or a save, at any of these suit counts."""
        saved = {save.number for save in self.games.saves() if save.suits in suit_counts}
        return saved.union(*(self.records[suits].numbers() for suits in suit_counts))

    def open_numbers(self) -> set[int | None]:
        """Return the number of every game whose cards have been seen in open play, at any suit count."""
        saved = {save.number for save in self.games.saves() if save.attempt.open}
        return saved.union(*(record_store.open_numbers() for record_store in self.records.values()))

    def was_erased(self, game: Game) -> bool:
        """Return whether another tab has erased this game, so that saving it would bring a result back."""
        attempt = game.attempt
        return bool(
            game.sets_records
            and (attempt.ending or attempt.strict)
            and self.store.get(GAME + attempt.key) is None
            and not self.records[game.start.suits].find(attempt.key)
        )

    def read(self, key: str, parse: Callable[[str], T]) -> T | None:
        """Return a document that a feature stores for itself, or None if there is none that can be read."""
        return self.documents.read(key, parse)

    def overwrite(self, key: str, text: str, parse: Callable[[str], object]) -> None:
        """Store such a document, unless the key holds one from a later release.

        The last tab to write wins.
        """
        if not self.documents.is_locked(key, parse):
            self.store.write(key, text, lambda _before, _theirs, mine: mine)

    def ending_time(self, suits: int) -> int:
        """Return the time to record for an ending: now, or later if the clock was set back, so that streaks
        stay in order.
        """
        return max(self._now(), self.quick_stats(suits).latest + 1)

    def discard_if_unplayed(self, attempt: str) -> None:
        """Remove a game that has no moves.

        A daily game that had help stays, so that it comes back marked. Strict and open games are left to
        `clean_up`.
        """
        if (save := self.games.find(attempt)) and not (
            save.has_own_work
            or save.attempt.strict
            or save.attempt.open
            or (save.attempt.helped and save.attempt.daily)
        ):
            self.games.remove(attempt)

    def unrecorded(self, suits: int, saves: Iterable[Save] | None = None) -> list[Record]:
        """Return the records that the record store may lack: those of games under way, and any that did not
        fit.

        Passing `saves` spares reading them again.
        """
        own = (
            save.record for save in (self.games.saves() if saves is None else saves) if save.suits == suits
        )
        entries = (*version_1.unmoved_records(self.documents).values(), *own)
        return [
            record for record in entries if record and record.suits == suits and record not in self._recorded
        ]

    def all_records(self) -> list[Record]:
        """Return the latest record of every attempt, at every suit count."""
        latest = {
            record.attempt: record
            for suits, record_store in self.records.items()
            for record in (*record_store.records(), *record_store.unknown(self.unrecorded(suits)))
        }
        return list(latest.values())

    def stats(self, suits: int, saves: Iterable[Save] | None = None) -> Stats:
        return self.records[suits].stats(self.unrecorded(suits, saves))

    def quick_stats(self, suits: int) -> Stats:
        """Return stats that are enough for streaks and bests, reading only the last played game and pending
        ones.
        """
        return self.stats(suits, [*islice(self.games.saves(), 1), *self.games.pending()])

    def clean_up(self, *, every_save: bool = False) -> None:
        """Finish any interrupted write, and check the room left. This is slow, so pick a quiet moment."""
        self.store.flush()
        self._recorded.clear()
        saves = list(islice(self.games.saves(), None if every_save else RECHECKED_SAVES))
        for save in saves:
            self._record(save)
        for played_since, save in enumerate(saves):
            if not save.has_own_work and played_since >= KEPT_UNPLAYED.get(save.attempt.kind, len(saves)):
                self.games.remove(save.key)
        ended = next((GAME + save.key for save in saves if save.attempt.ending), None)
        is_unwarned = ended and not self.device.has_shown(Prompt.STORAGE_FULL)
        if (
            ended
            and is_unwarned
            and not self.store.write_all({}, leaving=LOW_ROOM)
            and self.store.can_evict(ended)
        ):
            self.on_low_room()
        for record_store in self.records.values():
            record_store.check()
            record_store.stats()

    def erase_records(self) -> None:
        """Erase every record and replay. Games under way stay."""
        for save in list(self.games.saves()):
            if save.attempt.ending:
                self.games.remove(save.key)
        for key in (*self.store.keys(version_1.PAST), *self.store.keys(version_1.RECORD)):
            self.store.write_now(key, None)
        for record_store in self.records.values():
            record_store.erase()
        self._recorded.clear()
        self.store.flush()

    def _record(self, save: Save) -> None:
        """Bring a save and its record into agreement, whichever of them is behind."""
        if not (record := save.record) or record in self._recorded or self.store.is_pending(GAME + save.key):
            return
        record_store = self.records[save.suits]
        known = record_store.find(save.key)
        if known and known.is_final and not record.supersedes(known):
            if (settled := save.ended_as(known)) != save:
                self.games.write(settled)
            self._recorded.add(settled.record or known)
        elif save.attempt.ending and record_store.add(record):
            self._recorded.add(record)

    def _evictable_replays(self) -> list[Save]:
        """Return the games that have ended, are recorded and have no comments.

        The last played comes first, and then the latest to end.
        """
        saves = list(self.games.saves())
        ends = {
            save.key: save.attempt.ending.when
            for save in saves
            if save.attempt.ending and not save.annotations.of_kind(AnnotationKind.COMMENT)
        }
        spare = [
            save for save in saves if save.key in ends and (not save.record or self._is_recorded(save.record))
        ]
        return sorted(spare, key=lambda save: (save is not saves[0], -ends[save.key]))

    def _is_recorded(self, record: Record) -> bool:
        return record in self._recorded or not self.records[record.suits].unknown([record])

    def _make_room(self) -> bool:
        return any(
            self.store.write_now(key, None) for key in self._evictable_keys() if self.store.can_evict(key)
        )

    def _evictable_keys(self) -> Iterator[str]:
        """Yield the keys that may be removed to make room, the least valuable first.

        No finished game is among them until the player has been warned.
        """
        yield PREVIEW
        yield from (record_store.stats_key for record_store in self.records.values())
        games = [GAME + save.key for save in reversed(self._evictable_replays())]
        games += version_1.past_games(self.documents)
        if self.device.has_shown(Prompt.STORAGE_FULL):
            yield from games
        elif games and self.store.can_evict(games[0]):
            self.on_low_room()
