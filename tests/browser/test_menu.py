"""This test opens every entry of the menu."""

from playwright.sync_api import expect

from tests.browser.checks import OFFER_TO_INSTALL
from tools.testing.sample_games import banked_game

# Each entry's name, with a selector and the text that it shows once the entry has been chosen.
ENTRIES = {
    "Daily game": ("dialog", "Play today’s game"),
    "Lines": ("dialog", "3 moves"),
    "Review": ("#review", "Review"),
    "Give up": ("dialog", "Keep playing"),
    "Pause": ("dialog", "Paused"),
    "Coach": ("dialog", "Can I still win?"),
    "Your own position": ("#editor", "Open a file"),
    "Statistics": ("dialog", "Played"),
    "Share": ("dialog", "Copy"),
    "Settings": ("dialog", "Large print"),
    "Language": ("dialog", "Deutsch"),
    "Your data": ("dialog", "Export"),
    "How to play": ("dialog", "Rules"),
    "Tutorial": ("#message", "Welcome"),
    "Keys": ("dialog", "Deal a row"),
    "Install the app": ("#install-prompt", "prompted"),
}


def test_every_entry_of_the_menu_opens(play):
    player = play(banked_game(1, 1, moves=3, helped=True))
    page = player.page
    page.evaluate(OFFER_TO_INSTALL)
    page.click("#menu")
    names = page.locator("dialog .tiles button").all_inner_texts()
    assert sorted(names) == sorted(ENTRIES)
    player.press("Escape")

    for name in names:
        selector, text = ENTRIES[name]
        player.choose("menu", name)
        expect(page.locator("dialog.menu-screen")).to_have_count(0)
        expect(page.locator(selector)).to_contain_text(text)
        if selector == "#editor":
            player.button("Close").click()
        player.press("Escape")
        expect(page.locator("body")).to_have_attribute("data-mode", "game")
