"""This module stores the records of one suit count, as rows on pages that the attempts' keys choose.

Recording an attempt twice changes nothing, so any step may be repeated after an interruption. The stats are
only a cache: they are removed before a page changes, and worked out again whenever they are missing.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from zlib import crc32

from spider import Unreadable
from spider.game.records import Kind, Outcome, Record
from web.storage.document_cache import DocumentCache
from web.storage.documents import Format
from web.storage.rows import read_row, write_row
from web.storage.stats import Stats, ending_order

PAGES = 64  # Part of the format. 50,000 records make pages of 40 KB.
PAGE = Format()

_NUMBER = re.compile(r",([0-9]{1,10}),[a-z],")
_OPEN_NUMBER = re.compile(r",([0-9]{1,10}),[a-z],[^ ]*,o,")


def _parse_page(text: str) -> str:
    return PAGE.loads(text).text("rows")


def _by_attempt(rows: str) -> dict[str, str]:
    return {row.partition(",")[0]: row for row in rows.split()}


def _parse_rows(rows: Iterable[str]) -> Iterator[Record]:
    for row in rows:
        with suppress(Unreadable):  # A damaged row stays where it is, and costs no other.
            yield read_row(row)


def _is_abandoned_again(new: Record, old: Record) -> bool:
    """Return whether a game that was replaced by a new one was played on in another tab and abandoned."""
    is_later = old.kind is not Kind.STRICT and new.when > old.when
    return is_later and new.outcome is old.outcome is Outcome.ABANDONED


class RecordStore:
    """A record store has at most one record for each attempt."""

    def __init__(self, documents: DocumentCache, suits: int) -> None:
        self._documents, self._store = documents, documents.store
        self._prefix, self.stats_key = f"records.{suits}.", f"tally.{suits}"

    def records(self) -> list[Record]:
        return list(_parse_rows(row for page in self._pages() for row in page.split()))

    def find(self, attempt: str) -> Record | None:
        _, found, rest = f" {self._page(self._page_key(attempt))}".partition(f" {attempt},")
        return next(_parse_rows([(found + rest).split(maxsplit=1)[0]]), None) if found else None

    def numbers(self) -> set[int]:
        """Return the number of each game that has a record."""
        return {int(number) for page in self._pages() for number in _NUMBER.findall(page)}

    def open_numbers(self) -> set[int]:
        """Return the number of each open game that has a record."""
        pages = (page for page in self._pages() if ",o," in page)
        return {int(number) for page in pages for number in _OPEN_NUMBER.findall(page)}

    def unknown(self, records: Iterable[Record]) -> list[Record]:
        """Return those records that are not stored yet, or that supersede a stored one."""
        return [record for _, _, fresh in self._merged_pages(records) for record in fresh]

    def writes_for(self, records: Iterable[Record]) -> dict[str, str | None]:
        """Return the writes, in order, that would store these records."""
        pages: dict[str, str | None] = {
            key: PAGE.dumps({"rows": " ".join(rows.values())})
            for key, rows, fresh in self._merged_pages(records)
            if fresh and not self._documents.is_locked(key, _parse_page)
        }
        return {self.stats_key: None, **pages} if pages else {}

    def add(self, record: Record) -> bool:
        """Store the record of a saved game, and return whether the store now knows all that it says."""
        known, key = self.find(record.attempt), self._page_key(record.attempt)
        if known and not (record.supersedes(known) or _is_abandoned_again(record, known)):
            return True
        if self._documents.is_locked(key, _parse_page):
            return False
        cached, before = self._cached(), self._page(key)
        if known:
            rows = " ".join((_by_attempt(before) | {record.attempt: write_row(record)}).values())
        else:
            rows = f"{before} {write_row(record)}".lstrip()
        if not (
            self._store.write_now(self.stats_key, None)
            and self._store.write_making_room(key, PAGE.dumps({"rows": rows}))
        ):
            return False
        if cached and not known and cached[0].can_add(record):
            stats, size = cached
            stats.add(record)
            self._store.write_now(self.stats_key, stats.dumps(size + len(rows) - len(before)))
        return True

    def stats(self, unrecorded: Iterable[Record] = ()) -> Stats:
        """Return the stats of the stored records together with these, such as those of games under way."""
        if not (cached := self._cached()):
            cached = Stats(self.records()), self._size()
            self._store.write_now(self.stats_key, cached[0].dumps(cached[1]))
        stats, unknown = cached[0], sorted(self.unknown(unrecorded), key=ending_order)
        if any(self.find(record.attempt) or not stats.can_add(record) for record in unknown):
            return Stats({record.attempt: record for record in (*self.records(), *unknown)}.values())
        for record in unknown:
            stats.add(record)
        return stats

    def check(self) -> None:
        """Drop the cached stats if the pages have changed without them, as when two tabs wrote in the same
        instant.
        """
        if (cached := self._cached()) and cached[1] != self._size():
            self._store.write_now(self.stats_key, None)

    def erase(self) -> None:
        for key in (self.stats_key, *self._store.keys(self._prefix)):
            self._store.write_now(key, None)

    def _merged_pages(self, records: Iterable[Record]) -> Iterator[tuple[str, dict[str, str], list[Record]]]:
        """Yield each page that these records belong on: its key, its merged rows, and the records that were
        new.
        """
        by_page = defaultdict(list)
        for record in records:
            by_page[self._page_key(record.attempt)].append(record)
        for key, incoming in by_page.items():
            rows, fresh = _by_attempt(self._page(key)), {}
            for record in incoming:
                known = next(_parse_rows([rows[record.attempt]]), None) if record.attempt in rows else None
                if not known or record.supersedes(known):
                    rows[record.attempt], fresh[record.attempt] = write_row(record), record
            yield key, rows, list(fresh.values())

    def _cached(self) -> tuple[Stats, int] | None:
        return Stats.loads(self._store.get(self.stats_key) or "")

    def _page_key(self, attempt: str) -> str:
        return f"{self._prefix}{crc32(attempt.encode()) % PAGES}"

    def _page(self, key: str) -> str:
        return self._documents.read(key, _parse_page) or ""

    def _pages(self) -> Iterator[str]:
        return map(self._page, self._store.keys(self._prefix))

    def _size(self) -> int:
        return sum(map(len, self._pages()))
