"""This module exports a player's data to a file, and imports one without losing anything on the device."""

import json
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from spider import Unreadable
from spider.game.findings import Findings
from spider.game.records import Outcome, Record
from web.formats.errors import DataProblem
from web.storage import version_1
from web.storage.document_cache import DAMAGED
from web.storage.documents import Document, Fields, Format, parse_json
from web.storage.game_merger import GameMerger
from web.storage.game_store import GAME
from web.storage.player_data import PlayerData
from web.storage.progress import Entry, ProgressStore, read_entry
from web.storage.rows import read_row, write_row
from web.storage.saved_findings import write_findings
from web.storage.saves import SAVE, Save
from web.storage.settings_store import SETTINGS

MAX_IMPORT_BYTES = 20_000_000
ROOM_TO_PLAY = 50_000  # characters that an import must leave free

_NAME = "spider-solitaire"
T = TypeVar("T")


class Backup(NamedTuple):
    """A backup is the checked content of an export file."""

    records: list[Record]
    games: list[Save]
    settings: Fields
    progress: list[Entry]


class Imported(NamedTuple):
    """These counts say how much of an import was new."""

    records: int
    games: int  # under way
    replays: int
    settings: bool
    progress: int  # entries


def _from_version_1(old: Document) -> Fields:
    """Upgrade version 1, which had records as objects, a separate list of past games, and no settings."""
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
    return {"records": list(map(write_row, records)), "games": games, "settings": SETTINGS.with_version({})}


def _unchanged(old: Document) -> Fields:
    """Upgrade version 2 or 3. They differ from today's only in their games, records and settings."""
    return old.fields


EXPORT = Format((_from_version_1, _unchanged, _unchanged))


def export(data: PlayerData) -> str:
    return EXPORT.dumps(
        {
            "format": _NAME,
            "settings": SETTINGS.with_version(data.settings.fields()),
            "records": list(map(write_row, data.all_records())),
            "games": [save.fields() for save in data.games.saves() if save.has_own_work],
            "progress": list(map(str, ProgressStore(data.documents).entries())),
            "damaged": {key: data.store.get(key) for key in data.store.keys(DAMAGED)},
        }
    )


def check_size(size: int) -> None:
    if size > MAX_IMPORT_BYTES:
        raise Unreadable(DataProblem.FILE_TOO_LARGE, megabytes=MAX_IMPORT_BYTES // 10**6)


def read_backup(data: bytes) -> Backup:
    """Read and check a whole export file, replaying each of its games. Nothing is stored yet."""
    check_size(len(data))
    value = parse_json(data.decode(json.detect_encoding(data), errors="replace"))
    if Document(value).fields.get("format") != _NAME:
        raise Unreadable(DataProblem.NOT_OUR_DATA)
    document = EXPORT.upgraded(value)
    return Backup(
        _each(document, "records", DataProblem.BAD_RECORD, read_row),
        _each(document, "games", DataProblem.BAD_GAME, _replayed_save),
        SETTINGS.upgraded(document.fields.get("settings")).fields,
        _each(document, "progress", DataProblem.BAD_PROGRESS, read_entry)
        if "progress" in document.fields
        else [],
    )


def _replayed_save(item: object) -> Save:
    save = Save.read(SAVE.upgraded(item))
    game = save.restore()
    # A file can claim anything. Its wins are replayed now, and its losses must be proven here again.
    findings = Findings(game.tree, lambda: game.proof)
    findings.merge(game.findings.saved.without_losses())
    return save._replace(findings=write_findings(findings.saved))


def _each(document: Document, name: str, flaw: DataProblem, reader: Callable[[object], T]) -> list[T]:
    """Read each item of a list, and name the item by its number if it cannot be read."""
    values = []
    for count, item in enumerate(document.items(name), 1):
        try:
            values.append(reader(item))
        except Unreadable as error:
            raise Unreadable(flaw, count=count, cause=error) from None
    return values


def merge(data: PlayerData, backup: Backup) -> Imported:
    """Store all that is new in the backup, or store nothing and raise `Unreadable` if it does not fit."""
    data.clean_up(every_save=True)
    games = _games_to_store(data, backup)
    writes: dict[str, str | None] = {GAME + save.key: str(save) for save in games}
    stored = {save.key for save in (*backup.games, *data.games.saves())}
    records = 0
    for suits, record_store in data.records.items():
        own = (record for record in backup.records if record.suits == suits)
        # A game under way speaks for itself.
        unknown = record_store.unknown(
            e for e in own if e.outcome is not Outcome.PLAYING or e.attempt not in stored
        )
        writes |= record_store.writes_for(unknown)
        records += len(unknown)
    progress_store = ProgressStore(data.documents)
    progress = progress_store.unknown(backup.progress)
    writes |= progress_store.writes_for(progress)
    settings = data.settings.writes_for(backup.settings)
    if (writes or settings) and not data.store.write_all(writes | settings, leaving=ROOM_TO_PLAY):
        raise Unreadable(DataProblem.NO_ROOM)
    data.clean_up(every_save=True)
    arrived = [save.attempt for save in filter(None, (data.games.find(save.key) for save in games))]
    under_way = sum(not attempt.ending for attempt in arrived)
    return Imported(records, under_way, len(arrived) - under_way, bool(settings), len(progress))


def _games_to_store(data: PlayerData, backup: Backup) -> list[Save]:
    """Return the games that the backup adds to, as they should be stored."""
    merger = GameMerger(data)
    for count, save in enumerate(backup.games, 1):
        try:
            merger.add(save)
        except Unreadable as error:
            raise Unreadable(DataProblem.BAD_GAME, count=count, cause=error) from None
    return list(merger.changed.values())
