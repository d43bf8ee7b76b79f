"""Whole games, by each kind of input."""

import pytest
from playwright.sync_api import expect

from spider import DEAL
from tests.browser.checks import dialog, documents, figure_is, outcomes, says, statistics
from tools.testing.sample_games import banked_game, proof


def assert_won(player, moves):
    player.wait_for("won")
    expect(dialog(player)).to_contain_text("You won!")
    assert player.page.locator(".numbers dd").all_inner_texts()[:2] == [player.text("time"), str(moves)]
    assert player.page.locator(".space.lit").count() == 8
    assert (player.text("runs"), outcomes(player)) == ("8/8", ["won"])


def test_one_suit_by_dragging_with_the_end_animated(play):
    player = play(query="?suits=1&game=1")
    player.drag_all(proof(1, 1)[:-6])
    player.page.emulate_media(reduced_motion="no-preference")
    player.drag_all(proof(1, 1)[-6:])
    says(player, "You won!")
    assert not dialog(player).count(), "the celebration comes first"
    assert_won(player, len(proof(1, 1)))


def test_two_suits_by_clicking(play):
    player = play(query="?suits=2&game=2", always_pick_up=True)
    for move in proof(2, 2):
        player.tap_move(move)
    assert_won(player, len(proof(2, 2)))


def test_on_a_phone_with_one_thumb_that_reaches_up_only_to_choose_part_of_a_run(play):
    player, game = play(query="?suits=4&game=3", touch=True, always_pick_up=True), banked_game(4, 3)
    half = player.page.viewport_size["height"] / 2
    lowest = """(index) => new Promise((done) => requestAnimationFrame(() => setTimeout(() => {
        const box = document.querySelectorAll('.column')[index].getBoundingClientRect();
        done([box.x + box.width / 2, box.bottom - 12]) })))"""

    def tap_low(point):
        assert point[1] > half
        player.tap(point, touch=True)

    for move in game.proof:
        if move == DEAL:
            tap_low(player.centre("#deal"))
        else:
            if move.size < game.position.columns[move.source].run:
                player.tap(player.grip(move.source, move.size), touch=True)
            else:
                tap_low(player.page.evaluate(lowest, move.source))
            assert player.page.locator(".held").count() == move.size
            tap_low(player.page.evaluate(lowest, move.target))
        game.play(move)
    assert_won(player, len(game.proof))


def test_by_keyboard_alone(play):
    player, game = play(query="?suits=2&game=4"), banked_game(2, 4)
    for move in game.proof:
        player.key_move(game.position, move)
        game.play(move)
    assert_won(player, len(game.proof))
    expect(player.page.locator("#announcer")).to_contain_text("You won!")


@pytest.mark.worker
def test_win_restart_win_counts_once_and_the_game_can_be_reviewed(play):
    game = banked_game(1, 5, moves=-1)
    player = play(game)
    player.drag(game.proof[-1])
    assert_won(player, len(game.proof))
    first = documents(player, "records")
    player.press("Escape", "r")
    figure_is(player, "moves", 0)
    player.press(*"y" * (len(game.proof) - 1))
    player.drag(game.proof[-1])
    expect(dialog(player)).to_contain_text("changes no record")
    player.reload()
    assert documents(player, "records") == first != []
    figures = statistics(player)
    assert (figures["Played"], figures["Won"], figures["Fewest moves"]) == ("1", "1", str(len(game.proof)))

    player.button("Review game 5").click()
    expect(player.page.locator("#review")).to_contain_text(f"You won in {len(game.proof)} moves")
    player.press("Escape")
    player.wait_for("won")
