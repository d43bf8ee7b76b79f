"""These tests export and import a player's data."""

import json

import pytest

from spider import Unreadable
from tests.helpers import contents, mutations
from tools.testing.memory_storage import MemoryStorage
from web.i18n.problems import cause
from web.storage import backup

NOTHING = (0, 0, 0, False, 0)


def exported(data):
    return backup.export(data).encode()


def test_an_export_imports_whole_and_a_second_import_changes_nothing(stocked, new_data):
    data = new_data(elsewhere := MemoryStorage())
    assert backup.merge(data, backup.read_backup(exported(stocked))) == (2, 1, 2, True, 0)
    assert contents(data) == contents(stocked)
    once = dict(elsewhere.items)
    assert backup.merge(data, backup.read_backup(exported(stocked))) == NOTHING
    assert elsewhere.items == once


def test_an_old_export_takes_nothing_back(stocked):
    old = backup.read_backup(exported(stocked))
    game = stocked.games.open(next(stocked.games.saves()))
    game.play(game.proof[9], when=1)
    stocked.save(game)
    assert backup.merge(stocked, old) == NOTHING
    stocked.give_up(game.attempt.key)
    assert backup.merge(stocked, old) == NOTHING
    stocked.games.remove(game.attempt.key)
    assert backup.merge(stocked, old).games == 0


def test_an_import_cut_short_at_any_write_can_be_repeated(stocked, new_data):
    for writes in range(12):
        storage, arriving = MemoryStorage(), backup.read_backup(exported(stocked))
        storage.writes_left = writes
        try:
            backup.merge(new_data(storage), arriving)
        except Unreadable as error:
            assert "does not fit" in cause(error)
        data = new_data(MemoryStorage(storage.items))
        backup.merge(data, arriving)
        assert contents(data) == contents(stocked)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_that_an_editor_saved_again_imports(stocked, encoding):
    resaved = json.dumps(json.loads(exported(stocked)), indent=2).replace("\n", "\r\n").encode(encoding)
    assert backup.read_backup(resaved) == backup.read_backup(exported(stocked))


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"", "not JSON"),
        (b'{"version":1}', "not this game"),
        (b"[" * 100_000, "not this game"),
        (b'{"version":99,"format":"spider-solitaire"}', "newer version"),
        (
            b'{"version":1,"format":"spider-solitaire","records":[{"version":1}]}',
            "Record 1 is damaged. “outcome”",
        ),
        (b" " * (backup.MAX_IMPORT_BYTES + 1), "over 20 MB"),
    ],
    ids=range(6),
)
def test_a_bad_import_names_its_cause(data, named):
    with pytest.raises(Unreadable) as refusal:
        backup.read_backup(data)
    assert named in cause(refusal.value)


def test_fuzzed_imports_are_read_soundly_or_refused(stocked, new_data):
    refused = 0
    for text in mutations(backup.export(stocked), seed=3, how_many=400):
        try:
            checked = backup.read_backup(text.encode(errors="replace"))
        except Unreadable as error:
            refused += bool(cause(error))
        else:
            data = new_data(MemoryStorage())
            backup.merge(data, checked)
            contents(data)
            assert not data.trouble
    assert refused > 300
