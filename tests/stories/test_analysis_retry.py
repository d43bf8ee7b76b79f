"""These stories use Try again."""

import re

from spider import DEAL
from spider.game.attempt import Attempt
from spider.game.game import Game
from spider.game.start import Start
from spider.review import percentage
from tests.stories.analysis_helpers import answering_at_once, flawed, giving_up, other_move
from tools.testing.sample_games import banked_game
from web.ui.actions import Command


def test_a_try_is_judged_and_changes_nothing_that_is_stored(reviewing):
    number, tab = flawed()[1].costliest, reviewing
    step, before = flawed()[1].marked[number], dict(tab.world.storage.items)
    assert not tab.do("See move", "Try again").view.scene.suggestion and not tab.view.analysis
    assert "The same move" in tab.play([step.move]).exercise()
    assert "The same move" not in tab.do(Command.UNDO).exercise()
    assert "Well played" in tab.play([step.move]).do("Try again").play(step.better).exercise()
    assert (
        "This time" in tab.exercise() and f"a chance of {percentage(step.chance_before)}%" in tab.exercise()
    )
    assert tab.world.storage.items == before
    assert tab.do("Close").commentary.startswith(f"Move {number}:") and not tab.view.exercise
    assert tab.do("Try again", Command.BACK_TO_GAME).view.header.mode == "game" and not tab.view.exercise


def test_the_loop_counts_its_positions_leads_on_with_next_and_ends_with_a_result(reviewing):
    marked, tab = flawed()[1].marked, reviewing.do("Try again")
    for order, step in enumerate(marked.values(), 1):
        assert tab.exercise("count") == f"{order} of {len(marked)}" and tab.view.scene.played == step.move
        while order > 1 and not tab.view.scene.suggestion:
            tab.do(Command.HINT)
        assert tab.view.scene.suggestion == (step.better[0] if order > 1 else None)
        assert tab.play(step.better).view.exercise.focus == "next-exercise"
        main = re.search('class="primary"[^>]*>([^<]*)', tab.view.exercise.parts["exercise-buttons"])[1]
        assert main == ("Next" if order < len(marked) else "See the result")
        tab.do(Command.NEXT_EXERCISE)
    assert f"You found a good move in 1 of {len(marked)} positions." in tab.exercise()
    assert tab.do("Back to the analysis").commentary.startswith("Summary")


def test_a_try_goes_no_further_than_its_first_new_card_and_no_further_back_than_its_start(reviewing):
    tab = reviewing.do("Try again")
    start, node, text = tab.shown.position, tab.play([DEAL]).shown.node, tab.exercise()
    assert "A try ends at its first new card" in tab.play([other_move(tab)]).message
    assert (tab.shown.node, tab.exercise()) == (node, text) and "You dealt a row" in text
    assert tab.do(Command.UNDO, Command.UNDO).shown.position == start


def test_a_reload_during_a_try_returns_to_its_move(reviewing):
    tab = reviewing.do("See move", "Try again").play([DEAL]).reload()
    assert tab.commentary.startswith(f"Move {flawed()[1].costliest}:")


def test_a_move_that_would_show_an_unknown_card_is_judged_without_being_made(play):
    game = Game(Start.entered(Start.entered(banked_game(2, 5, 14).position).given.as_seen()), Attempt("e"))
    for _ in range(2):
        moves = game.position.legal_moves()
        game.play(next(move for move in moves if not game.start.shows_unknown(game.position, move)))
    tab = giving_up(answering_at_once(play(game))).do("Try again")
    node = tab.shown.node
    turning = next(m for m in node.position.legal_moves() if tab.shown.start.shows_unknown(node.position, m))
    assert "Well played" in tab.play([turning]).exercise() and tab.shown.node is node
    assert tab.do(Command.REDO).shown.node is node
