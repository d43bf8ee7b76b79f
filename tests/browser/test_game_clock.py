"""These tests cover the clock that times a game."""

from playwright.sync_api import expect

from spider import deal
from tests.browser.checks import stored_documents
from tools.testing.sample_games import banked_game


def test_board_history_and_clock_survive_a_reload_with_a_dialog_open(visit):
    game = banked_game(4, 2, moves=9, milliseconds=100_000)
    player = visit(game)
    player.press("z", "z")
    player.choose("menu", "Settings")
    stopped = stored_documents(player, "game")[0]["milliseconds"]
    player.advance_clock(5)
    player.page.evaluate("() => dispatchEvent(new Event('pagehide'))")
    assert stored_documents(player, "game")[0]["milliseconds"] == stopped >= 100_000

    player.reload()
    player.wait_for_position(game.node.path()[7].position)
    assert player.text("time") >= "1:40"
    player.press("y", "y")
    player.wait_for_position(game.position)
    player.press(*"z" * 9)
    player.wait_for_position(deal(4, 2))


def test_the_clock_stops_while_the_page_is_hidden(play):
    player = play(banked_game())
    hide = """hidden => {
        Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
        document.dispatchEvent(new Event('visibilitychange', {bubbles: true}));
    }"""
    player.page.evaluate(hide, True)
    stopped = player.text("time")
    player.advance_clock(5)
    assert player.text("time") == stopped
    player.page.evaluate(hide, False)
    player.advance_clock(2)
    expect(player.page.locator("#time")).not_to_have_text(stopped)
