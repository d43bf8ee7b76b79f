"""This test covers the quiet marks on cards, and the right click."""

from playwright.sync_api import expect

from spider import Move
from spider.targets import best_targets, useful_moves
from tests.browser.checks import expect_text
from tools.testing.sample_games import banked_game

CUES = ".card:is(.moved, .useful, .useful-in-suit, .higher, .lower)"


def test_a_key_shows_moves_the_mouse_lights_up_matches_and_a_right_click_moves(play):
    game = banked_game(4, 7)
    player, position = play(game, always_pick_up=True, show_matches=True), game.position
    page, sources = player.page, {move.source for move in useful_moves(position)}
    page.mouse.move(5, 5)
    expect(page.locator(CUES)).to_have_count(0)
    player.press("a")
    dotted = page.locator(".card:is(.useful, .useful-in-suit)")
    expect(dotted).to_have_count(len(sources))
    assert dotted.first.evaluate("card => getComputedStyle(card, '::after').content") != "none"

    source = min(sources)
    page.mouse.move(*player.card_point(source))
    expect(page.locator(".card.higher")).to_have_count(len(position.targets(source, 1)))
    page.mouse.click(*player.card_point(source), button="right")
    target = best_targets(position, source, 1)[0]
    player.wait_for_position(position.play(Move(source, target)))
    expect_text(player, "moves", 1)
    page.mouse.move(5, 5)
    expect(page.locator(CUES)).to_have_count(1)
    expect(page.locator(".card.moved")).to_have_attribute("data-column", str(target + 1))
