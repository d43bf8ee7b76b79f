"""These tests play whole games, with each kind of input."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from spider import DEAL
from tests.browser.checks import (
    dialog,
    expect_message,
    expect_text,
    read_statistics,
    stored_documents,
    stored_outcomes,
)
from tools.testing.sample_games import banked_game


def assert_won(player, moves):
    player.wait_for_state("won")
    expect(dialog(player)).to_contain_text("You won!")
    assert player.page.locator(".numbers dd").all_inner_texts()[:2] == [player.text("time"), str(moves)]
    assert player.page.locator(".space.lit").count() == 8
    assert (player.text("runs"), stored_outcomes(player)) == ("8/8", ["won"])


def test_a_game_played_by_dragging_clicking_and_keys_in_turn_ends_in_a_celebration(visit):
    player, game = visit(query="?suits=2&game=2", always_pick_up=True), banked_game(2, 2)
    inputs = [player.drag, player.tap_move, lambda move: player.key_move(game.position, move)]
    turns = {
        True: cycle(inputs),
        False: cycle(inputs),
    }  # Deals take turns of their own, so each input has one.
    for move in game.proof[:-1]:
        if game.node.depth == len(game.proof) - 6:
            player.page.emulate_media(reduced_motion="no-preference")
        player.wait_for_animations()
        next(turns[move == DEAL])(move)
        game.play(move)
    with player.paused_clock():
        player.key_move(game.position, game.proof[-1])
        expect_message(player, "You won!")
        assert not dialog(player).count(), "the celebration comes first"
    player.advance_clock(6)
    assert_won(player, len(game.proof))
    expect(player.page.locator("#announcer")).to_contain_text("You won!")


@pytest.mark.slow
def test_four_suits_on_a_phone_mostly_in_the_lower_half_of_the_screen(visit):
    player, game = (
        visit(query="?suits=4&game=3", touch=True, always_pick_up=True, stock="bottom"),
        banked_game(4, 3),
    )
    half = player.page.viewport_size["height"] / 2
    lowest = """(index) => testClock.drawn().then(() => {
        const box = document.querySelectorAll('.column')[index].getBoundingClientRect();
        return [box.x + box.width / 2, box.bottom - 12] })"""

    def tap_low(point):
        assert point[1] > half
        player.tap(point, touch=True)

    for move in game.proof:
        if move == DEAL:
            tap_low(player.centre("#stock"))
        else:
            if move.size < game.position.columns[move.source].run:
                player.tap(player.card_point(move.source, move.size), touch=True)
            else:
                tap_low(player.page.evaluate(lowest, move.source))
            assert player.page.locator(".held").count() == move.size
            tap_low(player.page.evaluate(lowest, move.target))
        game.play(move)
    assert_won(player, len(game.proof))


@pytest.mark.worker
@pytest.mark.slow
def test_a_game_won_twice_counts_once_and_can_be_reviewed(visit):
    game = banked_game(1, 5, moves=-1)
    player = visit(game)
    player.drag(game.proof[-1])
    assert_won(player, len(game.proof))
    first = stored_documents(player, "records")
    first_time = player.text("time")
    player.press("Escape", "r")
    expect_text(player, "moves", 0)
    expect(player.page.locator("#time")).not_to_have_text(first_time)  # so that the two wins differ
    player.press("v")
    player.page.click(f"[data-line='{len(game.proof)}']")
    player.wait_for_position(banked_game(1, 5, None).position)
    player.press("Escape", *["y"] * (len(game.proof) - 1))
    expect_text(player, "moves", len(game.proof) - 1)
    player.drag(game.proof[-1])
    expect(dialog(player)).to_contain_text("changes no record")
    player.reload()
    assert stored_documents(player, "records") == first != []
    figures = read_statistics(player)
    assert (figures["Played"], figures["Won"], figures["Fewest moves"]) == ("1", "1", str(len(game.proof)))

    player.button("Analyse game 5").click()
    expect(player.page.locator("#analysis")).to_contain_text(f"You won in {len(game.proof)} moves")
    player.press("Escape")
    player.wait_for_state("won")
