"""Export to a file, and import one without losing anything that is here."""

import json
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from spider import Unreadable
from spider.game.records import Outcome, Record
from web.model.flaws import DataProblem
from web.storage import version_1
from web.storage.cabinet import DAMAGED
from web.storage.choices import SETTINGS
from web.storage.documents import Document, Fields, Format, parse_json
from web.storage.library import Library
from web.storage.rows import read_row, write_row
from web.storage.saves import SAVE, Save
from web.storage.shelf import GAME

MAX_IMPORT_BYTES = 20_000_000
ROOM_TO_PLAY = 50_000  # characters that an import must leave free

_NAME = "spider-solitaire"
_PROBE = "probe"
T = TypeVar("T")


class Backup(NamedTuple):
    records: list[Record]
    games: list[Save]
    settings: Fields


class Imported(NamedTuple):
    """How much was new."""

    records: int
    games: int  # under way
    replays: int
    settings: bool


def _from_version_1(old: Document) -> Fields:
    """Its records were objects, its past games a list apart, and it had no settings."""
    records = _each(
        old,
        "records",
        DataProblem.BAD_RECORD,
        lambda item: version_1.read_record(version_1.OLD_RECORD.upgraded(item)),
    )
    past = _each(
        old, "past", DataProblem.BAD_GAME, lambda item: version_1.as_ended(Save.read(SAVE.upgraded(item)))
    )
    games = [*old.items("games"), *(save.fields() for save in past)]
    return {"records": list(map(write_row, records)), "games": games, "settings": SETTINGS.stamped({})}


EXPORT = Format((_from_version_1,))


def export(library: Library) -> str:
    rows = {
        entry.attempt: write_row(entry)
        for suits, ledger in library.ledgers.items()
        for entry in (*ledger.entries(), *ledger.news(library.unfiled(suits)))
    }
    return EXPORT.dumps(
        {
            "format": _NAME,
            "settings": SETTINGS.stamped(library.choices.fields()),
            "records": list(rows.values()),
            "games": [save.fields() for save in library.shelf.saves() if save.attempt.played],
            "damaged": {key: library.store.get(key) for key in library.store.keys(DAMAGED)},
        }
    )


def check_size(size: int) -> None:
    if size > MAX_IMPORT_BYTES:
        raise Unreadable(DataProblem.FILE_TOO_LARGE, megabytes=MAX_IMPORT_BYTES // 10**6)


def read_backup(data: bytes) -> Backup:
    """Checks the whole file, down to replaying its games, before anything is stored."""
    check_size(len(data))
    value = parse_json(data.decode(json.detect_encoding(data), errors="replace"))
    if Document(value).fields.get("format") != _NAME:
        raise Unreadable(DataProblem.NOT_OUR_DATA)
    document = EXPORT.upgraded(value)
    return Backup(
        _each(document, "records", DataProblem.BAD_RECORD, read_row),
        _each(document, "games", DataProblem.BAD_GAME, _replayed_save),
        SETTINGS.upgraded(document.fields.get("settings")).fields,
    )


def _replayed_save(item: object) -> Save:
    save = Save.read(SAVE.upgraded(item))
    save.restore()
    return save


def _each(document: Document, name: str, flaw: DataProblem, reader: Callable[[object], T]) -> list[T]:
    values = []
    for count, item in enumerate(document.items(name), 1):
        try:
            values.append(reader(item))
        except Unreadable as error:
            raise Unreadable(flaw, count=count, cause=error) from None
    return values


def merge(library: Library, backup: Backup) -> Imported:
    """All or nothing. Raises `Unreadable` if it does not fit."""
    library.tidy()
    games = _games_with_news(library, backup)
    writes: dict[str, str | None] = {GAME + save.key: str(save) for save in games}
    kept = {save.key for save in (*games, *library.shelf.saves())}
    records = 0
    for suits, ledger in library.ledgers.items():
        own = (entry for entry in backup.records if entry.suits == suits)
        # A game under way speaks for itself.
        news = ledger.news(e for e in own if e.outcome is not Outcome.PLAYING or e.attempt not in kept)
        writes |= ledger.writes_for(news)
        records += len(news)
    settings = library.choices.writes_for(backup.settings)
    if writes or settings:
        fits = library.store.put_all({**writes, **settings, _PROBE: " " * ROOM_TO_PLAY})
        library.store.put(_PROBE, None)
        if not fits:
            raise Unreadable(DataProblem.NO_ROOM)
    library.tidy()
    arrived = [save.attempt for save in filter(None, (library.shelf.find(save.key) for save in games))]
    under_way = sum(attempt.under_way for attempt in arrived)
    return Imported(records, under_way, len(arrived) - under_way, bool(settings))


def _games_with_news(library: Library, backup: Backup) -> list[Save]:
    """Each as it should be stored, with every line of both copies."""
    games: dict[str, Save] = {}
    for count, save in enumerate(backup.games, 1):
        if not save.attempt.played or library.cabinet.is_locked(GAME + save.key, Save.parse):
            continue
        here = games.get(save.key) or library.shelf.find(save.key)
        if here and library.shelf.restore(here):
            try:
                joined = here.joined(save)
            except Unreadable as error:
                raise Unreadable(DataProblem.BAD_GAME, count=count, cause=error) from None
            if joined.fields() != here.fields():
                games[save.key] = joined
        else:
            # Its replay may have given way here, since it ended.
            record = library.ledgers[save.suits].find(save.key)
            is_over = record and record.outcome is Outcome.ABANDONED and record.when >= save.opened
            games[save.key] = save.ended_as(record) if record and is_over and save.attempt.under_way else save
    return list(games.values())
