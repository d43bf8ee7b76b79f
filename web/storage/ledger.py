"""The records of one suit count: a row for each attempt, on the page that its key picks.

Recording an attempt twice changes nothing, so any step may be repeated after an interruption. The tally
is only a cache. It is removed before a page changes, and worked out again whenever it is missing.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from zlib import crc32

from spider import Unreadable
from spider.game.records import Record
from web.storage.cabinet import Cabinet
from web.storage.documents import Format
from web.storage.rows import read_row, write_row
from web.storage.tally import Tally

PAGES = 64  # Part of the format. 50,000 records make pages of 40 KB.
PAGE = Format()

_NUMBER = re.compile(r",([0-9]{1,10}),[a-z],")


def _parse_page(text: str) -> str:
    return PAGE.loads(text).text("rows")


def _by_attempt(rows: str) -> dict[str, str]:
    return {row.partition(",")[0]: row for row in rows.split()}


def _entries(rows: Iterable[str]) -> Iterator[Record]:
    for row in rows:
        with suppress(Unreadable):  # A damaged row stays where it is, and costs no other.
            yield read_row(row)


class Ledger:
    def __init__(self, cabinet: Cabinet, suits: int) -> None:
        self._cabinet, self._store = cabinet, cabinet.store
        self._prefix, self.tally_key = f"records.{suits}.", f"tally.{suits}"

    def entries(self) -> list[Record]:
        return list(_entries(row for page in self._pages() for row in page.split()))

    def find(self, attempt: str) -> Record | None:
        _, found, rest = f" {self._page(self._page_key(attempt))}".partition(f" {attempt},")
        return next(_entries([(found + rest).split(maxsplit=1)[0]]), None) if found else None

    def numbers(self) -> set[int]:
        """The games that have been played."""
        return {int(number) for page in self._pages() for number in _NUMBER.findall(page)}

    def news(self, entries: Iterable[Record]) -> list[Record]:
        """Those that are not recorded, or that supersede what is."""
        return [entry for _, _, fresh in self._merged(entries) for entry in fresh]

    def writes_for(self, entries: Iterable[Record]) -> dict[str, str | None]:
        """What to store, in order, to record them."""
        pages: dict[str, str | None] = {
            key: PAGE.dumps({"rows": " ".join(rows.values())})
            for key, rows, fresh in self._merged(entries)
            if fresh and not self._cabinet.is_locked(key, _parse_page)
        }
        return {self.tally_key: None, **pages} if pages else {}

    def add(self, entry: Record) -> bool:
        """Whether the ledger now knows all that the entry says."""
        known, key = self.find(entry.attempt), self._page_key(entry.attempt)
        if known and not entry.supersedes(known):
            return True
        if self._cabinet.is_locked(key, _parse_page):
            return False
        cached, before = self._cached(), self._page(key)
        if known:
            rows = " ".join((_by_attempt(before) | {entry.attempt: write_row(entry)}).values())
        else:
            rows = f"{before} {write_row(entry)}".lstrip()
        if not (
            self._store.put(self.tally_key, None) and self._store.insist(key, PAGE.dumps({"rows": rows}))
        ):
            return False
        if cached and not known and cached[0].can_add(entry):
            tally, size = cached
            tally.add(entry)
            self._store.put(self.tally_key, tally.dumps(size + len(rows) - len(before)))
        return True

    def tally(self, unfiled: Iterable[Record] = ()) -> Tally:
        """With entries that may not be here yet, such as those of games under way."""
        if not (cached := self._cached()):
            cached = Tally(self.entries()), self._size()
            self._store.put(self.tally_key, cached[0].dumps(cached[1]))
        tally, news = cached[0], sorted(self.news(unfiled), key=lambda entry: entry.when)
        if any(self.find(entry.attempt) or not tally.can_add(entry) for entry in news):
            return Tally({entry.attempt: entry for entry in (*self.entries(), *news)}.values())
        for entry in news:
            tally.add(entry)
        return tally

    def check(self) -> None:
        """Drops a tally that the pages have outrun, as when two tabs wrote in the same instant."""
        if (cached := self._cached()) and cached[1] != self._size():
            self._store.put(self.tally_key, None)

    def erase(self) -> None:
        for key in (self.tally_key, *self._store.keys(self._prefix)):
            self._store.put(key, None)

    def _merged(self, entries: Iterable[Record]) -> Iterator[tuple[str, dict[str, str], list[Record]]]:
        """Each page concerned: its key, its rows with these entries, and those that were news."""
        by_page = defaultdict(list)
        for entry in entries:
            by_page[self._page_key(entry.attempt)].append(entry)
        for key, arrivals in by_page.items():
            rows, fresh = _by_attempt(self._page(key)), {}
            for entry in arrivals:
                known = next(_entries([rows[entry.attempt]]), None) if entry.attempt in rows else None
                if not known or entry.supersedes(known):
                    rows[entry.attempt], fresh[entry.attempt] = write_row(entry), entry
            yield key, rows, list(fresh.values())

    def _cached(self) -> tuple[Tally, int] | None:
        return Tally.loads(self._store.get(self.tally_key) or "")

    def _page_key(self, attempt: str) -> str:
        return f"{self._prefix}{crc32(attempt.encode()) % PAGES}"

    def _page(self, key: str) -> str:
        return self._cabinet.read(key, _parse_page) or ""

    def _pages(self) -> Iterator[str]:
        return map(self._page, self._store.keys(self._prefix))

    def _size(self) -> int:
        return sum(map(len, self._pages()))
