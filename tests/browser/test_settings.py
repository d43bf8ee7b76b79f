"""These tests cover the Settings dialog."""

import re

from spider import DEAL
from tests.browser.checks import stored_data
from tools.testing.sample_games import banked_game


def test_settings_take_effect_and_are_stored(play):
    player = play(banked_game(4, 1))
    ink = """() => new Set([...document.querySelectorAll('.card[data-card]')]
        .map((card) => getComputedStyle(card).color)).size"""
    player.drag(DEAL)
    assert player.page.evaluate(ink) == 2
    player.choose("menu", "Settings")
    player.page.click("dialog summary")
    for label in (
        "Dark",
        "Ocean",
        "Four-colour deck",
        "Top right",
        "Blue",
        "Large print",
        "Count the unseen cards",
        "Show the score",
    ):
        player.page.get_by_label(re.compile(rf"^{label}(?![a-z])")).check()
    player.page.get_by_label("Show the clock").uncheck()
    player.press("Escape")
    player.wait_for_drawing()
    assert stored_data(player).settings.load().four_colours
    assert player.page.evaluate(ink) == 4
    assert player.page.locator("#stock").bounding_box()["x"] > 1000
    assert player.page.locator("#loose .card:visible").last.bounding_box()["x"] > 1000
    unseen = player.page.locator("#counter td:not(:empty)").all_inner_texts()
    assert sum(int(count) for count in unseen if count.isdigit()) == 84
    assert player.page.locator("#time").is_hidden() and player.text("score") == "499"
    assert {"theme-dark", "back-ocean", "felt-blue", "large-print"} <= set(
        player.page.locator("html").get_attribute("class").split()
    )
