"""These tests put a player's data through damage, interruption and lack of room."""

import json
import random

import pytest

from spider import DEAL
from spider.game.attempt import Challenge
from spider.game.records import Kind, Outcome
from tests.helpers import contents, mutations, records
from tools.testing.memory_storage import MemoryStorage
from tools.testing.sample_games import banked_game
from web.formats.errors import DataProblem
from web.storage.saves import Save
from web.storage.stats import Stats


def test_a_save_keeps_the_tree_and_the_whole_attempt():
    terms = {
        "daily": "2026-12-25",
        "inherited_moves": (DEAL,),
        "challenge": Challenge(9, 8),
        "milliseconds": 61_500,
    }
    game = banked_game(2, 7, "deal deal", helped=True, **terms)
    game.tree.add_branches([(0, game.proof[:20])])
    game.tree.go_to(game.node.parent)
    game.give_up(when=5)
    restored = Save.parse(str(Save.of(game, 1))).restore()
    assert (restored.attempt, restored.proof, restored.position) == (game.attempt, game.proof, game.position)
    assert restored.tree.branches() == game.tree.branches()


def test_a_game_is_played_from_its_first_move(data):
    data.save(banked_game())
    assert data.stats(1).totals[Kind.ORDINARY].played == 0
    data.save(banked_game(moves=1))
    assert data.stats(1).totals[Kind.ORDINARY][:2] == (1, 0)


@pytest.mark.parametrize("writes", range(6))
def test_closing_the_tab_between_any_two_writes_keeps_a_win_with_its_replay_once(new_data, storage, writes):
    data, game = new_data(storage), banked_game(moves=-1)
    data.save(game)
    data.clean_up()
    game.play(game.proof[-1], when=7)
    storage.writes_left = writes
    data.save(game)

    reopened = new_data(MemoryStorage(storage.items))
    for _ in range(2):
        assert reopened.stats(1).totals[Kind.ORDINARY][:2] == (1, int(writes > 0))
        assert reopened.games.find(game.attempt.key).restore().position.is_won == (writes > 0)
        reopened.clean_up()
    assert len(reopened.records[1].records()) == (writes > 0)


def test_a_record_that_another_tab_overwrote_comes_back_from_its_game(stocked, storage):
    [page] = [key for key in storage.items if key.startswith("spider.records.1.")]
    storage.items[page] = '{"version":1,"rows":""}'
    stocked.clean_up()
    assert stocked.stats(1).totals[Kind.ORDINARY][:2] == (1, 1) and len(stocked.records[1].records()) == 1


def test_stats_updated_record_by_record_equal_those_worked_out_afresh(data):
    chance, record_store = random.Random(4), data.records[4]
    kinds = [Kind.STRICT, Kind.OPEN, *[Kind.ORDINARY] * 5]
    entries = [e._replace(daily=f"2026-12-{e.when % 9 + 1:02}", kind=kinds[e.when % 7]) for e in records(150)]
    late = [e._replace(outcome=Outcome.WON, when=chance.randrange(300)) for e in chance.sample(entries, 20)]
    for entry in sorted(entries + late, key=lambda entry: entry.when + chance.random() * 3):
        assert record_store.add(entry)
        assert record_store.stats().dumps(0) == Stats(record_store.records()).dumps(0)
    assert len(record_store.records()) == 150 and record_store.numbers() == {
        entry.number for entry in entries
    }
    assert record_store.open_numbers() == {entry.number for entry in entries if entry.kind is Kind.OPEN}


@pytest.mark.parametrize("damage", [("{", "["), ('"cursor":9', '"cursor":99'), ('"number":3', '"number":4')])
def test_a_damaged_save_is_set_aside_and_the_rest_loads(stocked, storage, damage):
    key = "spider.game." + next(stocked.games.saves()).key
    text = storage.items[key] = storage.items[key].replace(*damage, 1)
    games, entries, settings = contents(stocked)
    assert (len(games), len(entries), settings.theme) == (2, 2, "dark")
    assert key not in storage.items
    assert [value for name, value in storage.items.items() if name.startswith("spider.damaged.")] == [text]
    assert len(stocked.trouble) == 1


def test_a_damaged_save_stays_put_if_there_is_no_room_to_set_it_aside(data, storage):
    storage.items["spider.game.a"], storage.quota = "{", 0
    assert list(data.games.saves()) == []
    assert storage.items == {"spider.game.a": "{"}


def test_a_damaged_row_costs_no_other(data, storage):
    data.store.write_all(data.records[4].writes_for(records(500)))
    storage.items["spider.records.4.0"] = storage.items["spider.records.4.0"].replace(",900,", ",?,", 1)
    assert data.stats(4).totals[Kind.ORDINARY].played == 499


def test_one_bad_setting_costs_no_other_and_unknown_fields_are_written_back(stocked, storage):
    storage.items["spider.settings"] = '{"version":1,"grade":true,"theme":"sepia","back":"plum","zoom":[2]}'
    stocked.settings.change({"sound": False})
    assert stocked.settings.load()[:3] == ("system", "plum", "any") and not stocked.settings.load().sound
    assert json.loads(storage.items["spider.settings"]).items() >= {("theme", "sepia"), ("back", "plum")}
    assert '"zoom":[2]' in storage.items["spider.settings"]

    key = "spider.game." + next(stocked.games.saves()).key
    storage.items[key] = storage.items[key].replace("{", '{"note":"mine",', 1)
    game = stocked.games.open(next(stocked.games.saves()))
    game.play(DEAL, when=1)
    stocked.save(game)
    assert json.loads(storage.items[key]).items() >= {("note", "mine"), ("cursor", 10)}


def test_data_from_a_newer_version_is_left_untouched(new_data):
    game = banked_game(moves=None)
    pages = (f"records.1.{page}" for page in range(64))
    names = ["settings", "device", "game.b", "record.a", "past.a", f"game.{game.attempt.key}", *pages]
    newer = {f"spider.{name}": '{"version":99}' for name in names}
    data = new_data(storage := MemoryStorage(newer))
    data.save(game)
    data.settings.change({"theme": "dark"})
    data.clean_up()
    assert newer.items() <= storage.items.items() and data.settings.load().theme == "dark"
    assert {trouble.code for trouble in data.trouble} == {DataProblem.TOO_NEW}


def test_full_storage_plays_on_still_deletes_and_catches_up(stocked, storage):
    storage.quota = 0
    stocked.save(banked_game(4, 5, moves=None))
    assert (stocked.stats(4).totals[Kind.ORDINARY].won, stocked.trouble) == (1, [False])
    stocked.records[1].erase()
    assert not any("records.1" in key for key in storage.items)
    storage.quota = 10**6
    stocked.clean_up()
    assert stocked.trouble == [False, True] and len(stocked.records[4].records()) == 1


def test_no_replay_is_given_up_to_a_storage_that_refuses_everything(stocked, storage):
    before, put = dict(storage.items), storage.put

    def refuse_all_but_removals(key, text):
        if text is not None:
            raise OSError
        put(key, text)

    storage.put = refuse_all_but_removals
    stocked.save(banked_game(moves=1))
    assert storage.items == before


def test_fuzzed_storage_never_raises_and_never_loses_text(stocked, storage, new_data):
    damaged = 0
    for key, original in storage.items.items():
        for text in mutations(original, seed=len(original), how_many=40):
            data = new_data(fuzzed := MemoryStorage({key: text}))
            contents(data)
            data.clean_up()
            data.device.bookmark_tag("?")
            assert text in fuzzed.items.values() or ".tally." in key
            damaged += bool(data.trouble)
    assert damaged > 150
