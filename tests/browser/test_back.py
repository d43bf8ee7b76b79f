"""These tests press the browser's Back and Forward, and check the history that the page leaves."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import deal_number, dialog
from tools.testing.sample_games import banked_game


def press(player, *actions):
    for action in actions:
        player.page.locator(f'[data-action="{action}"]:visible').last.dispatch_event("click")


def go(player, steps):
    """Go back or forward, and wait until the browser has done so."""
    player.page.evaluate(
        "steps => new Promise((done) => { addEventListener('popstate', done); history.go(steps) })", steps
    )


def wait_for(player, mode, depth):
    """Wait for that mode, on a history entry that has that many of the page's own below it."""
    expect(player.page.locator("body")).to_have_attribute("data-mode", mode)
    below = "navigation.entries().filter((it) => it.sameDocument && it.index < navigation.currentEntry.index)"
    player.page.wait_for_function(f"depth => {below}.length === depth", arg=depth)
    expect(dialog(player)).to_have_count(depth - (mode != "game"))


def enter(player, mode):
    press(player, "menu", "review" if mode == "review" else "enter-position")
    wait_for(player, mode, 1)


@pytest.mark.parametrize(
    ("mode", "close"),
    [pytest.param("review", "back-to-game", marks=pytest.mark.slow), ("editor", "leave-editor")],
)
def test_back_closes_the_dialog_and_then_the_screen_and_their_buttons_leave_no_entry(play, mode, close):
    player = play(banked_game(1, 1, moves=3, helped=True))
    enter(player, mode)
    press(player, "menu")
    wait_for(player, mode, 2)
    go(player, -1)
    wait_for(player, mode, 1)
    go(player, -1)
    wait_for(player, "game", 0)

    go(player, 2)
    wait_for(player, "game", 0)
    enter(player, mode)
    press(player, "menu", "close", close)
    wait_for(player, "game", 0)


def test_a_solution_takes_the_entry_of_the_dialog_that_offered_it(play):
    player = play(banked_game(1, 1, moves=3, helped=True))
    press(player, "menu", "can-i-win")
    player.button("Watch the solution").click()
    wait_for(player, "review", 1)
    go(player, -1)
    wait_for(player, "game", 0)


def test_a_game_dealt_from_a_dialog_over_the_review_has_the_tables_entry(play):
    player = play(game := banked_game(1, 1, moves=3, helped=True))
    enter(player, "review")
    deal_number(player, 1, 2)
    wait_for(player, "game", 0)
    attempt = player.page.evaluate("() => history.state.attempt")
    assert "game=2#" in player.page.evaluate("() => location.href")
    assert attempt != game.attempt.key and f"spider.game.{attempt}" in player.storage()


@pytest.mark.slow
def test_a_review_from_a_link_a_change_of_language_and_a_reload_half_way(visit):
    moves = ",".join(map(str, banked_game(1, 1).proof[:3]))
    player = visit(query=f"?suits=1&game=1&moves={moves}&review=2&lang=de")
    page = player.page
    wait_for(player, "review", 1)
    address, attempt = page.evaluate("() => [location.href, history.state.attempt]")
    press(player, "menu", "settings", "language")
    page.click("#language-fr")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    wait_for(player, "review", 2)

    player.reload()
    wait_for(player, "review", 1)
    go(player, -1)
    wait_for(player, "game", 0)
    state = page.evaluate("() => [location.href, history.state.attempt, history.state.language]")
    assert state == [address, attempt, None]
    page.route("**/blank", lambda route: route.fulfill(body="the page before the game"))
    page.go_back()
    assert page.url == player.url + "blank"
