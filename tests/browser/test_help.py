"""These tests cover the hint, Can I still win? and Finish."""

import re

from playwright.sync_api import expect

from spider import format_moves
from tests.browser.checks import (
    dialog,
    expect_message,
    expect_text,
    find_accessibility_faults,
    stored_documents,
    stored_outcomes,
)
from tests.helpers import dead_end, game_where
from tools.testing.sample_games import banked_game
from web.features.analysis.controller import STEP_SECONDS


def test_can_i_still_win_says_its_cost_and_leads_back_from_a_dead_end(play):
    suits, number, moves = dead_end()
    player = play(banked_game(suits, number, format_moves(moves)))
    expect_message(player, "dead end")
    expect(player.page.locator("#offers button")).to_have_text(
        ["Take me back", "Give up and analyse", "New game"]
    )
    expect(player.page.locator("#verdict")).to_be_hidden()

    player.choose("menu", "Can I still win?")
    expect(dialog(player)).to_contain_text("counts as played with help")
    assert find_accessibility_faults(player) == {} and not stored_documents(player, "game")[0]["helped"]
    player.button("Ask the solver").click()
    expect(dialog(player)).to_contain_text("No, not from here")
    expect(player.page.locator("#helped")).to_be_visible()
    player.page.get_by_label("Check after every move").check()
    expect_text(player, "verdict", "Cannot be won")

    player.button("Take me back").click()
    expect_message(player, "back, and can win from here")
    at = int(player.text("moves"))
    expect_message(player, f"You are {len(moves) - at} move")
    expect_text(player, "verdict", "Winnable")
    expect(player.page.locator("#redo")).to_be_enabled()
    player.button("Show the winning move").click()
    player.button("Play it").focus()
    player.press("Enter", "Enter", "Enter")
    expect_text(player, "moves", at + 3)


def test_a_hint_marks_the_cards_and_can_be_played(play):
    player = play(banked_game(2, 1))
    player.page.click("#hint")
    expect(player.page.locator(".card.destination")).to_have_count(1)
    player.button("Play it").click()
    expect_text(player, "moves", 1)
    expect(player.page.locator(".hinted, #helped:visible")).to_have_count(0)


def test_play_it_stays_under_the_mouse(play):
    player = play(banked_game(1, 1, helped=True))
    player.choose("menu", "Can I still win?", "Show the winning move")
    places = set()
    for moves in range(1, 13):
        expect(player.button("Play it")).to_be_visible()
        places.add(player.centre("#offers .primary"))
        with player.quick_taps():
            player.tap(next(iter(places)))
        expect_text(player, "moves", moves)
    assert len(places) == 1


def test_watching_the_proof_leaves_the_game_alone_until_the_player_takes_over(play):
    game = banked_game(2, 3, "deal deal", helped=True)
    player = play(game)
    commentary = player.page.locator("#analysis-text")
    player.choose("menu", "Can I still win?", "from the start")
    player.wait_for_table()  # An entry in the dialog has the word "pause" too.
    player.button("Pause").click()
    at = int(player.text("moves"))
    player.page.click("#redo")
    player.wait_for_position(banked_game(2, 3, at + 1).position)
    player.button("Close the analysis").click()
    player.wait_for_position(game.position)

    player.choose("menu", "Can I still win?", "from the start")
    expect(commentary).to_contain_text("The solution")
    player.advance_clock(5 * STEP_SECONDS)
    expect(commentary).to_contain_text(re.compile(r"The solution: \d\d"))
    expect(player.page.locator("body")).to_have_attribute("data-mode", "review")
    player.button("Play from here").click()
    expect(player.page.locator("#offers button")).to_have_count(0)
    at = int(player.text("moves"))
    player.drag(game.proof[at])
    assert stored_documents(player, "game")[0]["cursor"] == at + 1

    with player.paused_clock():
        player.choose("menu", "Can I still win?", "Watch the solution")
        expect(player.page.locator("body")).to_have_attribute("data-mode", "review")
        player.advance_clock(1.1 * STEP_SECONDS / 2)  # one step of a long line
        player.wait_for_drawing()
        expect(commentary).to_contain_text(f"The solution: 1 of {len(game.proof) - at - 1}")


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
