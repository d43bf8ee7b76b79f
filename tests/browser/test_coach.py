"""These tests cover the hint, the coach and Finish."""

import re

from playwright.sync_api import expect

from tests.browser.checks import (
    dialog,
    expect_message,
    expect_text,
    read_statistics,
    stored_documents,
    stored_outcomes,
)
from tests.helpers import dead_end, game_where
from tools.testing.sample_games import banked_game
from web.features.can_i_win.replay import STEP_SECONDS


def test_the_coach_leads_from_a_dead_end_to_a_win_with_help(play):
    suits, number, moves = dead_end()
    player = play(banked_game(suits, number))
    player.drag_all(moves)
    expect_message(player, "dead end")
    expect(player.page.locator("#offers button")).to_have_text(
        ["Undo", "Take me back", "New", "Give up and review"]
    )

    player.choose("coach", "Can I still win?")
    expect(dialog(player)).to_contain_text("counts as won with help")
    assert not stored_documents(player, "game")[0]["helped"]
    player.button("Use the coach").click()
    expect_message(player, "cannot be won")
    expect(player.page.locator("#helped")).to_be_visible()
    player.button("Take me back").click()
    expect_message(player, "Undid")
    undone = len(moves) - int(player.text("moves"))
    expect_message(player, f"Undid {undone} move")
    expect(player.page.locator("#redo")).to_be_enabled()

    player.button("Show the winning move").click()
    expect_message(player, "The win takes")
    left = int(re.search(r"The win takes (\d+) moves", player.text("message"))[1])
    player.button("Play it").focus()
    player.press(*["Enter"] * left)
    player.wait_for_state("won")
    expect(dialog(player)).to_contain_text("Won with help")
    figures = read_statistics(player)
    assert [figures[name] for name in ("Won", "Won with help", "Streak", "Best time")] == ["1", "1", "0", "–"]


def test_a_hint_marks_the_cards_and_can_be_played(play):
    player = play(banked_game(2, 1))
    player.page.click("#hint")
    expect(player.page.locator(".card.destination")).to_have_count(1)
    player.button("Play it").click()
    expect_text(player, "moves", 1)
    expect(player.page.locator(".hinted, #helped:visible")).to_have_count(0)


def test_play_it_stays_under_the_mouse(play):
    player = play(banked_game(1, 1))
    player.choose("coach", "Show the winning move")
    places = set()
    for moves in range(1, 13):
        expect(player.button("Play it")).to_be_visible()
        places.add(player.centre("#offers .primary"))
        with player.quick_taps():
            player.tap(next(iter(places)))
        expect_text(player, "moves", moves)
    assert len(places) == 1


def test_the_verdict_can_stay_on_screen(play):
    suits, number, moves = dead_end()
    game = banked_game(suits, number, " ".join(map(str, moves)))
    player = play(game)
    expect(player.page.locator("#verdict")).to_be_hidden()
    player.choose("menu", "Settings")
    player.page.get_by_label("Always show if I can still win").check()
    player.press("Escape")
    expect_text(player, "verdict", "Cannot be won")
    player.press("r")
    expect_text(player, "verdict", "Winnable")
    assert stored_documents(player, "game")[0]["helped"]


def test_watching_the_proof_leaves_the_game_alone_until_the_player_takes_over(play):
    game = banked_game(2, 3, "deal deal")
    player = play(game)
    player.choose("coach", "from the deal", "Pause")
    at = int(player.text("moves"))
    player.button("Step").click()
    player.wait_for_position(banked_game(2, 3, at + 1).position)
    player.button("Close").click()
    player.wait_for_position(game.position)

    player.choose("coach", "from the deal", "Speed 1×", "Speed 2×")
    player.advance_clock(2)
    expect_message(player, r"move \d\d")
    expect(player.page.locator("body")).to_have_attribute("data-mode", "replay")
    player.button("Take over").click()
    expect(player.page.locator("#offers button")).to_have_count(0)
    at = int(player.text("moves"))
    player.drag(game.proof[at])
    assert stored_documents(player, "game")[0]["cursor"] == at + 1

    with player.paused_clock():
        player.choose("coach", "from here")
        expect(player.page.locator("body")).to_have_attribute("data-mode", "replay")
        player.advance_clock(1.1 * STEP_SECONDS / 4)  # one step, at the speed chosen above
        player.wait_for_drawing()
        expect_message(player, f"move {at + 2} of {len(game.proof)}")


def test_a_drag_stops_finish_and_finish_does_not_count_as_help(play):
    game = game_where(lambda p: not p.stock and not p.face_down and 30 < p.cards_on_table < 45, suits=4)
    player = play(game)
    expect(player.button("Finish")).to_be_visible()
    with player.paused_clock():
        player.button("Finish").click()
        expect(player.page.locator("#moves")).not_to_have_text(str(game.node.depth))
        cards = player.columns()
        player.start_drag(max(range(10), key=lambda i: len(cards[i])), 1, (700, 5))
        player.page.mouse.up()
        moves, cards = player.text("moves"), player.columns()
        player.advance_clock(1)
        assert (player.text("moves"), player.columns()) == (moves, cards)
    player.button("Finish").click()
    player.advance_clock(30)
    player.wait_for_state("won")
    assert stored_outcomes(player) == ["won"]
