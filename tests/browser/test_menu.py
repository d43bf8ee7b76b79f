"""These tests cover the menu."""

import re

from playwright.sync_api import expect

from tests.browser.checks import OFFER_TO_INSTALL
from tools.testing.sample_games import banked_game

# Each entry's action, with a selector and the text that it shows once the entry has been chosen.
ENTRIES = {
    "show-moves": ("#message", "useful move|No single move"),
    "can-i-win": ("dialog", "Yes, you can still win"),
    "review": ("#analysis", "Analysis"),
    "pause": ("dialog", "Paused"),
    "share": ("dialog", "Copy"),
    "give-up": ("dialog", "Keep playing"),
    "learn": ("dialog", "Daily puzzle"),
    "daily": ("dialog", "Play today’s game"),
    "enter-position": ("#editor", "Open a file"),
    "statistics": ("dialog", "Played"),
    "help": ("dialog", "Start the tutorial"),
    "settings": ("dialog", "Large print"),
    "mute": ("dialog:has(#mute[aria-label='Sound is on'])", "Menu"),
    "data": ("dialog", "Export"),
    "install": ("#install-prompt", "prompted"),
}


def test_the_menu_fits_a_small_phone_and_every_entry_opens_with_one_click(play):
    player = play(banked_game(1, 1, moves=3, helped=True), touch=True)
    page = player.page
    page.evaluate(OFFER_TO_INSTALL)
    page.click("#menu")
    entries = page.locator(".menu-screen button:not([data-action=close])")
    expect(entries).to_have_count(len(ENTRIES))
    assert set(entries.evaluate_all("all => all.map(it => it.dataset.action)")) == ENTRIES.keys()
    hidden_height = {}
    for size in ((667, 375), (320, 568)):
        player.resize(*size)
        hidden_height[size] = page.locator(".dialog-body").evaluate("it => it.scrollHeight - it.clientHeight")
        expect(page.locator("dialog")).to_be_in_viewport(ratio=1)
    player.press("Escape")

    for action, (selector, text) in ENTRIES.items():
        page.click("#menu")
        page.click(f"dialog [data-action={action}]")
        expect(page.locator("dialog.menu-screen")).to_have_count(int(action == "mute"))
        expect(page.locator(selector)).to_contain_text(re.compile(text))
        if selector == "#editor":
            player.button("Close").click()
        player.press("Escape")
        expect(page.locator("body")).to_have_attribute("data-mode", "game")
    assert not any(hidden_height.values()), hidden_height
