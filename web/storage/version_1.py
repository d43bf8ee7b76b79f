"""Moves what format version 1 stored under `record.` and `past.` keys into the ledgers and onto the shelf.

An old key is removed only once what it held is in its new place, and every step can be repeated. So the
work may be cut short at any write, and goes on at the next start.
"""

from collections.abc import Mapping

from spider import Unreadable, parse_suits
from spider.game.records import Outcome, Record
from spider.numbering import MAX_NUMBER
from spider.position import RUNS_TO_WIN
from web.storage.cabinet import Cabinet
from web.storage.documents import Document, Format
from web.storage.ledger import Ledger
from web.storage.saves import Save, read_daily, read_key
from web.storage.shelf import Shelf

RECORD, PAST = "record.", "past."
OLD_RECORD = Format()
_OUTCOMES = [outcome.value for outcome in Outcome]


def read_record(document: Document) -> Record:
    outcome = Outcome(document.choice("outcome", _OUTCOMES))
    identity = (
        read_key(document),
        parse_suits(str(document.whole("suits"))),
        document.whole("number", 1, MAX_NUMBER),
    )
    when, seconds, moves, par = map(document.whole, ("when", "seconds", "moves", "par"))
    runs = RUNS_TO_WIN if outcome.is_win else None
    return Record(*identity, outcome, when, seconds, moves, par, read_daily(document), runs=runs)


def as_ended(past: Save) -> Save:
    """A past game that was not won was given up, which only the place where it was kept said."""
    game = past.restore()
    game.give_up(past.opened)
    return past._replace(attempt=game.attempt)


def records(cabinet: Cabinet) -> dict[str, Record]:
    """Those that have not been moved yet, by key. They count meanwhile."""
    found = {
        key: cabinet.read(key, lambda text: read_record(OLD_RECORD.loads(text)))
        for key in cabinet.store.keys(RECORD)
    }
    return {key: entry for key, entry in found.items() if entry}


def past_games(cabinet: Cabinet) -> list[str]:
    """The keys of those that have not been moved yet, oldest first."""
    saves = {key: cabinet.read(key, Save.parse) for key in cabinet.store.keys(PAST)}
    return [key for _, key in sorted((save.opened, key) for key, save in saves.items() if save)]


def migrate(cabinet: Cabinet, ledgers: Mapping[int, Ledger], shelf: Shelf) -> bool:
    """Whether there was anything to move. Records go first, since that frees room."""
    old_records, past_keys = records(cabinet), past_games(cabinet)
    for suits, ledger in ledgers.items():
        own = [(key, entry) for key, entry in old_records.items() if entry.suits == suits]
        _move_records(cabinet, ledger, shelf, own)
    for key in past_keys:
        _move_past_game(cabinet, shelf, key)
    return bool(old_records or past_keys)


def _move_records(cabinet: Cabinet, ledger: Ledger, shelf: Shelf, waiting: list[tuple[str, Record]]) -> None:
    """Storage may be full. Each batch frees four times the room that it takes, so the next can be larger."""
    size = len(waiting)
    while waiting and size:
        batch = dict(waiting[:size])
        # A game under way speaks for itself.
        wanted = [e for e in batch.values() if e.outcome is not Outcome.PLAYING or not shelf.find(e.attempt)]
        if cabinet.store.put_all(ledger.writes_for(wanted)) and not ledger.news(wanted):
            for key in batch:
                cabinet.store.put(key, None)
                cabinet.forget(key)
            waiting, size = waiting[size:], size * 3
        elif size > 1 or not cabinet.store.make_room():
            size //= 8 if size >= 8 else 2


def _move_past_game(cabinet: Cabinet, shelf: Shelf, key: str) -> None:
    if not (past := cabinet.read(key, Save.parse)):
        return
    current = shelf.find(past.key)
    try:
        past = past if past.attempt.ending else as_ended(past)
        save = current.joined(past) if current and shelf.restore(current) else past
    except Unreadable as error:
        cabinet.reject(key, error)
        return
    if shelf.put(save):
        cabinet.store.put(key, None)
