"""These stories add variations and comments to a game, alone and beside other tabs and devices."""

import re
from math import inf

import pytest

from spider import DEAL
from tests.stories.analysis_helpers import (
    answering_at_once,
    comment,
    game_file,
    giving_up,
)
from tests.stories.world import SILENCE
from tools.testing.sample_games import banked_game, proof
from web.features.analysis.annotating import with_comment
from web.ui.actions import (
    AnalyseGame,
    Command,
    Seek,
    SetComment,
)
from web.worker.protocol import EvaluateMoves


@pytest.fixture
def tab(play):
    """Return a tab that shows a game of six moves, which was given up, after its second move."""
    return giving_up(answering_at_once(play(banked_game(2, 5, 6)))).do(Seek(2))


def second_tab(tab):
    return answering_at_once(tab.world.visit()).do(Command.REVIEW)


def lines(tab):
    return sorted(map(int, tab.attributes("data-line")))


def test_moving_a_card_starts_a_variation_that_is_evaluated_listed_and_saved(tab):
    record, fork = tab.session.games.find(tab.game.attempt.key).record, tab.shown.position
    tab.play([DEAL])
    assert "Move 3 of a variation" in tab.commentary and "kept your chance at 50%" in tab.commentary
    assert EvaluateMoves(fork, (DEAL,)) in [ask.question for ask in tab.worker.asked]
    assert 'data-level="1"' in tab.view.analysis.parts["analysis-moves"] and lines(tab) == [3, 6]
    assert "icon-lines" in tab.view.analysis.parts["analysis-graph"]
    tab = tab.reload()
    assert tab.shown.node.moves() == [*proof(2, 5)[:2], DEAL] and len(tab.game.tree.ends()) == 1
    assert tab.session.games.find(tab.game.attempt.key).record == record


def test_a_line_that_was_undone_can_become_the_main_line(play):
    tab = answering_at_once(play(banked_game(2, 5, 6))).do(*[Command.UNDO] * 4).play([DEAL])
    assert giving_up(tab).view.analysis.slider.most == 3
    assert tab.show_line(6).do("Make main").view.analysis.slider.most == 6
    assert "Delete" not in tab.show_line(3).buttons()
    assert tab.do("Make main").view.analysis.slider.most == 3
    assert lines(tab.show_line(6).do("Delete")) == [3] and len(tab.game.tree.ends()) == 2


def test_a_deletion_takes_the_comments_with_it_and_can_be_undone(tab):
    plain = game_file(tab)
    annotated = game_file(comment(tab.play([DEAL, DEAL]), "Twice."))
    assert lines(tab.do("Delete")) == [6] and game_file(tab) == plain
    assert game_file(tab.do("Bring it back")) == annotated and tab.shown.node.depth == 4
    assert game_file(tab.do("Delete").reload()) == plain


def test_a_former_main_line_stays_after_its_continuation_was_deleted(tab):
    tab.play([DEAL]).do("Make main").play([DEAL]).do("Delete")
    assert lines(tab.show_line(6).do("Make main")) == [3, 6]


def test_moves_beyond_the_played_line_can_be_deleted_while_another_line_is_main(tab):
    tab.play([DEAL]).do("Make main").show_line(6).play([DEAL])
    assert lines(tab.do("Delete")) == [3, 6]


def test_during_a_game_it_opens_at_the_position_on_the_table_whatever_the_main_line(play):
    tab = play(banked_game(2, 5, 6)).do(Command.REVIEW, Seek(2), Command.DEAL, "Make main")
    assert tab.do("Close the analysis", Command.REVIEW).view.scene.position == tab.game.position


def test_deleting_and_promoting_cancel_an_evaluation_that_is_running(tab):
    tab.worker.intercept = lambda ask: SILENCE
    for edits in (["Delete"], ["Make main", Command.BACK_TO_GAME]):
        asked = len(tab.worker.asked)
        tab.play([DEAL]).do(*edits)
        jobs = [ask.job for ask in tab.worker.asked[asked:] if isinstance(ask.question, EvaluateMoves)]
        assert jobs and set(jobs) <= set(tab.worker.cancelled)


def test_a_comment_stays_text_through_a_reload_a_file_and_an_export(tab, play):
    text = '<img src="x"> {a} \\ (b)\n# 日本語'
    tab = comment(tab, f" {text} ").reload()
    exported = tab.exported()
    copies = tab, answering_at_once(play()).open_file(game_file(tab))
    imported = answering_at_once(play()).import_(exported).do(AnalyseGame(tab.game.attempt.key))
    for each in (*copies, imported):
        assert each.do(Seek(2)).shown.node.children[0].comment == text and "<img" in each.commentary
        assert "<img" not in "".join(each.view.analysis.parts.values())
    assert "{" not in game_file(comment(tab, " "))


def test_a_comment_on_a_demonstrated_move_saves_that_line(tab):
    comment(tab.do(tab.actions("data-candidate")[-1]), "Maybe.")
    assert "{Maybe.})" in game_file(tab.reload())


def test_a_comment_whose_move_is_illegal_goes_to_no_other_move(tab):
    tab.game.annotations = with_comment(tab.game.annotations, (DEAL,) * 6, "Too many.")
    assert "Too many" not in game_file(tab)


def test_two_tabs_keep_both_comments_on_one_move(tab):
    other = second_tab(tab).do(Seek(2), Command.EDIT_COMMENT)
    comment(tab, "First.")
    other.do(SetComment("Second."))
    tab.session.storage_changed()
    assert all("First." in each.commentary and "Second." in each.commentary for each in (tab, other))


def test_a_variation_that_another_tab_deletes_goes_here_too(tab):
    tab.play([DEAL])
    second_tab(tab).show_line(3).do("Delete")
    tab.session.storage_changed()
    assert lines(tab) == [6] and tab.shown.node.depth == 2


def test_the_summary_stays_when_another_tab_adds_a_comment(tab):
    tab.do("Summary")
    comment(second_tab(tab), "Hard.")
    tab.session.storage_changed()
    for each in (tab, tab.reload()):
        assert each.commentary.startswith("Summary Hard.") and each.shown.node.depth == 2


def test_moves_played_in_another_tab_join_the_main_line(play):
    tab = play(banked_game(2, 5, 6)).do(Command.REVIEW)
    tab.world.visit().play([DEAL])
    tab.session.storage_changed()
    assert tab.view.analysis.slider[:2] == (6, 7)


def test_a_comment_that_does_not_fit_in_storage_is_saved_once_there_is_room(tab):
    tab.world.storage.writes_left = 0
    assert "Later." in comment(tab, "Later.").commentary and "sav" in tab.message
    tab.world.storage.writes_left = inf
    assert "Later." in game_file(tab.do(Command.DEAL).reload())


def test_a_comment_on_a_game_that_was_erased_says_so_and_brings_no_record_back(tab):
    tab.world.visit().session.data.erase_records()
    assert "no longer stored" in comment(tab, "Gone.").message and tab.world.records(2) == []


def test_a_picture_has_the_face_up_cards_and_no_other_even_in_an_open_game(play):
    tab = play(banked_game(4, 7, "deal", open=True)).do(Command.REVIEW, "Save or share", "Save a picture")
    face_up = [card for column in tab.game.position.columns for card in column.up]
    assert len(re.findall("[2-9AJQK0][♠♥♦♣]", tab.host.saved)) == len(face_up) == 20
