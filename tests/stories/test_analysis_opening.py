"""These stories open the analysis board for each kind of game, and leave it again."""

import pytest

from spider import DEAL
from tests.stories.analysis_helpers import (
    OPENING,
    answering_at_once,
    flawed,
    flawed_game,
    game_file,
    giving_up,
)
from tools.testing.sample_games import banked_game
from web.ui.actions import Command, NewGameForm, Seek, Skip, TypeText

FILE = "suits: 4\ngame: 7\nmoves: {All of it.} 4-1 {Turns a card.} 2-3 (deal {Too early.}) deal\n"


def test_during_a_game_it_is_free_until_evaluation_is_turned_on(play):
    tab = play(flawed_game()).do(Command.REVIEW, Seek(3)).play([DEAL])
    key, asked = tab.game.attempt.key, tab.worker.asked
    tab.world.wait(60)
    assert tab.pane("caption") == "Evaluation is off" and not [ask for ask in asked if ask.priority]
    tab = tab.reload().do(Seek(3), "Play from here")
    assert (tab.game.attempt.helped, tab.figure("time")) == (False, "1:00")
    tab.do(Command.REVIEW, "Evaluate (counts as help)").world.wait(60)
    tab.do(Seek(2), "Play from here")
    assert (tab.game.attempt.key, tab.game.attempt.helped, tab.figure("time")) == (key, True, "1:00")
    assert (tab.game.node.depth, tab.game.node.end().depth) == (2, OPENING)


def test_a_game_that_another_tab_dealt_over_gets_no_free_evaluation(play):
    tab = answering_at_once(play(game := banked_game(2, 5, 4)))
    tab.world.visit().do(Command.NEW, "Start a new game")
    assert tab.do(Command.REVIEW).pane("caption") == "Evaluation is off" and tab.game.attempt.ending
    tab.do("Evaluate", "Play from here").play([DEAL])
    assert tab.game.attempt.key == game.attempt.key and tab.game.attempt.helped


def test_a_strict_game_shows_no_new_card_and_is_evaluated_only_once_it_has_ended(play):
    tab = play(flawed_game(strict=True)).do(Command.REVIEW)
    assert "cannot be evaluated until" in tab.do(Command.EVALUATE).message
    assert "cannot show you a new card" in tab.do(Command.DEAL).message and tab.shown.node.depth == OPENING
    assert "mistake was" in giving_up(tab.do("Close the analysis")).commentary


def test_a_game_with_no_moves_can_be_explored_and_its_variation_is_saved(play):
    tab = answering_at_once(play(game := banked_game(2, 5))).do(Command.REVIEW)
    assert "Move a card to start a variation" in tab.commentary
    tab.world.visit().do(NewGameForm(1, number="1", sent=True))  # This discards the unplayed game.
    assert tab.do(Command.DEAL).reload().shown.node.moves() == [DEAL]
    assert tab.session.games.find(game.attempt.key).record is None


def test_a_link_opens_at_a_move_survives_a_reload_and_ends_no_game(reviewing, device):
    link = reviewing.do(Seek(7), "Save or share", "Share a link", "Copy").host.copied
    for way_out in ("Back to my game", "Play this game"):
        tab = device(own := banked_game(2, 900, moves=4)).visit(link)
        assert tab.view.analysis.slider[:2] == (7, OPENING)
        tab = tab.do(Skip(1)).reload()
        assert tab.view.analysis.slider[:2] == (8, OPENING)
        game = tab.do(way_out).game
        wanted = (900, 4) if way_out == "Back to my game" else (flawed()[0], 0)
        assert (game.start.number, game.node.depth) == wanted and not game.attempt.helped
        assert not tab.view.analysis and tab.world.records(2) == []
        assert [save.key for save in tab.session.games.under_way()] == [own.attempt.key]
    assert "not one of its moves" in device().visit(link + "0").message


@pytest.mark.parametrize("is_pasted", [False, True])
def test_a_game_file_opens_with_nothing_lost_and_only_once(play, is_pasted):
    tab = answering_at_once(play(banked_game(1, 1, 3)))
    for _ in range(2):
        tab.do(Command.ENTER_POSITION, TypeText(FILE), "Analyse") if is_pasted else tab.open_file(FILE)
        assert tab.commentary.startswith("Summary All of it.") and game_file(tab) == FILE
    assert len(list(tab.session.games.saves())) == 2 and "Back to my game" in tab.buttons()
    tab = answering_at_once(tab).reload()
    assert game_file(tab) == FILE and tab.world.records(4) == []


def test_a_faulty_game_file_is_refused_with_its_line(play):
    tab = play(banked_game(1, 1, 3)).open_file(FILE.replace(")", ""))
    assert "Line 3" in tab.message and tab.game.start.number == 1 and not tab.view.analysis


def test_a_file_of_a_strict_game_needs_it_given_up_first(play):
    tab = play(banked_game(4, 7, "4-1", strict=True)).open_file(FILE)
    assert tab.do("Keep playing").shown.attempt.is_restricted and not tab.view.analysis
