"""Everything that the player keeps: games, records and settings.

A game's own save says how it ended, and is the first to be written. Its row in the ledger follows, then
or at any later time, and only after that may the save give way. So no interruption loses a win or its replay.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from spider import Unreadable
from spider.cards import SUIT_COUNTS
from spider.game.game import Game
from spider.game.records import Record
from web.storage import version_1
from web.storage.cabinet import Cabinet
from web.storage.choices import Choices
from web.storage.device import Device
from web.storage.ledger import Ledger
from web.storage.saves import Save
from web.storage.shelf import GAME, Shelf
from web.storage.store import Backend, Store
from web.storage.tally import Tally

REPLAYS_KEPT = 100
PREVIEW = "preview"


class Library:
    def __init__(
        self,
        backend: Backend,
        now: Callable[[], int],
        on_saving: Callable[[bool], None],
        on_unreadable: Callable[[Unreadable], None],
    ) -> None:
        self._now = now
        self.store = Store(backend, on_saving)
        self.store.make_room = self._make_room
        self.cabinet = Cabinet(self.store, now, on_unreadable)
        self.choices = Choices(self.cabinet)
        self.device = Device(self.cabinet)
        self.shelf = Shelf(self.cabinet, self.device, now)
        self.ledgers = {suits: Ledger(self.cabinet, suits) for suits in SUIT_COUNTS}
        self._filed: set[Record] = set()
        if version_1.migrate(self.cabinet, self.ledgers, self.shelf):
            self.tidy()

    def keep(self, game: Game, *, quietly: bool = False) -> None:
        save = self.shelf.keep(game, quietly=quietly)
        if save.attempt.ending and not quietly:
            self._file(save)

    def give_up(self, attempt: str) -> None:
        if (save := self.shelf.find(attempt)) and (game := self.shelf.restore(save)):
            game.give_up(self.ending_time(save.suits))
            self.shelf.put(save := save._replace(attempt=game.attempt))
            self._file(save)

    def ending_time(self, suits: int) -> int:
        """Now, unless the clock has been set back: streaks need the endings in their true order."""
        return max(self._now(), self.quick_tally(suits).latest + 1)

    def discard_if_unplayed(self, attempt: str) -> None:
        """A daily game that the coach has seen stays, so that it comes back marked."""
        if (save := self.shelf.find(attempt)) and not (
            save.attempt.played or (save.attempt.helped and save.attempt.daily)
        ):
            self.shelf.remove(attempt)

    def unfiled(self, suits: int, saves: Iterable[Save] | None = None) -> list[Record]:
        """The entries that the ledger may lack: those of games under way, and any that it had no room for.

        `saves` spares reading the shelf again.
        """
        own = (save.entry for save in (self.shelf.saves() if saves is None else saves) if save.suits == suits)
        entries = (*version_1.records(self.cabinet).values(), *own)
        return [entry for entry in entries if entry and entry.suits == suits and entry not in self._filed]

    def tally(self, suits: int, saves: Iterable[Save] | None = None) -> Tally:
        return self.ledgers[suits].tally(self.unfiled(suits, saves))

    def quick_tally(self, suits: int) -> Tally:
        """Enough for streaks and bests. It reads only the game last played, and any not in storage."""
        return self.tally(suits, [*islice(self.shelf.saves(), 1), *self.shelf.held()])

    def tidy(self) -> None:
        """For a quiet moment. Finishes what was interrupted, and lets the oldest replays go."""
        self.store.flush()
        self._filed.clear()
        for save in list(self.shelf.saves()):
            self._file(save)
        for save in self._spare_replays()[REPLAYS_KEPT:]:
            self.shelf.remove(save.key)
        for ledger in self.ledgers.values():
            ledger.check()
            ledger.tally()

    def erase_records(self) -> None:
        """And the replays with them. Games under way stay."""
        for save in list(self.shelf.saves()):
            if save.attempt.ending:
                self.shelf.remove(save.key)
        for key in (*self.store.keys(version_1.PAST), *self.store.keys(version_1.RECORD)):
            self.store.put(key, None)
        for ledger in self.ledgers.values():
            ledger.erase()
        self._filed.clear()
        self.store.flush()

    def _file(self, save: Save) -> None:
        """Brings a save and its record into agreement, whichever of them is behind."""
        if not (entry := save.entry) or entry in self._filed or self.store.is_held(GAME + save.key):
            return
        ledger = self.ledgers[save.suits]
        known = ledger.find(save.key)
        if known and known.outcome.is_win and not entry.supersedes(known):
            if (settled := save.ended_as(known)) != save:
                self.shelf.put(settled)
            self._filed.add(settled.entry or known)
        elif save.attempt.ending and ledger.add(entry):
            self._filed.add(entry)

    def _spare_replays(self) -> list[Save]:
        """The games that have ended and are recorded: the one last played, and then the latest to end."""
        saves = list(self.shelf.saves())
        ends = {save.key: save.attempt.ending.when for save in saves if save.attempt.ending}
        spare = [
            save for save in saves if save.key in ends and (not save.entry or self._is_recorded(save.entry))
        ]
        return sorted(spare, key=lambda save: (save is not saves[0], -ends[save.key]))

    def _is_recorded(self, entry: Record) -> bool:
        return entry in self._filed or not self.ledgers[entry.suits].news([entry])

    def _make_room(self) -> bool:
        return any(map(self.store.evict, self._dispensable()))

    def _dispensable(self) -> Iterator[str]:
        """Keys, in the order in which they give way."""
        yield PREVIEW
        yield from (GAME + save.key for save in reversed(self._spare_replays()))
        yield from (ledger.tally_key for ledger in self.ledgers.values())
        yield from version_1.past_games(self.cabinet)
