"""These tests cover the daily game and its calendar."""

from datetime import date

from playwright.sync_api import expect

from spider import deal
from spider.game.daily import daily_number
from tests.browser.checks import expect_text, set_date, stored_outcomes
from tools.testing.sample_games import banked_game


def test_todays_game_follows_the_local_date_and_the_calendar_deals_an_earlier_one(visit):
    player = visit(banked_game(1, 1, moves=2), script=set_date("2027-03-09"))
    player.choose("menu", "Daily game", "Play today")
    expect_text(player, "game-number", daily_number(date(2027, 3, 9), 1))
    expect_text(player, "game-label", "Daily Mar 9")
    player.press("d")
    player.choose("new", "Daily game")
    expect(player.button("March 9, 2027: Unfinished")).to_be_visible()
    headings = player.page.locator(".calendar > span").all_inner_texts()
    assert (headings[0], len(headings)) == ("Sun", 7 + 1)  # An American week, so one blank before Monday.
    assert stored_outcomes(player) == ["playing", "playing"]

    for name in ("Two suits", "Previous month", "February 14, 2027"):
        player.button(name).click()
    expect_text(player, "game-label", "Daily Feb 14")
    player.wait_for_position(deal(2, daily_number(date(2027, 2, 14), 2)))
