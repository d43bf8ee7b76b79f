"""These stories store, export, import and erase what the player has done in Learn."""

import json

from tests.helpers import FIXTURES
from tests.stories.puzzle_helpers import on_table, short_puzzle, solve, wrong_move
from tools.testing.sample_games import banked_game
from web.features.learn.rating import FIRST_RATING, LOWEST_RATING, rating
from web.storage.progress import Activity, Entry, ProgressStore
from web.ui.actions import Command, PlayPuzzles

KEY = "spider.progress"


def entries(tab):
    return ProgressStore(tab.session.data.documents).entries()


def test_two_devices_merge_to_the_same_progress_and_the_first_result_stands(play):
    puzzle, (home, away) = short_puzzle(), (play(banked_game()) for _ in range(2))
    home.do(PlayPuzzles(puzzle.number)).play([wrong_move(puzzle)])
    away.world.wait(60)
    solve(solve(away.do(PlayPuzzles(puzzle.number))).do("Next"))
    second = Entry(0, Activity.PUZZLE, "other", True, on_table(away).rating)
    assert "Imported your progress" in home.import_(away.exported()).dialog
    assert "Nothing was new" in away.import_(home.exported()).import_(home.exported()).dialog
    assert entries(home) == entries(away) and len(entries(home)) == 3
    assert rating(entries(home)) == rating([Entry(0, Activity.PUZZLE, "first", False, puzzle.rating), second])


def test_a_result_that_did_not_fit_is_merged_with_another_tab_s_once_there_is_room(play):
    tab = play(banked_game()).do(PlayPuzzles(1))
    other = tab.world.visit("?puzzle=2")
    tab.world.fill_storage()
    assert "not being saved" in solve(tab).message
    tab.world.storage.quota += 10_000
    solve(other)
    tab.session.data.store.flush()
    assert {entry.name for entry in entries(other)} == {"1", "2"}


def test_a_damaged_entry_in_a_file_is_named_and_one_in_storage_costs_no_other(play):
    tab = solve(play(banked_game()).do(PlayPuzzles(1)))
    file = json.loads(tab.exported())
    file["progress"].append("=1+1")
    fresh = play(banked_game())
    assert "Entry 2 of your progress" in fresh.import_(json.dumps(file)).dialog and not entries(fresh)
    tab.world.storage.items[KEY] = tab.world.storage.items[KEY].replace('"rows":"', '"rows":"junk ')
    assert len(entries(solve(tab.do(PlayPuzzles(2))))) == 2 and "junk" in tab.world.storage.items[KEY]


def test_progress_from_a_later_release_is_left_alone(play):
    tab = play(banked_game())
    tab.world.storage.items[KEY] = later = '{"version":99}'
    assert solve(tab.do(PlayPuzzles(1))).view.exercise.result == "solved"
    assert tab.world.storage.items[KEY] == later and "newer version" in tab.message


def test_erasing_the_records_erases_progress_too(play):
    tab = solve(play(banked_game()).do(PlayPuzzles(1)))
    assert not entries(tab.do(Command.DATA, "Erase records", "Erase records")) and not tab.view.exercise


def test_version_1_opens_whole(play):
    tab = play(banked_game())
    tab.world.storage.items[KEY] = (FIXTURES / "progress-v1.json").read_text()
    assert {entry.activity for entry in entries(tab)} == set(Activity)
    assert [entry.solved for entry in entries(tab)].count(False) == 1
    assert tab.do(Command.LEARN).dialog.count("Finished") == 1 and str(FIRST_RATING) not in tab.dialog


def test_the_rating_finds_a_player_s_level_and_never_falls_through_its_floor():
    def after(puzzles, solves):
        results = []
        for number in range(puzzles):
            level = rating(results)
            results.append(Entry(number, Activity.PUZZLE, str(number), solves(level), level))
        return rating(results)

    assert abs(after(12, lambda level: level < 1500) - 1500) < 50
    assert after(100, lambda level: False) == LOWEST_RATING
