"""This test plays an open game on a phone, by keyboard and as a screen reader hears it."""

from playwright.sync_api import expect

from spider import DEAL, deal
from tests.browser.checks import expect_message, expect_text, find_accessibility_faults
from tools.testing.sample_games import banked_game
from web.i18n import names

STOCK_CARDS = "all => all.map((card) => card.ariaLabel)"


def test_new_deals_an_open_game_whose_every_card_can_be_read(play):
    player = play(ordinary := banked_game(4, 1, moves=1), banked_game(2, 1), touch=True)
    page = player.page
    page.click("#new")
    page.check("[name=kind][value=open]")
    player.button("Start game").click()
    expect_text(player, "game-label", "Open game")
    position, stock = deal(2, int(player.text("game-number"))), page.locator("#stock-rows [role=img]")
    player.wait_for_position(position, is_open=True)
    assert "&open=1" in page.url and page.locator(".column .card.folded").count() == 0
    expect(stock).to_have_count(50)
    assert stock.evaluate_all(STOCK_CARDS) == list(map(names.card, position.stock))
    expect(stock.last).to_be_in_viewport(ratio=1)
    assert find_accessibility_faults(player) == {}

    player.press("Home", "ArrowUp")
    cursor = page.locator("#" + page.locator(".column:focus").get_attribute("aria-activedescendant"))
    expect(cursor).to_have_attribute("aria-label", f"{names.card(position.columns[0].down[-1])} (face down)")
    player.tap(player.card_point(0, 2), touch=True)
    expect_message(player, "That card is still covered")
    player.press("d")
    player.wait_for_position(position.play(DEAL), is_open=True)
    expect(stock).to_have_count(40)

    player.choose("new", "Four suits, game 1")
    player.wait_for_position(ordinary.position)
    expect(page.locator("#stock-rows *, .card.face-down")).to_have_count(0)
