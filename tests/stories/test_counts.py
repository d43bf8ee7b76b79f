"""These stories check that the records count each game once, with the figures that the player saw."""

import json
from datetime import date

import pytest

from spider import DEAL
from spider.game.attempt import Attempt
from spider.game.daily import daily_number
from spider.game.game import Game
from spider.game.records import Kind
from spider.game.start import Start
from tests.helpers import FIXTURES
from tests.stories.world import HOUR, SILENCE
from tools.testing.sample_games import banked_game, proof
from web.ui.actions import Command, PlayDaily, PressKey

LINE = proof(2, 5)


def give_up(tab):
    tab.worker.intercept = lambda ask: SILENCE
    return tab.do(Command.GIVE_UP, "Give up")


def records(tab, suits=2):
    return tab.world.tab().session.data.records[suits].records()


def test_playing_on_after_giving_up_counts_as_no_second_game(play):
    tab = give_up(play(banked_game(2, 5, 12))).do(Command.BACK_TO_GAME).play(LINE[12:13])
    assert (
        tab.reload().figure("moves") == "13"
        and "Played 1 " in tab.world.visit().do(Command.STATISTICS).dialog
    )
    assert [record.moves for record in records(tab)] == [12]


def test_the_table_is_as_it_was_after_giving_up_until_the_next_move(play):
    tab = play(banked_game(2, 5, 12, milliseconds=65_000))
    give_up(tab).do(Command.BACK_TO_GAME).world.wait(10)
    assert (tab.view.header.helped, tab.figure("time")) == (False, "1:05")
    tab.play(LINE[12:13]).world.wait(2.5)
    assert (tab.view.header.helped, tab.figure("time")) == (True, "1:07")


@pytest.mark.parametrize("going_back", [[Command.RESTART], [Command.UNDO] * 5, [Command.UNDO] * 12])
def test_the_record_and_the_review_have_the_whole_line_after_going_back(play, going_back):
    earlier = banked_game(2, 5, 3)
    earlier.give_up(1)
    tab = play(earlier, banked_game(2, 5, 12)).do(*going_back)
    assert "unfinished game (Two suits, game 5)" in tab.do(Command.NEW_DIALOG).dialog
    assert give_up(tab.do(Command.CLOSE)).view.analysis.slider.most == 12
    assert max(records(tab), key=lambda record: record.when).moves == 12
    assert tab.do(Command.BACK_TO_GAME, "Analyse").view.analysis.slider.most == 12
    assert tab.reload().do(Command.REVIEW).view.analysis.slider.most == 12


def test_a_second_import_from_a_device_whose_clock_is_ahead_finds_nothing_new(device):
    here, there = device(game := banked_game(2, 5, 2)).visit(), device(game)
    there.set_clock(there.now() + HOUR)
    exported = there.visit().play(LINE[2:5]).exported()
    assert "Imported 1 unfinished game" in here.import_(exported).dialog
    assert "Nothing was new" in here.do(Command.CLOSE).play(LINE[5:6]).import_(exported).dialog


def test_an_import_does_not_bring_back_an_entered_game_from_before_its_cards_were_named(play):
    tab = play(Game(Start.entered(Start.numbered(2, 5).given.as_seen()), Attempt("entered")))
    exported = tab.play([DEAL]).do(*map(PressKey, "ah2h3h4h5h6h7h8h9hth")).exported()
    tab.play([DEAL]).do(*map(PressKey, "ah"), Command.CLOSE)
    assert "Nothing was new" in tab.import_(exported).dialog and len(tab.session.games.under_way()) == 1


@pytest.mark.parametrize("name", ["export-v1", "export-v2", "export-v2-reviewed", "export-v3", "export-v4"])
def test_a_second_import_of_an_old_export_finds_nothing_new(play, name):
    tab, text = play(), (FIXTURES / f"{name}.json").read_text()
    assert "Imported" in tab.import_(text).dialog and "Nothing was new" in tab.import_(text).dialog


