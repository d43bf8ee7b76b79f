"""These stories involve other tabs, other devices, full storage and years of records."""

import json

import pytest

from spider import DEAL
from tests.helpers import FIXTURES, records
from tests.stories.world import HOUR
from tools.testing.sample_games import banked_game, proof
from web.ui.actions import ChangeSetting, Command, NewGameForm

MANY_GAMES = 100


def lines(game):
    return sorted(end.depth for end in game.tree.ends())


def test_tabs_that_show_one_game_follow_each_other_even_if_they_miss_the_news(play):
    first = play(banked_game(1, 1))
    second = first.world.visit().play([DEAL])
    first.session.storage_changed()
    assert first.figure("moves") == "1"
    second.play([DEAL])
    assert first.do(Command.DEAL).figure("moves") == "3"


def test_moves_held_back_by_a_full_storage_do_not_overwrite_another_tabs(play):
    first = play(banked_game(1, 1, moves=1))
    world, second = first.world, first.world.visit()
    world.storage.writes_left = 0
    assert "not being saved" in first.play([DEAL, DEAL]).do(ChangeSetting("theme", "dark")).message
    world.storage.writes_left = 99
    second.play(proof(1, 1)[1:5]).do(ChangeSetting("back", "plum"))
    assert first.play([DEAL]).message == ""
    fresh = world.visit()
    assert lines(fresh.game) == [3, 6] and fresh.session.settings[:2] == ("dark", "plum")


def test_a_game_given_up_in_one_tab_can_be_played_on_in_another_and_counts_once(play):
    first = play(banked_game(1, 1, moves=-2))
    second = first.world.visit()
    first.do(Command.NEW, "Start a new game")
    second.play(proof(1, 1)[-2:-1])
    assert len(second.session.data.games.under_way()) == 1
    assert "Played 1 Won 1" in second.play(proof(1, 1)[-1:]).do("Statistics").dialog


def test_an_import_keeps_both_copies_whichever_is_newer(device):
    here = device(banked_game(2, 1, moves=10)).visit()
    there = device().visit().import_(here.exported()).do(Command.NEW_DIALOG, "Two suits, game 1")
    here.play(proof(2, 1)[10:70])
    there.do(Command.UNDO).play([DEAL, DEAL])
    short, long = there.exported(), here.exported()
    for tab, text in ((here, short), (there, long)):
        assert "Imported 1 unfinished game" in tab.import_(text).dialog
        assert (lines(tab.game), tab.figure("moves")) == ([11, 70], "70")
        assert "Nothing was new" in tab.import_(text).dialog


def test_a_game_won_on_another_device_is_won_here_and_keeps_its_replay(device):
    here = device(banked_game(1, 1, moves=10)).visit()
    there = device().visit().import_(here.exported()).do(Command.NEW_DIALOG, "One suit, game 1")
    there.play(proof(1, 1)[10:])
    here.play([DEAL]).import_(there.exported()).do(Command.CLOSE)
    assert not here.do(Command.NEW).dialog and here.world.records(1) == ["won"]
    assert here.do(Command.STATISTICS, "Analyse game 1").session.shown.node.moves() == list(proof(1, 1))


@pytest.mark.parametrize(("played_on", "under_way"), [(0, False), (1, True)])
def test_giving_up_elsewhere_ends_a_game_here_unless_it_was_played_on(device, played_on, under_way):
    here = device(banked_game(1, 1, moves=10)).visit()
    there = device().visit().import_(here.exported()).do(Command.NEW_DIALOG, "One suit, game 1")
    there.do(Command.NEW, "Start a new game")
    here.play([DEAL] * played_on).import_(there.exported())
    assert here.game.attempt.under_way == under_way


def test_settings_travel_in_an_export_and_leave_the_choices_made_here(device):
    export = device(theme="dark", back="plum", from_the_future=[1]).visit().exported()
    tab = device(back="onyx").visit().import_(export)
    assert (
        "theme-dark back-onyx" in tab.view.scene.settings.css_classes
        and "Imported your settings" in tab.dialog
    )
    assert json.loads(tab.exported())["settings"]["from_the_future"] == [1]


def test_an_import_that_cannot_fit_is_refused_whole(device):
    big = device(banked_game(2, 2, moves=3), theme="dark").visit()
    data = big.session.data
    data.store.write_all(data.records[4].writes_for(records(3000)))
    tab = device(banked_game(1, 1, moves=None)).visit()
    tab.world.wait(5)
    storage = tab.world.storage
    storage.quota, before = storage.used + 100_000, dict(tab.do(Command.DATA).world.storage.items)
    assert "Nothing was imported. It does not fit" in tab.import_(big.exported()).dialog
    assert storage.items == before


def test_old_replays_give_way_before_a_move_goes_unsaved_and_their_records_stay(play):
    tab = play(*(banked_game(1, number, moves=None) for number in (1, 2, 3)), banked_game(4, 1))
    storage = tab.world.storage
    tab.world.wait(5)
    storage.quota = storage.used - sum(
        len(key + text) for key, text in storage.items.items() if "tally" in key
    )
    tab = tab.play(proof(4, 1)[:60])
    assert tab.do("OK").message == "" and tab.reload().figure("moves") == "60"
    assert [save.number for save in tab.session.data.games.saves() if save.suits == 1] == [3, 2]
    assert tab.world.records(1) == ["won"] * 3


