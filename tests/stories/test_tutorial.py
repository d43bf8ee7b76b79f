"""These stories start, follow and end the tutorial."""

import pytest

from spider import format_moves
from tests.helpers import dead_end
from tests.stories.world import SILENCE
from tools.testing.sample_games import banked_game, proof
from web.ui.actions import Command, NewGameForm


def test_the_tutorial_holds_the_clock_keeps_its_marks_and_its_place(device):
    tab = device(banked_game(), tutorial_seen=False).visit()
    tab.world.wait(30)
    move = tab.view.scene.suggestion
    assert tab.figure("time") == "0:00" and "Welcome" in tab.message
    assert tab.play([move._replace(target=move.source)]).view.scene.suggestion == move

    tab = tab.play([move]).reload()
    assert "Build eight runs" in tab.message
    hint = tab.do(Command.HINT).message
    tab.world.wait(30)
    assert tab.message == hint and tab.figure("time") == "0:30"
    assert "it is under How to play" in tab.do(Command.UNDO).play(proof(1, 1)[:16]).message


@pytest.mark.parametrize(
    ("choice", "goes_on"),
    [
        (["Two suits"], False),
        (["Four suits"], False),
        ([Command.NEW_DIALOG, NewGameForm(4, sent=True)], False),
        ([Command.NEW_DIALOG, NewGameForm(1, sent=True)], True),
        ([Command.NEW_DIALOG, NewGameForm(4), Command.CLOSE], True),
    ],
)
def test_choosing_two_or_four_suits_ends_it(device, choice, goes_on):
    tab = device(banked_game(), tutorial_seen=False).visit().do(*choice)
    assert ["Welcome" in each.message for each in (tab, tab.reload())] == [goes_on] * 2


@pytest.mark.parametrize("before", [[], [Command.HINT], [Command.ENTER_POSITION], [Command.REVIEW]])
def test_asking_for_it_starts_it_at_once_in_the_game_on_the_table(play, before):
    tab = play(game := banked_game(2, 1, moves=3, helped=True))
    tab.worker.intercept = lambda ask: SILENCE if Command.REVIEW in before else None
    tab.do(*before, Command.MENU, "How to play", "Start the tutorial")
    assert "Welcome" in tab.message and tab.view.scene.suggestion and not tab.dialog
    assert (tab.view.header.mode, tab.game.attempt.key) == ("game", game.attempt.key)
    assert tab.do(*["Next"] * 4, "Done").message == ""


def test_asking_for_it_at_a_dead_end_starts_it_in_a_new_game_and_ends_no_other(play):
    suits, number, moves = dead_end()
    tab = play(banked_game(suits, number, format_moves(moves))).do(Command.HELP, "Start the tutorial")
    assert "Welcome" in tab.message and tab.view.scene.suggestion and tab.figure("suits") == "1"
    assert [save.number for save in tab.session.games.under_way()] == [number]