def test_a_daily_game_started_on_two_devices_becomes_one_game(play):
    here, there = play().do(PlayDaily(1)).play([DEAL]), play().do(PlayDaily(1))
    exported = there.play(there.game.proof[:5]).exported()
    here.import_(exported)
    [daily] = here.session.games.under_way()
    assert sorted(end.depth for end in daily.restore().tree.ends()) == [1, 5]
    assert (
        here.session.data.stats(1).totals[Kind.ORDINARY].played == 1
        and "Nothing was new" in here.import_(exported).dialog
    )


@pytest.mark.parametrize("outcome", "wa")
def test_results_after_a_record_from_the_far_future_are_readable_and_in_order(play, outcome):
    tab = play(*(banked_game(1, number, -1) for number in (1, 2, 3)))
    rows = [f"a1,1,5,{outcome},99999999999999,100,100,90,,,8"]
    tab.import_(json.dumps(json.loads(tab.exported()) | {"records": rows}))
    for number in (3, 2, 1):
        tab = tab.world.visit(f"?suits=1&game={number}").play(proof(1, number)[-1:])
    tab = tab.world.visit()
    assert "damaged" not in tab.message and len(records(tab, 1)) == 4
    assert tab.session.data.stats(1).totals[Kind.ORDINARY].streak == 3 + (outcome == "w")
    assert "9 Mar 2027 1 " in tab.do(Command.STATISTICS).dialog
    assert "Imported 4 records" in play().import_(tab.exported()).dialog


def test_the_longest_clock_that_can_be_imported_can_run_on(play):
    tab = play(banked_game(1, 1, 3, milliseconds=10**14 - 1))
    tab.world.wait(5)
    assert tab.play(proof(1, 1)[3:4]).reload().figure("moves") == "4"


@pytest.mark.parametrize(("day", "is_daily"), [(date(2027, 3, 9), True), (date(2027, 3, 10), False)])
def test_a_link_to_a_future_daily_game_opens_an_ordinary_game(device, day, is_daily):
    tab = device().visit(f"?suits=1&game={daily_number(day, 1)}&daily={day}")
    assert tab.game.start.number == daily_number(day, 1) and bool(tab.game.attempt.daily) == is_daily
    assert ("has not come yet" in tab.message) != is_daily


def test_a_second_import_adds_no_daily_game_once_it_has_been_won_here(device):
    here, there = device().visit().do(PlayDaily(1)).play([DEAL]), device().visit().do(PlayDaily(1))
    exported = there.play(there.game.proof[:5]).exported()
    here.import_(exported).do(Command.CLOSE, Command.RESTART).play(here.game.proof).do(Command.CLOSE)
    assert "Nothing was new" in here.import_(exported).dialog


def test_a_challenge_to_a_daily_game_that_had_help_does_not_list_that_day_twice(device):
    tab = device().visit().do(PlayDaily(1)).play([DEAL])
    tab.session.mark_helped()
    link = f"?suits=1&game={tab.game.start.number}&daily={tab.game.attempt.daily}&result=100-100"
    under_way = tab.world.visit(link).play([DEAL]).session.games.under_way()
    assert sorted(bool(save.attempt.daily) for save in under_way) == [False, True]


def test_a_game_that_another_tab_dealt_over_can_be_given_up_with_its_own_figures(device):
    world = device(banked_game(2, 5, 4))
    first, second = world.visit(), world.visit()
    first.do(Command.NEW, "Start a new game")
    assert give_up(second.play(LINE[4:5])).view.analysis.slider.most == 5
    assert [record.moves for record in records(second)] == [5]


def test_a_record_with_absurd_figures_leaves_its_game_readable(play):
    tab = play(game := banked_game(2, 5, 4, strict=True))
    row = f"{game.attempt.key},2,5,a,5,{'9' * 15},{'9' * 15},{'9' * 15},,s,0"
    tab.import_(json.dumps(json.loads(tab.exported()) | {"games": [], "records": [row]}))
    assert tab.reload().session.games.find(game.attempt.key).attempt.is_lost


def test_the_badge_does_not_mark_a_game_that_was_given_up(device):
    tab = give_up(device(banked_game(2, 5, 4, strict=True), live_verdict=True).visit())
    assert not tab.do(Command.BACK_TO_GAME).view.header.helped
