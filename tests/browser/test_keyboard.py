"""These tests cover the shortcuts, and play without a pointer."""

import re

from playwright.sync_api import expect

from tests.browser.checks import (
    dialog,
    expect_message,
)
from tools.testing.sample_games import banked_game


def test_every_shortcut(play):
    player = play(banked_game(1, 1))
    for keys, moves in [
        (["d", "D", "Space"], 3),
        (["z", "U"], 1),
        (["Y", "Control+y"], 3),
        (["Control+z", "Meta+z"], 1),
        (["Control+Shift+Z", "Meta+Shift+Z"], 3),
        (["Alt+d", "Control+Alt+z"], 3),
        (["R"], 0),
        (["y"], 1),
    ]:
        player.press(*keys)
        assert player.text("moves") == str(moves), keys

    untouched = """key => document.body.dispatchEvent(
        new KeyboardEvent('keydown', {key, ctrlKey: true, bubbles: true, cancelable: true}))"""
    assert all(player.page.evaluate(untouched, key) for key in "rnd")

    player.page.evaluate(
        """() => document.body.dispatchEvent(
            new KeyboardEvent('keydown', {key: 'я', code: 'KeyZ', ctrlKey: true, bubbles: true}))"""
    )
    assert player.text("moves") == "0"
    player.press("y")

    player.page.click("#undo")
    player.press("Space")
    assert player.text("moves") == "1", "a clicked button does not keep Space"
    player.page.focus("#restart")
    player.press("Tab", "Space")
    assert player.text("moves") == "0", "one reached by keyboard does"

    player.press("h")
    expect_message(player, r"column \d+|[Dd]eal")
    assert player.page.locator(".hinted").count()
    player.press("n")
    expect(dialog(player)).to_contain_text("unfinished game")
    player.press("Escape")
    player.page.click("#new")
    player.page.click("#new-game summary")
    player.page.get_by_label("Game number").press_sequentially("dzhn ")
    player.press("Escape", "?")
    expect(dialog(player)).to_contain_text("Deal a row")
    assert (player.text("game-number"), player.text("moves")) == ("1", "0")


def test_arrows_and_enter_play_and_everything_is_named_and_announced(play):
    game = banked_game(1, 1)
    move = next(game.position.legal_moves())
    player = play(game)
    player.press("Home", *["ArrowRight"] * move.source)
    column = player.page.locator(".column:focus")
    expect(column).to_have_attribute("data-column", str(move.source + 1))
    assert f"Column {move.source + 1}: " in column.get_attribute("aria-label")
    card = player.page.locator("#" + column.get_attribute("aria-activedescendant"))
    expect(card).to_have_css("outline-style", "solid")
    assert card.get_attribute("aria-label").endswith("of spades")

    player.press("Enter")
    expect_message(player, "Picked up")
    player.press(*["ArrowLeft"] * ((move.source - move.target) % 10), "Enter")
    player.wait_for_position(game.position.play(move))
    announcer = player.page.locator("#announcer")
    expect(announcer).to_contain_text(re.compile("Moved the .* Turned over the"))
    player.press("d")
    expect(announcer).to_contain_text("Dealt a row; 4 rows left")

    player.page.focus("#menu")
    player.press("Enter")
    for key in ["Tab"] * 18 + ["Shift+Tab"] * 18:
        player.press(key)
        assert player.page.locator("dialog :focus").count() == 1
    player.press("Escape")
    expect(player.page.locator("#menu")).to_be_focused()
