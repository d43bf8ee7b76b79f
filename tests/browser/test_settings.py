"""These tests cover the Settings dialog."""

import re

from spider import DEAL
from tools.testing.sample_games import banked_game


def test_settings_take_effect_and_persist(visit):
    player = visit(banked_game(4, 1))
    ink = """() => new Set([...document.querySelectorAll('.card[data-card]')]
        .map((card) => getComputedStyle(card).color)).size"""
    player.drag(DEAL)
    assert player.page.evaluate(ink) == 2
    player.choose("menu", "Settings")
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
        player.page.get_by_label(re.compile(f"^{label}")).check()
    player.page.get_by_label("Show the clock").uncheck()
    player.reload()
    assert player.page.evaluate(ink) == 4
    assert player.page.locator("#stock").bounding_box()["x"] > 1000
    assert player.page.locator("#loose .card:visible").last.bounding_box()["x"] > 1000
    unseen = player.page.locator("#counter td:not(:empty)").all_inner_texts()
    assert sum(int(count) for count in unseen if count.isdigit()) == 84
    assert player.page.locator("#time").is_hidden() and player.text("score") == "499"
    assert {"theme-dark", "back-ocean", "felt-blue", "large-print"} <= set(
        player.page.locator("html").get_attribute("class").split()
    )