def test_statistics_reaches_every_kept_game_with_its_date_grade_and_runs(play):
    tab = play(banked_game(1, 1, moves=-1)).play(proof(1, 1)[-1:])
    for number in range(2, MANY_GAMES + 4):
        tab.do(Command.NEW_DIALOG, NewGameForm(1, number=str(number), sent=True)).play([DEAL])
    tab.world.wait(5)
    text = tab.do(Command.STATISTICS).dialog
    assert f"Played {MANY_GAMES + 3} Won 1" in text and f"Best score {1300 - len(proof(1, 1))}" in text
    assert all(f"{grade}: " in text for grade in ("Easy", "Medium", "Hard"))
    assert any(f"9 Mar 2027 102 {grade} Given up 0 of 8 runs" in text for grade in ("Easy", "Medium", "Hard"))
    replays = tab.buttons()
    while "Older games" in tab.buttons():
        replays += tab.do("Older games").buttons()
    assert len({name for name in replays if name.startswith("Analyse")}) == MANY_GAMES + 2


def test_erasing_asks_first_and_keeps_games_under_way_and_settings(play):
    tab = play(banked_game(2, 1, moves=5), banked_game(1, 1, moves=None), theme="dark")
    tab.world.wait(5)
    assert tab.do(Command.DATA, "Erase", "Cancel").world.records(1) == ["won"]
    assert "erased" in tab.do(Command.DATA, "Erase", "Erase records").dialog
    tab = tab.reload()
    tab.world.wait(5)
    assert tab.world.records(1) == [] and tab.session.settings.theme == "dark"
    assert tab.do(Command.NEW_DIALOG, "Two suits, game 1").figure("moves") == "5"


def test_a_player_from_version_1_finds_everything_in_place(device):
    world = device()
    world.storage.items = json.loads((FIXTURES / "storage-v1.json").read_text())
    tab = world.visit("?suits=4&game=7", reloaded=True)
    assert (tab.message, tab.figure("moves"), tab.do(Command.REDO).figure("moves")) == ("", "2", "3")
    assert "Played 2 Won 0" in tab.do(Command.STATISTICS).dialog and "Given up 0 of 8 runs" in tab.dialog
    assert "Best time 0:19 Fewest moves 86" in tab.do("One suit").dialog and "Analyse game 1" in tab.buttons()


def full(tab):
    tab.world.wait(5)
    tab.world.storage.quota = tab.world.storage.used
    return tab


def test_in_a_full_storage_the_tallies_give_way_to_a_move(play):
    tab = full(play(banked_game(1, 1, moves=-10))).play(proof(1, 1)[-10:]).reload()
    assert tab.game.position.is_won and tab.world.records(1) == ["won"]


def test_a_win_that_cannot_be_saved_is_not_recorded_without_its_replay_and_still_counts_here(play):
    tab = play(banked_game(1, 2, moves=-1, milliseconds=99_000), banked_game(1, 1, moves=-1))
    tab.world.storage.put = refusing_games(tab.world.storage.put)
    tab.play(proof(1, 1)[-1:]).do(Command.NEW_DIALOG, "One suit, game 2").play(proof(1, 2)[-1:])
    assert "Streak 2" in tab.dialog and "best time" not in tab.dialog and tab.world.records(1) == []


def refusing_games(put):
    def refuse(key, text):
        if ".game." in key:
            raise OSError
        put(key, text)

    return refuse


def test_erasing_records_makes_room_for_the_moves_that_were_held_back(play):
    tab = play(banked_game(4, 1))
    data, storage = tab.session.data, tab.world.storage
    data.store.write_all(data.records[1].writes_for(records(50, suits=1)))
    storage.quota = storage.used
    assert "not being saved" in tab.play([DEAL, DEAL]).message
    tab.do(Command.DATA, "Erase", "Erase records").close()
    assert tab.world.visit().figure("moves") == "2"


@pytest.mark.parametrize(("wins_first", "streak"), [(True, 0), (False, 1)])
def test_a_clock_set_back_does_not_reorder_a_streak(play, wins_first, streak):
    tab = play(banked_game(1, 1))
    for wins in (wins_first, not wins_first):
        tab.play(proof(1, 1) if wins else [DEAL]).do(
            Command.NEW_DIALOG, NewGameForm(1, number="1", sent=True)
        )
        tab.world.set_clock(tab.world.now() - 100 * HOUR)
    assert f"Streak {streak} " in tab.do(Command.STATISTICS).dialog


def test_an_imported_win_keeps_its_replay_ahead_of_older_ones_here(device):
    there = device(banked_game(2, 1, moves=-1)).visit().play(proof(2, 1)[-1:])
    here = device(*(banked_game(1, 1, moves=None) for _ in range(MANY_GAMES)), banked_game()).visit()
    assert "Imported 1 finished game" in here.import_(there.exported()).dialog


def test_an_import_does_not_turn_the_badge_on(device):
    export = device(live_verdict=True).visit().exported()
    assert not device(banked_game(moves=3)).visit().import_(export).game.attempt.helped


def test_statistics_that_is_slow_to_come_stays_away_once_the_menu_is_closed(play):
    tab = play(banked_game())
    tab.host.delay = 5
    tab.do(Command.MENU, "Statistics", Command.CLOSE).world.wait(10)
    assert not tab.dialog
