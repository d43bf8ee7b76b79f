"""These stories play puzzles."""

import re

import pytest

from solver.effort import run_out
from solver.puzzles.goals import Cause
from solver.puzzles.puzzle import Theme
from solver.puzzles.search import check
from spider import DEAL
from tests.stories.puzzle_helpers import BANK, failures, on_table, short_puzzle, solve, wrong_move
from tests.stories.world import SILENCE
from tools.testing.sample_games import banked_game
from web.features.learn.rating import FIRST_RATING
from web.table.cues import CueKind
from web.ui.actions import Command, PlayPuzzles, Resume

DAY = 24 * 3600


@pytest.fixture
def puzzling(play):
    """Return a tab that shows a short puzzle, over a game that is under way."""
    return play(banked_game(2, 5, 4)).do(PlayPuzzles(short_puzzle().number))


def rating_of(tab):
    text = tab.do(Command.LEARN).dialog
    tab.do(Command.CLOSE)
    return int(re.search(r"which is (\d+)", text)[1])


def card_at(tab):
    cue = tab.view.scene.pointer
    column = tab.shown.position.columns[cue.column]
    return cue.kind, cue.column, (column.down + column.up)[cue.row]


def test_a_puzzle_is_solved_and_rated_and_leaves_the_game_as_it_was(puzzling):
    tab = puzzling
    game = {key: text for key, text in tab.world.storage.items.items() if "progress" not in key}
    assert (tab.view.header.mode, tab.view.exercise.result) == ("puzzle", "open")
    assert tab.shown.position == short_puzzle().position
    tab.world.wait(60)
    assert solve(tab).view.exercise.result == "solved" and f"rose from {FIRST_RATING}" in tab.exercise()
    assert "There is no shorter way" in tab.exercise() and tab.view.exercise.focus == "next-exercise"
    assert {key: tab.world.storage.items[key] for key in game} == game
    assert on_table(tab.do("Next")) != short_puzzle() and tab.view.exercise.result == "open"
    assert tab.do("Close").view.address.startswith("?suits=2&game=5#") and tab.view.header.mode == "game"
    assert tab.game.node.depth == 4 and tab.game.attempt.seconds == 0 and not tab.game.attempt.helped


def test_a_longer_way_is_right_too(play):
    def detour(puzzle):
        answers = (
            (move, run_out(check(puzzle.position, puzzle.goal, (move,))))
            for move in puzzle.position.legal_moves()
            if move != DEAL
        )
        return next(
            ((move, *each.line) for move, each in answers if len(each.line) >= len(puzzle.solution)), ()
        )

    puzzle = next(filter(detour, map(BANK.puzzle, range(1, len(BANK)))))
    tab = play(banked_game()).do(PlayPuzzles(puzzle.number)).play(detour(puzzle))
    assert tab.view.exercise.result == "solved" and "rose" in tab.exercise()
    assert f"the shortest way takes {len(puzzle.solution)}" in tab.exercise()


def test_a_wrong_move_is_named_at_once_and_only_the_first_result_is_rated(puzzling):
    tab, move = puzzling, wrong_move(short_puzzle())
    assert tab.play([move]).view.exercise.result == "failed" and f"fell from {FIRST_RATING}" in tab.exercise()
    assert card_at(tab)[0] is CueKind.AT_FAULT and "out of reach" in tab.view.announced[-1]
    other = next(each for each in tab.shown.position.legal_moves() if each != DEAL)
    assert "Go back first" in tab.play([other]).message and tab.shown.node.depth == 1
    lowered = rating_of(tab)
    assert solve(tab.do("Go back")).view.exercise.result == "solved" and rating_of(tab) == lowered
    assert "you have tried this puzzle before" in solve(tab.reload()).exercise()
    assert lowered < FIRST_RATING


@pytest.mark.slow
def test_each_cause_of_failure_is_put_into_words_that_name_its_card(play):
    tab, seen = play(banked_game()), set()
    for puzzle in map(BANK.puzzle, range(1, len(BANK))):
        for move, failure in failures(puzzle).items():
            if (kind := (failure.cause, puzzle.goal.kind)) in seen:
                continue
            seen.add(kind)
            text = tab.do(PlayPuzzles(puzzle.number)).play([move]).exercise()
            assert tab.view.exercise.result == "failed" and "{" not in text
            if failure.cause in (Cause.CARD_STUCK, Cause.GAP_LOST):
                _, column, card = card_at(tab)
                assert re.search(f"The \\w+{'♠♥♦♣'['SHDC'.index(card.suit)]} .*column {column + 1}", text)
        if {cause for cause, _ in seen} == set(Cause):
            return
    raise AssertionError(f"only {seen} occur")


def test_help_gives_the_idea_for_free_and_then_the_card_and_the_moves(puzzling):
    tab, first = puzzling, short_puzzle().solution[0]
    before = tab.exercise()
    assert tab.do("Hint").exercise() != before and not tab.view.scene.pointer
    assert rating_of(tab) == FIRST_RATING
    card = short_puzzle().position.columns[first.source].up[-first.size]
    assert card_at(tab.do("Show which card")) == (CueKind.WANTED, first.source, card)
    assert not tab.view.scene.suggestion and rating_of(tab) < FIRST_RATING
    assert tab.do("Show the answer").view.scene.suggestion == first
    assert tab.do(*["Play it"] * len(short_puzzle().solution)).view.exercise.result == "solved"
    assert "Solved with help" in tab.exercise("list")


