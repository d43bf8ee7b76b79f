"""These stories use Try again and Practise."""

import re

from spider import DEAL
from spider.game.attempt import Attempt
from spider.game.game import Game
from spider.game.start import Start
from spider.review import percentage
from tests.stories.analysis_helpers import answering_at_once, flawed, giving_up, other_move
from tools.testing.sample_games import banked_game
from web.ui.actions import Command, Practise


def test_a_try_is_judged_and_changes_nothing_that_is_stored(reviewing):
    step, tab = flawed()[1].marked[flawed()[1].costliest], reviewing
    before = dict(tab.world.storage.items)
    assert not tab.do("See move", "Try again").view.scene.suggestion
    assert "The same move" in tab.play([step.move]).commentary
    assert "The same move" not in tab.do(Command.UNDO).commentary
    assert "Well played" in tab.play([step.move]).do("Try again").play(step.better).commentary
    assert "This time" in tab.commentary and tab.pane("caption").endswith(
        f"{percentage(step.chance_before)}%"
    )
    assert tab.world.storage.items == before
    assert tab.do(Command.ANALYSIS_BACK, Command.ANALYSIS_BACK).view.header.mode == "game"


def test_the_loop_counts_its_positions_leads_on_with_next_and_ends_with_a_result(reviewing):
    marked, tab = flawed()[1].marked, reviewing.do("Try again")
    for order, (number, step) in enumerate(marked.items(), 1):
        assert tab.commentary.startswith(f"{order} of {len(marked)}: Move {number} again")
        if order > 1:
            assert tab.do("Show the answer").view.scene.suggestion == step.better[0]
        assert tab.play(step.better).view.analysis.focus == "next-exercise"
        main = re.search('class="primary"[^>]*>([^<]*)', tab.view.analysis.parts["analysis-buttons"])[1]
        assert main == ("Next" if order < len(marked) else "See the result")
        tab.do(Command.NEXT_EXERCISE)
    assert f"You found a good move in 1 of {len(marked)} positions." in tab.commentary
    assert tab.do("Back to the analysis").commentary.startswith("Summary")


def test_a_try_goes_no_further_than_its_first_new_card(reviewing):
    tab = reviewing.do("Try again").play([DEAL])
    node, text = tab.shown.node, tab.commentary
    assert "A try ends at its first new card" in tab.play([other_move(tab)]).message
    assert (tab.shown.node, tab.commentary) == (node, text) and "You dealt a row" in text


def test_a_reload_during_a_try_returns_to_its_move(reviewing):
    tab = reviewing.do("See move", "Try again").play([DEAL]).reload()
    assert tab.commentary.startswith(f"Move {flawed()[1].costliest}:")


def test_statistics_shows_the_commonest_mistake_and_practise_serves_each_mark(reviewing):
    found, tab = flawed()[1], reviewing.do(Command.CLOSE_ANALYSIS, Command.STATISTICS)
    assert f"by {percentage(found.cost)} percentage points" in tab.dialog
    assert "most common mistake" in tab.dialog
    served = [tab.do("Practise").view.analysis.slider.value + 1]
    while "Next" in tab.buttons():
        served.append(tab.do(Command.NEXT_EXERCISE).view.analysis.slider.value + 1)
    assert sorted(served) == list(found.marked) and "Find a better move" in tab.commentary


def test_a_game_under_way_can_be_practised_with_evaluation_off_and_from_another_game(play):
    tab = answering_at_once(play(game := banked_game(2, 5, 4))).do(Command.REVIEW, "Evaluate")
    tab.do("Close the analysis", Command.REVIEW, Practise(2))
    assert "Move 2 again" in tab.commentary and tab.pane("caption").endswith("50%")
    tab = answering_at_once(tab.world.visit("?suits=1&game=1")).do(Practise(2)).reload()
    assert tab.shown.attempt.key == game.attempt.key and not tab.message


def test_a_move_that_would_show_an_unknown_card_is_judged_without_being_made(play):
    game = Game(Start.entered(Start.entered(banked_game(2, 5, 14).position).given.as_seen()), Attempt("e"))
    for _ in range(2):
        moves = game.position.legal_moves()
        game.play(next(move for move in moves if not game.start.shows_unknown(game.position, move)))
    tab = giving_up(answering_at_once(play(game))).do("Try again")
    node = tab.shown.node
    turning = next(m for m in node.position.legal_moves() if game.start.shows_unknown(node.position, m))
    assert "Well played" in tab.play([turning]).commentary and tab.shown.node is node
    assert tab.do(Command.REDO).shown.node is node
