"""These tests run axe-core on every screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    deal_number,
    dialog,
    find_accessibility_faults,
)
from tests.helpers import records
from tools.testing.memory_storage import MemoryStorage
from tools.testing.sample_games import banked_game, tall_column
from web.storage.player_data import PlayerData


@pytest.mark.parametrize(
    ("theme", "touch"), [("dark", False), pytest.param("contrast", True, marks=pytest.mark.slow)]
)
def test_axe_finds_no_violation_on_any_screen(visit, theme, touch):
    """The tour in test_languages.py covers the light theme."""
    data = PlayerData(storage_copy := MemoryStorage(), int, print, print)
    data.store.write_all(data.records[1].writes_for(records(25, suits=1)))
    game, storage = banked_game(1, 1, moves=-1, helped=True), storage_copy.items
    player = visit(
        tall_column(),
        game,
        touch=touch,
        theme=theme,
        show_counter=True,
        storage=storage,
    )
    page = player.page
    found = {}

    def audit(name):
        for rule, nodes in find_accessibility_faults(player).items():
            found[name, rule] = nodes
        if dialog(player).count():
            player.press("Escape")

    audit("table")
    tabs = ["Rules", "Controls", "More", *["Keys"] * (not touch)]
    chapters = [("menu", "How to play", name) for name in tabs]
    menu = [("menu", name) for name in ("Daily", "Pause", "Share", "Your data")]
    for path in [
        ("menu",),
        ("menu", "Can I still win?"),
        *chapters,
        *menu,
    ]:
        player.choose(*path)
        expect(dialog(player)).to_be_visible()
        audit(path)
    for path in [("menu", "Statistics"), ("menu", "Your data", "Erase")]:
        player.choose(*path)
        page.wait_for_selector(f".{path[-1].lower()}-screen")  # It replaces the last one a moment later.
        audit(path)
    for path in [("new",), ("menu", "Settings")]:
        player.choose(*path)
        page.click("dialog summary")
        audit(path)
    player.choose("menu", "Your own position")
    page.wait_for_selector("#position-text")
    page.keyboard.type("k.8,7")
    audit("editor")
    player.button("Close").click()
    player.press("n")
    expect(dialog(player)).to_be_visible()
    audit("question")
    deal_number(player, 1, 5000)
    expect(dialog(player)).to_contain_text("Checking this game")
    audit("proving")
    player.drag(game.proof[-1])
    player.wait_for_state("won")
    audit("win")
    player.choose("new", "Two suits, game 17")
    player.wait_for_table()
    player.resize(667, 375)
    audit("crowded")
    player.choose("menu", "How to play", "Start the tutorial")
    audit("tutorial")
    assert found == {}
