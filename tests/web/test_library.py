import json

import pytest

from spider import Unreadable
from spider.records import Outcome, summarize
from tests.helpers import FIXTURES, MemoryBackend, mutations
from tools.scenes import banked_game
from web.model import backup
from web.model.documents import TooNew
from web.model.library import PAST, PAST_GAMES_KEPT
from web.model.saves import Save
from web.model.settings import Settings


def load_everything(library):
    games = [library.restore(save) for save in library.saves()]
    return [game for game in games if game], library.entries(), library.settings(Settings())


@pytest.fixture
def stocked(library):
    """One game won, one abandoned and one under way."""
    library.keep(banked_game(1, 1, moves=None))
    library.retire(library.keep(banked_game(2, 2, moves=5)))
    library.keep(banked_game(4, 3, moves=9))
    library.keep_settings(Settings(theme="dark"))
    return library


def test_a_save_keeps_history_clock_and_marks(library):
    game = banked_game(2, 7, moves=20)
    game.history.seek(12)
    game.seconds, game.helped, game.daily = 61.5, True, "2026-12-25"
    library.keep(game)
    restored = library.restore(library.saves()[0])
    assert vars(restored.history) == vars(game.history)
    assert vars(restored) | {"history": None} == vars(game) | {"history": None}


def test_a_game_is_played_from_its_first_move(library):
    library.retire(library.keep(banked_game()))
    assert library.entries() == []
    library.keep(banked_game(moves=1))
    assert [entry.outcome for entry in library.entries()] == [Outcome.PLAYING]


def test_win_restart_win_counts_once(library):
    game = banked_game(moves=None)
    library.keep(game)
    first = library.entries()
    game.history.seek(0)
    for move in game.proof:
        game.play(move)
        last = library.keep(game)
    library.retire(last)
    assert library.entries() == first
    assert summarize(first)[:2] == (1, 1)


@pytest.mark.parametrize("writes", range(4))
def test_closing_the_tab_between_any_two_writes_loses_no_win_and_doubles_none(new_library, backend, writes):
    library, game = new_library(backend), banked_game(moves=-1)
    library.keep(game)
    game.play(game.proof[-1])
    backend.writes_left = writes
    library.keep(game)

    reopened = new_library(MemoryBackend(backend.items))
    resumed = reopened.restore(reopened.saves()[0])
    reopened.keep(resumed)
    assert resumed.won == (writes > 0)
    assert summarize(reopened.entries())[:2] == (1, int(resumed.won))


def test_two_tabs_keep_both_their_games_and_records(new_library, backend):
    first, second = new_library(backend), new_library(backend)
    first.keep(banked_game(1, 1, moves=None))
    second.keep(banked_game(1, 2, moves=None))
    assert summarize(first.entries()).won == len(first.saves()) == 2


def test_only_the_latest_past_games_are_kept(library):
    game = banked_game(moves=1)
    for count in range(PAST_GAMES_KEPT + 3):
        game.attempt = f"a{count}"
        library.retire(library.keep(game))
    assert library.saves(PAST)[-1].attempt == "a3"
    assert len(library.entries()) == PAST_GAMES_KEPT + 3


@pytest.mark.parametrize("damage", [("{", "["), ('"cursor":9', '"cursor":99'), ('"number":3', '"number":4')])
def test_a_damaged_save_is_set_aside_and_the_rest_loads(stocked, backend, damage):
    key = "spider.game." + stocked.saves()[0].attempt
    text = backend.items[key] = backend.items[key].replace(*damage)
    games, entries, settings = load_everything(stocked)
    assert (len(games), len(entries), settings.theme) == (1, 3, "dark")
    assert key not in backend.items
    assert [value for name, value in backend.items.items() if name.startswith("spider.damaged.")] == [text]
    assert len(stocked.trouble) == 1


def test_a_damaged_save_stays_put_if_there_is_no_room_to_set_it_aside(library, backend):
    backend.items["spider.game.a"], backend.writes_left = "{", 0
    assert library.saves() == []
    assert backend.items == {"spider.game.a": "{"}


def test_data_from_a_newer_version_is_left_untouched(library, backend):
    newer = dict.fromkeys(["spider.settings", "spider.game.a", "spider.record.a"], '{"version":2}')
    backend.items |= newer
    game = banked_game(moves=3)
    game.attempt = "a"
    load_everything(library)
    library.retire(library.keep(game))
    library.keep_settings(Settings())
    assert newer.items() <= backend.items.items()
    assert all(isinstance(trouble, TooNew) for trouble in library.trouble)


def test_full_storage_plays_on_and_catches_up(library, backend):
    backend.writes_left = 0
    library.keep(banked_game(moves=None))
    assert (summarize(library.entries()).won, backend.items, library.trouble) == (1, {}, [False])
    backend.writes_left = 99
    library.keep_settings(Settings())
    assert (len(backend.items), library.trouble) == (4, [False, True])


