"""New games, links, proofs on the spot, the daily game and the clock."""

from datetime import date
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from solver.grades import Grade, games_graded
from solver.proof import proves
from spider import DEAL, deal, format_moves, parse_moves
from spider.game.daily import daily_number
from tests.browser.checks import INTERCEPT_WORKER, dialog, documents, figure_is, outcomes, says
from tests.helpers import ROOT
from tools.testing.player import stored
from tools.testing.sample_games import banked_game, proof


def deal_number(player, suits, number):
    player.page.click("#new")
    player.page.check(f"[name=suits][value='{suits}']")
    player.page.get_by_label("Game number").fill(str(number))
    player.press("Enter")


def test_a_first_visit_deals_one_suit_with_a_tutorial_on_the_real_board(fresh_context, new_tab):
    player = new_tab(fresh_context)
    player.open()
    number = int(player.text("game-number"))
    assert player.shows(deal(1, number))
    assert urlsplit(player.page.url).query == f"suits=1&game={number}"
    says(player, "Welcome")
    player.drag(DEAL)
    says(player, "Eight runs win")
    player.button("Skip").click()
    player.reload()
    figure_is(player, "message", "")
    figure_is(player, "moves", 1)


@pytest.mark.worker
def test_an_unbanked_number_is_proven_in_the_browser_and_its_par_shortened(play):
    player = play(query="?suits=4&game=384253352")
    start = deal(4, 384253352)
    assert player.shows(start)
    first = documents(player, "game")[0]["proof"]
    assert proves(start, parse_moves(first))
    player.page.wait_for_function(
        """proof => Object.entries(localStorage).some(([key, text]) =>
            key.startsWith('spider.game.') && JSON.parse(text).proof !== proof)""",
        arg=first,
    )
    assert len(parse_moves(documents(player, "game")[0]["proof"])) < len(parse_moves(first))

    player.press("n")  # The next game was proven ahead of time, before the shortening.
    expect(player.page.locator("#game-number")).not_to_have_text("384253352")
    assert int(player.text("game-number")) > 1000
    assert player.shows(deal(4, int(player.text("game-number"))))


@pytest.mark.worker
def test_a_proof_can_be_cancelled(play):
    game = banked_game(2, 1, moves=4)
    player = play(game, script=INTERCEPT_WORKER + "window.swallow = true")
    deal_number(player, 2, 5000)
    player.wait_for("proving")
    player.button("Cancel").click()
    player.wait_for("playing")
    assert player.shows(game.position) and outcomes(player) == ["playing"]


def test_the_new_game_form_refuses_bad_numbers_keeps_other_suits_and_chooses_a_grade(play):
    game = banked_game(1, 1, moves=3)
    player = play(game)
    for text in ["0", "2147483648", "<b>x</b>"]:
        deal_number(player, 1, text)
        expect(player.page.locator("#new-error")).to_contain_text(f"from 1 to 2,147,483,647, not '{text}'")
        expect(dialog(player)).to_contain_text("under way: One suit, game 1")
        player.press("Escape")
    assert player.shows(game.position)

    player.page.click("#new")
    player.page.get_by_label("Four suits").check()
    player.page.get_by_label("Hard").check()
    player.button("Deal").click()
    figure_is(player, "suits", 4)  # with no worker to wait for
    hard = games_graded((ROOT / "solver/data/grades-4.txt").read_text(), Grade.HARD)
    assert int(player.text("game-number")) in hard

    player.choose("new", "One suit, game 1")
    assert player.shows(game.position) and outcomes(player) == ["playing"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [("?suits=3&game=1", "1, 2 or 4"), ("?suits=1&game=1&moves=<img src=x>", "'<img' is not a move")],
)
def test_a_bad_link_names_its_cause_and_keeps_the_game(play, query, cause):
    game = banked_game(1, 2, moves=3)
    player = play(game, query=query)
    says(player, cause)
    assert player.shows(game.position) and urlsplit(player.page.url).query == "suits=1&game=2"


