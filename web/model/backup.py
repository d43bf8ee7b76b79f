"""Export to a file, and import what is new or newer."""

import json
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from spider import Unreadable
from spider.records import Entry, Outcome
from web.model.documents import VERSION, Document, dumps
from web.model.library import DAMAGED, GAME, PAST, Library
from web.model.saves import Save, read_entry, read_save
from web.words import problems

MAX_IMPORT_BYTES = 20_000_000  # about 100,000 games

_FORMAT = "spider-solitaire"
T = TypeVar("T")


class Backup(NamedTuple):
    records: list[Entry]
    games: list[Save]
    past: list[Save]


def export(library: Library) -> str:
    backup = Backup(library.entries(), library.saves(), library.saves(PAST))
    lists = {
        name: [{"version": VERSION, **item._asdict()} for item in items]
        for name, items in backup._asdict().items()
    }
    damaged = {key: library.store.get(key) for key in library.store.keys(DAMAGED)}
    return dumps(format=_FORMAT, **lists, damaged=damaged)


def check_size(size: int) -> None:
    if size > MAX_IMPORT_BYTES:
        raise Unreadable(problems.IMPORT_TOO_LARGE.format(megabytes=MAX_IMPORT_BYTES // 10**6))


def read_backup(data: bytes) -> Backup:
    """Checks the whole file, down to replaying its games, before anything is stored."""
    check_size(len(data))
    document = Document.parse(data.decode(json.detect_encoding(data), errors="replace"))
    if "format" not in document or document.text("format") != _FORMAT:
        raise Unreadable(problems.NOT_OUR_DATA)
    return Backup(
        _each(document, "records", read_entry),
        _each(document, "games", _replayed_save),
        _each(document, "past", _replayed_save),
    )


def _replayed_save(document: Document) -> Save:
    save = read_save(document)
    save.restore()
    return save


def _each(document: Document, name: str, reader: Callable[[Document], T]) -> list[T]:
    values = []
    for count, item in enumerate(document.items(name), 1):
        try:
            values.append(reader(Document(item)))
        except Unreadable as error:
            raise Unreadable(problems.BAD_ITEM.format(count=count, name=name, cause=error)) from None
    return values


def merge(library: Library, backup: Backup) -> tuple[int, int]:
    """Stores what is new or newer, and counts the records and the current games that were."""
    records = sum(library.record(entry) for entry in backup.records)
    for save in backup.past:
        _put_if_newer(library, save, PAST)
    unfinished = [save for save in backup.games if save.under_way and not _has_ended(library, save)]
    return records, sum(_put_if_newer(library, save, GAME) for save in unfinished)


def _has_ended(library: Library, save: Save) -> bool:
    entry = library.entry_of(save.attempt)
    return entry is not None and entry.outcome is not Outcome.PLAYING and entry.when >= save.changed


def _put_if_newer(library: Library, save: Save, shelf: str) -> bool:
    known = library.save_of(save.attempt, shelf)
    if known and (known.changed >= save.changed or known.moves.startswith(save.moves + ",")):
        return False
    library.put(save, shelf)
    return True