def test_fuzzed_storage_never_raises_and_never_loses_text(stocked, backend, new_library):
    damaged = 0
    for key, original in backend.items.items():
        for text in mutations(original, seed=len(original), how_many=60):
            fuzzed = MemoryBackend({key: text})
            library = new_library(fuzzed)
            load_everything(library)
            library.saves(PAST)
            assert list(fuzzed.items.values()) == [text]
            damaged += bool(library.trouble)
    assert damaged > 300


def exported(library):
    return backup.export(library).encode()


def test_an_export_imports_whole_and_a_second_import_changes_nothing(stocked, new_library):
    elsewhere = MemoryBackend()
    library = new_library(elsewhere)
    assert backup.merge(library, backup.read_backup(exported(stocked))) == (3, 1)
    assert (library.entries(), library.saves(PAST)) == (stocked.entries(), stocked.saves(PAST))
    once = dict(elsewhere.items)
    assert backup.merge(library, backup.read_backup(exported(stocked))) == (0, 0)
    assert elsewhere.items == once


def test_an_old_export_takes_nothing_back(stocked):
    old = backup.read_backup(exported(stocked))
    game = stocked.restore(stocked.saves()[0])
    game.play(game.proof[9])
    save = stocked.keep(game)
    assert backup.merge(stocked, old) == (0, 0)
    stocked.retire(save)
    assert backup.merge(stocked, old) == (0, 0)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_that_an_editor_saved_again_imports(stocked, encoding):
    resaved = json.dumps(json.loads(exported(stocked)), indent=2).replace("\n", "\r\n").encode(encoding)
    assert backup.read_backup(resaved) == backup.read_backup(exported(stocked))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not JSON"),
        (b'{"version":1}', "not this game"),
        (b"[" * 100_000, "not this game"),
        (b'{"version":2}', "newer version"),
        (
            b'{"version":1,"format":"spider-solitaire","records":[{"version":1}]}',
            "item 1 of .records., .attempt.",
        ),
        (b" " * (backup.MAX_IMPORT_BYTES + 1), "over 20 MB"),
    ],
    ids=range(6),
)
def test_a_bad_import_names_its_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        backup.read_backup(data)


def test_fuzzed_imports_are_read_soundly_or_refused(stocked, new_library):
    refused = 0
    for text in mutations(backup.export(stocked), seed=3, how_many=400):
        try:
            checked = backup.read_backup(text.encode(errors="replace"))
        except Unreadable:
            refused += 1
        else:
            library = new_library(MemoryBackend())
            backup.merge(library, checked)
            load_everything(library)
            assert not library.trouble
    assert refused > 300


def test_what_version_1_stored_opens_whole(new_library):
    stored = json.loads((FIXTURES / "storage-v1.json").read_text())
    library = new_library(MemoryBackend(stored))
    games, entries, settings = load_everything(library)
    assert not library.trouble
    going, won = games
    assert (going.suits, going.number, going.history.cursor, len(going.history.moves)) == (4, 7, 2, 3)
    assert won.position.is_won and won.seconds > 0
    assert sorted(entry.outcome for entry in entries) == ["abandoned", "playing", "won"]
    assert (settings.theme, settings.four_colours) == ("dark", True)
    assert all(
        Save.of(library.restore(save), save.changed, save.opened) == save for save in library.saves(PAST)
    )


def test_what_version_1_exported_imports_whole(library):
    assert backup.merge(library, backup.read_backup((FIXTURES / "export-v1.json").read_bytes())) == (3, 1)
    assert len(library.saves(PAST)) == 2


def test_merely_opening_a_game_does_not_make_it_newer_than_one_played_on(new_library):
    here, there, game = new_library(MemoryBackend()), new_library(MemoryBackend()), banked_game(moves=10)
    behind = here.keep(game).restore()
    game.play(game.proof[10])
    there.keep(game)
    here.keep(behind, changed=False)
    assert backup.merge(there, backup.read_backup(exported(here))) == (0, 0)
    assert backup.merge(here, backup.read_backup(exported(there))) == (0, 1)
    assert here.saves()[0].cursor == there.saves()[0].cursor == 11


def test_a_new_game_ends_only_the_game_that_the_player_was_warned_of(library):
    other_tab, mine, other_suits = banked_game(1, 1, 3), banked_game(1, 2, 3), banked_game(2, 1, 3)
    for game in (mine, other_tab, other_suits, new := banked_game(1, 3)):
        library.keep(game)
    library.make_way_for(new, library.rival(1, "", on_table=mine.attempt))
    assert {save.attempt for save in library.saves()} == {other_tab.attempt, other_suits.attempt, new.attempt}
    assert library.entry_of(mine.attempt).outcome is Outcome.ABANDONED