def test_a_link_opens_a_position_as_helped_and_leaves_the_game_under_way(play):
    game, moves = banked_game(2, 2, moves=3), proof(2, 9)[:7]
    link = f"?suits=2&game=9&moves={format_moves(moves)}"
    player = play(game, query=link)
    assert player.shows(banked_game(2, 9, moves=7).position) and player.page.is_visible("#helped")
    assert urlsplit(player.page.url).query == "suits=2&game=9"
    player.reload()
    player.choose("menu", "Share")
    assert player.page.input_value("#link-position") == player.url + link

    player.open("?SUITS=2&amp;GAME=9&result=120-300).")
    says(player, "120 moves and 5:00")
    figure_is(player, "moves", 0)
    player.choose("new", "Two suits, game 2")
    assert player.shows(game.position)


def test_lines_and_a_strict_game(play):
    game = banked_game(1, 1, moves=30)
    player = play(game)
    player.press("r", "d")
    player.page.click("[data-action=menu]")
    player.page.click("[data-action=lines]")
    player.page.click("[data-line='30']")
    assert player.shows(game.position)

    player.page.click("#new")
    player.page.get_by_label("Strict").check()
    expect(player.page.get_by_label("Game number")).to_be_disabled()
    player.button("Deal").click()
    expect(player.page.locator("#game-label")).to_have_text("Strict")
    player.press("d", "z")
    says(player, "no undo past")
    figure_is(player, "moves", 1)


def test_the_daily_game_goes_by_the_local_date_and_is_kept_apart(fresh_context, new_tab):
    player = new_tab(fresh_context)
    player.seed(stored(banked_game(1, 1, moves=2)))
    player.page.clock.set_system_time("2027-03-09T12:00:00")
    player.open()
    player.choose("daily", "Play today")
    figure_is(player, "game-number", daily_number(date(2027, 3, 9), 1))
    figure_is(player, "game-label", "Daily Mar 9")
    player.press("d")
    player.choose("new", "Daily game")
    expect(player.button("March 9, 2027: Under way")).to_be_visible()
    assert outcomes(player) == ["playing", "playing"]


def test_board_history_and_clock_survive_a_reload_with_a_dialog_open(play):
    game = banked_game(4, 2, moves=9, milliseconds=100_000)
    player = play(game)
    player.press("z", "z")
    player.choose("menu", "Settings")
    stopped = documents(player, "game")[0]["milliseconds"]
    player.page.wait_for_timeout(1200)
    player.page.evaluate("() => dispatchEvent(new Event('pagehide'))")
    assert documents(player, "game")[0]["milliseconds"] == stopped >= 100_000

    player.reload()
    assert player.shows(game.node.path()[7].position) and player.text("time") >= "1:40"
    player.press("y", "y")
    assert player.shows(game.position)
    player.press(*"z" * 9)
    assert player.shows(deal(4, 2))


def test_the_clock_stops_while_the_page_is_hidden(play):
    player = play(banked_game())
    hide = """hidden => {
        Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
        document.dispatchEvent(new Event('visibilitychange', {bubbles: true}));
    }"""
    player.page.evaluate(hide, True)
    stopped = player.text("time")
    player.page.wait_for_timeout(1500)
    assert player.text("time") == stopped
    player.page.evaluate(hide, False)
    expect(player.page.locator("#time")).not_to_have_text(stopped)


def test_a_grade_chosen_and_then_cancelled_changes_no_setting(play):
    player = play(banked_game(1, 1), theme="dark")
    before = player.storage()["spider.settings"]
    player.page.click("#new")
    player.page.get_by_label("Hard").check()
    player.press("Escape")
    assert player.storage()["spider.settings"] == before
    player.press("n")
    expect(player.page.locator("#game-number")).not_to_have_text("1")
