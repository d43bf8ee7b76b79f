"""These stories check the quiet marks on cards, and the right click."""

import pytest

from spider import DEAL, Move, parse_sketch
from spider.game.attempt import Attempt
from spider.game.game import Game
from spider.game.start import Start
from spider.targets import best_targets
from tests.helpers import game_where, table
from tools.testing.sample_games import banked_game
from web.table.cues import CueKind, matching_cues
from web.table.layout import Selection
from web.ui.actions import ChangeSetting, ChooseCards, Command, PointAt, SendCards
from web.ui.keys import SHORTCUTS

# The face-up cards are KS 5S 6H QC 9S 3H 2S 5C 9H AC, and the others are unknown.
OPENING = "?position=SHDC,,5x-KS,5x-5S,5x-6H,5x-QC,4x-9S,4x-3H,4x-2S,4x-5C,4x-9H,4x-AC,50x"
USEFUL = (CueKind.USEFUL, CueKind.USEFUL_IN_SUIT)


def marked(tab, *kinds):
    """Return the sorted names of the cards that have one of these cues."""
    faces = tab.view.scene.faces()
    return sorted(faces[cue.column][cue.row] for cue in tab.view.scene.cues if cue.kind in kinds)


def test_the_cards_are_clean_until_a_move_is_made_and_its_mark_survives_a_reload(play):
    tab = play(game := banked_game(4, 7))
    assert not tab.view.scene.cues
    moved = [str(game.position.columns[3].up[-1])]
    assert marked(tab.play([Move(3, 0)]), *CueKind) == moved == marked(tab.world.visit(), CueKind.MOVED)
    assert tab.play([DEAL]).view.scene.has_just_dealt and not tab.view.scene.cues
    assert marked(tab.do(Command.UNDO), CueKind.MOVED) == moved and not tab.view.scene.has_just_dealt
    assert not tab.do(Command.RESTART).view.scene.cues


def test_a_move_that_finishes_a_run_marks_no_other_card(play):
    game = game_where(lambda position: position.runs_finished == 1)
    assert game.node.move != DEAL and not play(game).view.scene.cues


def test_show_moves_marks_each_useful_card_until_it_is_pressed_again(device):
    tab = device().visit(OPENING).do(SHORTCUTS["a"])
    assert marked(tab, *USEFUL) == ["2S", "5C", "5S", "AC", "QC"] and "useful move" in tab.message
    assert "5 of spades in column 2" in tab.view.announced[-1]
    assert not tab.do(Command.MENU, "Hide moves").view.scene.cues and not tab.dialog


def test_a_move_onto_its_own_suit_is_marked_more_strongly(device):
    tab = device().visit(OPENING.replace("6H", "6S")).do(Command.SHOW_MOVES)
    assert marked(tab, CueKind.USEFUL_IN_SUIT) == ["5S"] and "5C" in marked(tab, CueKind.USEFUL)


def test_the_key_lasts_for_one_position_and_the_setting_for_all(play):
    tab = play(banked_game(4, 7)).do(Command.SHOW_MOVES)
    assert marked(tab, *USEFUL) and not marked(tab.play([DEAL]), *USEFUL)
    shown = marked(tab.do(ChangeSetting("show_moves", True)), *USEFUL)
    tab = tab.reload()
    assert shown and marked(tab, *USEFUL) == shown
    assert not marked(tab.do(Command.SHOW_MOVES), *USEFUL) and marked(tab.do(Command.UNDO), *USEFUL)


@pytest.mark.parametrize("moves", [0, 20, 60])
def test_show_moves_uses_only_visible_cards_and_is_not_help_even_in_a_strict_game(play, moves):
    tab = play(game := banked_game(4, 7, moves, strict=True)).do(Command.SHOW_MOVES)
    unknown = play(Game(Start.entered(parse_sketch(str(game.position)).as_seen()), Attempt("seen")))
    assert marked(tab, *USEFUL) == marked(unknown.do(Command.SHOW_MOVES), *USEFUL) != []
    assert not (tab.game.attempt.helped or tab.worker.asked)


def test_pointing_at_a_card_or_holding_it_lights_up_its_matches_only_with_the_setting(device):
    tab, two = device().visit(OPENING), Selection(6, 1)
    assert not tab.do(PointAt(two)).view.scene.cues
    tab.do(PointAt(None), ChangeSetting("show_matches", True))
    for choose, let_go in ((PointAt(two), PointAt(None)), (ChooseCards(two), Command.PUT_DOWN)):
        assert (marked(tab.do(choose), CueKind.HIGHER), marked(tab, CueKind.LOWER)) == (["3H"], ["AC"])
        assert not tab.do(let_go).view.scene.cues


@pytest.mark.parametrize("pointed", [Selection(0, 1), Selection(1, 2)])
def test_a_face_down_card_matches_only_in_an_open_game(pointed):
    position = table("7S", "8H | 2C")
    assert not list(matching_cues(position, pointed, is_open=False))
    assert len(list(matching_cues(position, pointed, is_open=True))) == 1


@pytest.mark.parametrize("always_pick_up", [False, True])
def test_a_right_click_sends_a_run_to_the_best_of_several_places_or_says_why_not(play, always_pick_up):
    def has_choices(position):
        return position.columns[0].down and len(best_targets(position, 0, position.columns[0].run)) > 1

    tab = play(game := game_where(has_choices), always_pick_up=always_pick_up)
    column = game.position.columns[0]
    assert "still covered" in tab.do(SendCards(Selection(0, column.height))).message
    assert tab.game.node.depth == game.node.depth
    best = Move(0, best_targets(game.position, 0, column.run)[0], column.run)
    assert tab.do(SendCards(Selection(0, column.run))).game.position == game.position.play(best)
