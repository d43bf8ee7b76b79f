"""These tests cover how the cards are drawn and animated."""

import pytest
from playwright.sync_api import expect

from spider import DEAL
from tests.helpers import game_where
from tools.testing.sample_games import banked_game, casual


def test_cards_fly_unless_motion_is_reduced_and_a_finished_run_chimes_unless_muted(visit):
    game = game_where(lambda position: position.runs_finished == 1)
    count_tones = """window.tones = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when) }"""
    player = visit(game, motion=True, script=count_tones, sound=True)
    player.page.evaluate(
        "() => addEventListener('keydown', () => { window.flying = document.getAnimations().length })"
    )
    player.press("z", "y")
    assert player.page.evaluate("() => flying") >= 13
    player.page.wait_for_function("() => tones >= 4")

    player.choose("menu", "Sound is on")
    expect(player.button("Sound is off")).to_be_focused()
    player.press("Escape")
    player.page.emulate_media(reduced_motion="reduce")
    player.wait_for_animations()
    tones = player.page.evaluate("() => tones")
    player.press("z", "y")
    player.advance_clock(1)
    assert player.page.evaluate("() => [flying, tones]") == [0, tones]


@pytest.mark.slow
def test_input_faster_than_the_drawing_leaves_the_same_picture_as_a_reload(visit):
    picture = """() => [...document.querySelectorAll('.column')].map((column) => [...column.children].map(
        (it) => [it.id, {...it.dataset}, it.ariaLabel, it.checkVisibility(), it.style.translate]))"""
    game = banked_game(1, 1, moves=12)
    player = visit(game, motion=True, always_pick_up=True)
    for move in game.proof[12:28]:
        player.key_move(game.position, move)
        game.play(move)
        player.press("z", "y")
        player.wait_for_position(game.position)
    assert game.position.runs_finished and DEAL in game.proof[12:28]
    player.press("r", *"y" * 28)
    player.advance_clock(2)
    player.wait_for_animations()
    drawn = player.page.evaluate(picture)
    player.reload()
    assert drawn == player.page.evaluate(picture)


def test_a_card_that_changes_beneath_others_does_not_cover_them(play):
    # After move 33 and at the end, column 2 has different fours under the same three and two.
    game = casual(4, 6)
    player = play(game)
    player.press("v")
    player.page.locator("#analysis-moves button", has=player.page.locator("b", has_text="34")).click()
    player.wait_for_position(game.node.path()[33].position)
    player.wait_for_drawing()
    stacking = player.page.evaluate(
        """() => [...document.querySelectorAll('.column')].map((column) =>
            [...column.querySelectorAll('.card')].map((card) => [+card.dataset.row, +card.style.zIndex]))"""
    )
    for column in stacking:
        assert column == sorted(column) == sorted(column, key=lambda card: card[1])


def test_the_page_does_not_give_face_down_cards_away(play):
    player = play(banked_game(4, 1))
    player.drag(DEAL)
    player.press("z")
    hidden = player.page.locator(".card:not([data-card])")
    attributes = hidden.evaluate_all("cards => cards.flatMap(card => card.getAttributeNames())")
    assert hidden.count() == 94
    assert set(attributes) == {"class", "style", "aria-hidden", "data-column", "data-row"}