def test_a_hint_after_a_wrong_move_goes_back_first_and_works_beside_a_strict_game(play):
    tab = play(banked_game(2, 5, 4, strict=True)).do(PlayPuzzles(short_puzzle().number))
    assert "hint" not in tab.view.header.disabled
    assert tab.play([wrong_move(short_puzzle())]).do(Command.HINT).shown.node.depth == 0


def test_help_costs_nothing_until_it_has_been_shown(puzzling):
    tab = puzzling
    tab.worker.intercept = lambda ask: SILENCE
    tab.play(short_puzzle().solution[:1]).do(*[Command.HINT] * 3)
    assert "Thinking" in tab.exercise() and rating_of(tab) == FIRST_RATING


@pytest.mark.parametrize("command", [Command.CAN_I_WIN, Command.REVIEW, Command.GIVE_UP])
def test_what_concerns_the_game_is_refused_during_a_puzzle(puzzling, command):
    assert "Close this exercise first" in puzzling.do(command).message and puzzling.view.exercise
    assert not {"Can I still win?", "Analyse", "Give up"} & set(puzzling.do(Command.MENU).buttons())


def test_the_stock_cannot_be_dealt(puzzling):
    assert "cannot deal here" in puzzling.do(Command.DEAL).message and puzzling.shown.node.depth == 0


def test_puzzles_follow_the_rating_and_none_comes_twice(play):
    tab, played = play(banked_game()).do(Command.LEARN, "Puzzles"), []
    for _ in range(6):
        played.append(on_table(tab))
        assert abs(played[-1].rating - rating_of(tab)) <= 100
        solve(tab).do("Next")
    assert all(len({each.theme for each in played[at : at + 3]}) == 3 for at in range(4))
    assert len(set(played)) == 6 and played[-1].rating > played[0].rating + 300


def test_a_theme_lasts_through_skipping_and_a_reload(play):
    tab = play(banked_game()).do(PlayPuzzles(theme=Theme.ORDER))
    skipped, second = on_table(tab), on_table(tab.do("Skip"))
    tab = tab.reload()
    assert on_table(tab) == second != skipped
    assert {skipped.theme, second.theme, on_table(tab.do("Skip")).theme} == {Theme.ORDER}
    assert rating_of(tab) == FIRST_RATING


def test_the_daily_puzzle_is_the_same_for_everyone_and_changes_with_the_date(play):
    tab, other = (play(banked_game()).do(Command.DAILY_PUZZLE) for _ in range(2))
    assert (today := on_table(tab)) == on_table(other) and tab.exercise("title") == "Daily puzzle"
    assert "You have solved it." in solve(tab).do(Command.LEARN).dialog
    tab.world.set_clock(tab.world.now() + DAY * 1000)
    assert "solved" not in tab.do(Command.LEARN).dialog and on_table(tab.do("Daily puzzle")) != today


@pytest.mark.parametrize(
    "query", ["?puzzle=12", "?Puzzle=12.", "?puzzle=12&amp;utm_source=x", "?puzzle%3D12"]
)
def test_a_link_opens_its_puzzle_over_the_game_under_way(device, query):
    tab = device(banked_game(2, 5, 4)).visit(query)
    assert tab.shown.position == BANK.puzzle(12).position and tab.shared("Puzzle").endswith("/?puzzle=12")
    assert tab.do("Close").game.node.depth == 4


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("?puzzle=99999", "There is no puzzle 99999"),
        ("?puzzle=0", "is not the number of a puzzle"),
        ("?puzzle=<b>", "is not the number of a puzzle"),
        ("?puzzle=3&suits=2&game=5", "both a puzzle and a game"),
    ],
)
def test_a_bad_link_names_its_fault_and_opens_a_game(device, query, cause):
    tab = device().visit(query)
    assert cause in tab.message and tab.view.header.mode == "game"


def test_a_newcomer_with_a_link_sees_the_puzzle_before_the_tutorial(device):
    tab = device(tutorial_seen=False).visit("?puzzle=12")
    assert not tab.message and not tab.view.scene.suggestion
    assert "Welcome" in tab.do("Close").message


def test_another_tab_and_another_game_leave_the_puzzle_cleanly(puzzling):
    tab, other = puzzling, puzzling.world.visit()
    other.play([DEAL])
    tab.session.storage_changed()
    assert solve(tab).view.exercise.result == "solved" and rating_of(other) > FIRST_RATING
    assert tab.do(Resume(other.game.attempt.key)).game.node.depth == 5 and not tab.view.exercise
    assert tab.reload().view.header.mode == "game"


def test_a_download_that_fails_is_named_and_one_that_is_abandoned_opens_nothing(play):
    tab = play(banked_game())
    tab.host.is_online = False
    assert "could not be downloaded" in tab.do(Command.LEARN, "Puzzles").message
    tab.host.is_online, tab.host.delay = True, 5
    tab.do(Command.LEARN, "Puzzles", Command.CLOSE).world.wait(10)
    assert not tab.view.exercise
