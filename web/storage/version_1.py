"""This module migrates the `record.` and `past.` keys of storage version 1.

An old key is removed only once its content is in the new place, and every step can be repeated. So the work
may be cut short at any write, and continues at the next start.
"""

from collections.abc import Mapping

from spider import Unreadable, parse_suits
from spider.game.records import Outcome, Record
from spider.numbering import MAX_NUMBER
from spider.position import RUNS_TO_WIN
from web.storage.document_cache import DocumentCache
from web.storage.documents import Document, Format
from web.storage.game_store import GameStore
from web.storage.record_store import RecordStore
from web.storage.saves import Save, read_daily, read_key

RECORD, PAST = "record.", "past."
OLD_RECORD = Format()
_OUTCOMES = [outcome.value for outcome in Outcome]


def read_record(document: Document) -> Record:
    outcome = Outcome(document.choice("outcome", _OUTCOMES))
    identity = (
        read_key(document),
        parse_suits(str(document.integer("suits"))),
        document.integer("number", 1, MAX_NUMBER),
    )
    when, seconds, moves, par = map(document.integer, ("when", "seconds", "moves", "par"))
    runs = RUNS_TO_WIN if outcome.is_win else None
    return Record(*identity, outcome, when, seconds, moves, par, read_daily(document), runs=runs)


def as_ended(past: Save) -> Save:
    """Mark a past game as given up. Version 1 said that only through the key that it was stored under."""
    game = past.restore()
    game.give_up(past.opened)
    return past._replace(attempt=game.attempt)


def unmoved_records(documents: DocumentCache) -> dict[str, Record]:
    """Return the records that have not been migrated yet, by key. They count in the meantime."""
    found = {
        key: documents.read(key, lambda text: read_record(OLD_RECORD.loads(text)))
        for key in documents.store.keys(RECORD)
    }
    return {key: record for key, record in found.items() if record}


def past_games(documents: DocumentCache) -> list[str]:
    """Return the keys of the past games that have not been migrated yet, the oldest first."""
    saves = {key: documents.read(key, Save.parse) for key in documents.store.keys(PAST)}
    return [key for _, key in sorted((save.opened, key) for key, save in saves.items() if save)]


def migrate(documents: DocumentCache, records: Mapping[int, RecordStore], games: GameStore) -> bool:
    """Migrate what there is, and return whether there was anything.

    Records go first, since that frees room.
    """
    old_records, past_keys = unmoved_records(documents), past_games(documents)
    for suits, record_store in records.items():
        own = [(key, record) for key, record in old_records.items() if record.suits == suits]
        _move_records(documents, record_store, games, own)
    for key in past_keys:
        _move_past_game(documents, games, key)
    return bool(old_records or past_keys)


def _move_records(
    documents: DocumentCache, record_store: RecordStore, games: GameStore, waiting: list[tuple[str, Record]]
) -> None:
    """Move records in growing batches, since storage may be full and each batch frees more room than it
    takes.
    """
    size = len(waiting)
    while waiting and size:
        batch = dict(waiting[:size])
        # A game under way speaks for itself.
        wanted = [e for e in batch.values() if e.outcome is not Outcome.PLAYING or not games.find(e.attempt)]
        if documents.store.write_all(record_store.writes_for(wanted)) and not record_store.unknown(wanted):
            for key in batch:
                documents.store.write_now(key, None)
                documents.forget(key)
            waiting, size = waiting[size:], size * 3
        elif size > 1 or not documents.store.make_room():
            size //= 8 if size >= 8 else 2


def _move_past_game(documents: DocumentCache, games: GameStore, key: str) -> None:
    if not (past := documents.read(key, Save.parse)):
        return
    current = games.find(past.key)
    try:
        past = past if past.attempt.ending else as_ended(past)
        save = current.merged(past) if current and games.restore(current) else past
    except Unreadable as error:
        documents.reject(key, error)
        return
    if games.write(save):
        documents.store.write_now(key, None)
