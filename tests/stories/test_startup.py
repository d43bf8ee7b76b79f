"""These stories open the game from links, bookmarks and reloads, and play daily games."""

from datetime import date

import pytest

from spider import DEAL, deal, format_moves
from spider.game.daily import daily_number
from tests.stories.world import HOUR, NOON, SITE
from tools.testing.sample_games import banked_game, proof
from web.ui.actions import AskSolver, Command, NewGameForm, PlayDaily, SolverQuestion

TODAY = date(2027, 3, 9)


def shown(tab):
    return tab.game.start.suits, tab.game.start.number, tab.game.node.depth


def test_a_link_never_ends_a_game_under_way(device):
    world = device(banked_game(2, 1, moves=5))
    tab = world.visit("?suits=2&game=9").play([DEAL])
    assert shown(tab) == (2, 9, 1) and not tab.dialog
    assert shown(tab.do(Command.NEW_DIALOG, "Two suits, game 1")) == (2, 1, 5)
    assert shown(world.visit("?suits=2&game=9")) == (2, 9, 1) and world.records(2) == []


def test_a_position_link_is_a_helped_game_apart_from_the_other_links_to_its_number(device):
    world, position = device(), f"?suits=2&game=9&moves={format_moves(proof(2, 9)[:20])}"
    tab = world.visit(position).play(proof(2, 9)[20:21])
    assert shown(tab) == (2, 9, 21) and tab.view.header.helped
    for link in ("?suits=2&game=9", "?suits=2&game=9&result=120-300"):
        other = world.visit(link)
        assert shown(other) == (2, 9, 0) and not other.view.header.helped
    assert shown(tab := tab.reload()) == (2, 9, 21)
    again = world.visit(position)
    assert shown(again) == (2, 9, 20) and again.game.attempt.key == tab.game.attempt.key
    assert again.shared("Position") == SITE + position


def test_a_daily_link_opens_the_daily_game_though_its_number_is_under_way(device):
    number = daily_number(TODAY, 1)
    tab = device(banked_game(1, number, moves=4)).visit(f"?suits=1&game={number}&daily={TODAY}")
    assert (tab.figure("moves"), tab.figure("game-label")) == ("0", "Daily 9 Mar")


def test_a_link_to_a_won_game_is_a_new_attempt_and_a_reload_is_not(play):
    tab = play(banked_game(1, 1, moves=None))
    assert shown(tab.world.visit("?suits=1&game=1")) == (1, 1, 0)
    assert tab.reload().view.header.state == "won"


def test_an_address_from_before_marks_were_written_resumes_on_a_reload(device):
    assert (
        device(banked_game(1, 1, moves=None)).visit("?suits=1&game=1", reloaded=True).view.header.state
        == "won"
    )


@pytest.mark.parametrize("moves", [0, 3])
def test_a_bookmark_resumes_the_latest_game_once_its_own_has_ended(device, moves):
    tab = device(banked_game(2, 5, moves)).visit()
    world, bookmark = tab.world, tab.view.address
    if moves:
        assert shown(world.visit("?suits=4&game=1")) == (4, 1, 0)
        assert shown(world.visit(bookmark)) == (2, 5, moves)
    tab.do(Command.NEW_DIALOG, NewGameForm(2, number="6", sent=True)).play([DEAL])
    later = world.visit(bookmark)
    assert shown(later) == (2, 6, 1) and not later.dialog
    assert shown(device(banked_game(1, 1, moves=2)).visit(bookmark)) == (2, 5, 0)


def test_the_game_last_played_is_resumed_whatever_the_clock_has_done(device):
    world = device()
    first = world.visit("?suits=1&game=1").play([DEAL])
    world.set_clock(NOON - 900 * HOUR)
    world.visit("?suits=2&game=2").play([DEAL])
    assert shown(world.visit()) == (2, 2, 1)
    world.set_clock(NOON - 9000 * HOUR)
    first.play([DEAL])
    assert shown(world.visit()) == (1, 1, 2)
    assert shown(world.visit("?suits=2")) == (2, 2, 1)


def test_a_bad_link_names_its_cause_and_keeps_the_game(device):
    tab = device(banked_game(1, 2, moves=3)).visit("?suits=4&game=1&moves=deal,1-2x9")
    assert tab.message == "That link cannot be opened. Move 2 (1-2x9) is illegal. There are no such cards."
    assert shown(tab) == (1, 2, 3) and tab.view.address.startswith("?suits=1&game=2#")


def test_the_win_screen_compares_with_a_result_link_even_after_a_reload(device):
    tab = device().visit("?suits=1&game=1&result=90-3")
    assert "won with 90 moves, in a time of 0:03" in tab.message
    tab.world.wait(10)
    assert (
        "sent the link took 90 moves, in a time of 0:03. You used fewer moves."
        in tab.reload().play(proof(1, 1)).dialog
    )


def test_the_result_shared_is_the_record_and_never_a_helped_one(play):
    tab = play(banked_game(1, 1, moves=-1, milliseconds=61_000)).play(proof(1, 1)[-1:])
    result = f"{SITE}?suits=1&game=1&result={len(proof(1, 1))}-61"
    tab.do(Command.CLOSE, Command.UNDO).world.wait(30)
    assert tab.do(Command.REDO).shared("Result") == result

    tab.do(Command.RESTART, AskSolver(SolverQuestion.WINNING_MOVE), *["Play it"] * len(proof(1, 1)))
    assert "changes no record" in tab.dialog and "Result" not in tab.do(Command.SHARE).buttons()
    assert tab.world.records(1) == ["won"]


def test_each_date_has_its_own_game_and_the_calendar_shows_those_under_way(play):
    tab = play(banked_game(1, 1, moves=2))
    tab.do(Command.DAILY, "Play today").play([DEAL]).do(Command.DAILY, "8 March").play([DEAL, DEAL])
    assert not tab.do(Command.NEW).dialog
    assert {"8 March 2027: Unfinished", "9 March 2027: Unfinished"} <= set(tab.do(Command.DAILY).buttons())
    assert shown(tab.do("Continue today")) == (1, daily_number(TODAY, 1), 1)
    tab.do(Command.UNDO).play(tab.game.proof).do(Command.DAILY)
    assert "Your streak is 1 day." in tab.dialog and "9 March 2027: Won" in tab.buttons()
    assert tab.world.records(1) == ["won"]


def test_a_calendar_left_open_over_midnight_deals_the_new_day(play):
    tab = play(banked_game()).do(Command.DAILY)
    assert "10 March 2027" not in tab.buttons()
    tab.world.set_clock(NOON + 13 * HOUR)
    tab.world.wait(60)
    assert "10 March 2027" in tab.buttons()
    tab.world.set_clock(NOON + 37 * HOUR)
    assert tab.do("Play today").game.position == deal(1, daily_number(date(2027, 3, 11), 1))


def test_a_daily_game_asked_for_twice_is_dealt_once(play):
    tab = play(banked_game())
    tab.host.delay = 0.1
    tab.do(PlayDaily(2), PlayDaily(2)).world.wait(5)
    assert [save.suits for save in tab.session.data.games.saves()] == [2]


def test_a_daily_game_that_the_solver_has_shown_comes_back_marked(play):
    tab = play(banked_game()).do(PlayDaily(1)).ask_solver(SolverQuestion.WATCH_FROM_START).do("Close")
    assert tab.do(Command.NEW, PlayDaily(1)).view.header.helped
