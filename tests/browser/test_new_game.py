"""These tests cover the first visit and the ways to start a game from New."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from solver.grades import Grade, games_graded
from solver.proof import proves
from spider import DEAL, deal, parse_moves
from tests.browser.checks import (
    deal_number,
    dialog,
    expect_message,
    expect_text,
    stored_data,
    stored_documents,
    stored_outcomes,
)
from tests.helpers import ROOT
from tools.testing.sample_games import banked_game


def test_a_first_visit_deals_one_suit_with_a_tutorial_on_the_real_board(new_tab):
    player = new_tab()
    player.fill_storage({})
    player.open()
    number = int(player.text("game-number"))
    player.wait_for_position(deal(1, number))
    assert urlsplit(player.page.url).query == f"suits=1&game={number}"
    expect_message(player, "Welcome")
    player.drag(DEAL)
    expect_message(player, "Build eight runs")
    player.button("Skip").click()
    expect_text(player, "message", "")
    assert stored_data(player).settings.load().tutorial_seen


@pytest.mark.worker
def test_an_unbanked_number_is_proven_in_the_browser_and_its_par_shortened(visit):
    player = visit(query="?suits=4&game=384253352")
    start = deal(4, 384253352)
    player.wait_for_position(start)
    first = stored_documents(player, "game")[0]["proof"]
    assert proves(start, parse_moves(first))
    player.page.wait_for_function(
        """proof => Object.entries(localStorage).some(([key, text]) =>
            key.startsWith('spider.game.') && JSON.parse(text).proof !== proof)""",
        arg=first,
    )
    assert len(parse_moves(stored_documents(player, "game")[0]["proof"])) < len(parse_moves(first))

    player.press("n")  # The next game was proven ahead of time, before the shortening.
    expect(player.page.locator("#game-number")).not_to_have_text("384253352")
    assert int(player.text("game-number")) > 1000
    player.wait_for_position(deal(4, int(player.text("game-number"))))


def test_the_form_refuses_bad_numbers_deals_a_grade_and_resumes_another_game(play):
    game = banked_game(1, 1, moves=3)
    player = play(game)
    for text in ["0", "2147483648", "<b>x</b>"]:
        deal_number(player, 1, text)
        expect(player.page.locator("#new-error")).to_contain_text(f"from 1 to 2,147,483,647, not '{text}'")
        expect(dialog(player)).to_contain_text("unfinished game (One suit, game 1)")
        player.press("Escape")
    player.wait_for_position(game.position)

    player.page.click("#new")
    player.page.get_by_label("Four suits").check()
    player.page.click("#new-game summary")
    player.page.get_by_label("Hard").check()
    player.button("Start game").click()
    expect_text(player, "suits", 4)  # with no worker to wait for
    hard = games_graded((ROOT / "solver/data/grades-4.txt").read_text(), Grade.HARD)
    assert int(player.text("game-number")) in hard

    player.choose("new", "One suit, game 1")
    player.wait_for_position(game.position)
    assert stored_outcomes(player) == ["playing"]


def test_choosing_a_line_and_dealing_a_strict_game(play):
    game = banked_game(1, 1, moves=30)
    player = play(game)
    player.press("r", "d")
    player.page.click("[data-action=menu]")
    player.page.click("[data-action=review]")
    player.page.click("[data-line='30']")
    player.wait_for_position(game.position)
    player.button("Play from here").click()
    assert not stored_documents(player, "game")[0]["helped"]

    player.page.click("#new")
    player.page.get_by_label("Strict").check()
    expect(player.page.get_by_label("Game number")).to_be_disabled()
    player.button("Start game").click()
    expect(player.page.locator("#game-label")).to_have_text("Strict")
    player.press("d", "z")
    expect_message(player, "cannot undo")
    expect_text(player, "moves", 1)


def test_new_deals_a_random_game_or_the_number_that_is_typed(play):
    player = play(banked_game(1, 1))
    deal_number(player, 2, 77)
    expect_text(player, "game-number", 77)
    player.wait_for_position(deal(2, 77))
    player.choose("new", "Start game")
    expect(player.page.locator("#game-number")).not_to_have_text("77")
    player.wait_for_position(deal(2, int(player.text("game-number"))))
