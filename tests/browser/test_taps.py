"""These tests cover taps and clicks on the cards, and double taps anywhere."""

import pytest
from playwright.sync_api import expect

from spider import DEAL, Move
from spider.targets import best_targets
from tests.browser.checks import dialog, expect_message, expect_text
from tests.helpers import game_where
from tools.testing.sample_games import (
    banked_game,
    long_run,
)


def column_with_targets(position, choices):
    """Return a column whose last card lies on another and has that many sensible targets, or None."""
    columns = (index for index, column in enumerate(position.columns) if column.height > 1)
    return next((i for i in columns if len(best_targets(position, i, 1)) == choices), None)


def test_a_tap_moves_or_picks_up_and_a_wrong_column_puts_down(play):
    game = game_where(lambda p: all(column_with_targets(p, n) is not None for n in (0, 1, 2)) and not p.gaps)
    player, position = play(game), game.position
    stuck, single, several = (column_with_targets(position, n) for n in (0, 1, 2))

    player.tap(player.card_point(stuck))
    expect_message(player, "has nowhere to go")

    player.tap(player.card_point(several))
    assert player.page.locator(".card.held").count() == 1
    expect(player.page.locator(".card.target")).to_have_count(len(position.targets(several, 1)))
    wrong = next(i for i in range(10) if i != several and i not in position.targets(several, 1))
    player.tap(player.card_point(wrong))
    expect_message(player, "can only go")
    player.wait_for_position(position)
    assert not player.page.locator(".card.held").count()

    player.tap(player.card_point(several))
    second_best = best_targets(position, several, 1)[1]
    player.page.locator(".column").nth(second_best).click(position={"x": 20, "y": 560})
    player.wait_for_position(position.play(Move(several, second_best)))

    player.press("z")
    player.tap(player.card_point(single))
    player.wait_for_position(position.play(Move(single, best_targets(position, single, 1)[0])))


@pytest.mark.parametrize("choices", [1, 2])
def test_a_double_click_makes_one_move_to_the_best_place(play, choices):
    def uncovers_a_movable_card(position):
        if (source := column_with_targets(position, choices)) is None:
            return False
        after = position.play(Move(source, best_targets(position, source, 1)[0]))
        return len(best_targets(after, source, 1)) == 1

    game = game_where(uncovers_a_movable_card)
    player, source = play(game, motion=True), column_with_targets(game.position, choices)
    player.double_tap(player.card_point(source))
    player.wait_for_position(game.position.play(Move(source, best_targets(game.position, source, 1)[0])))


def test_refusals_flash_give_their_reason_and_cost_no_move(play):
    game = long_run()
    player = play(game)
    player.page.evaluate(
        """() => {
            window.flashes = 0;
            window.observer = new MutationObserver((changes) => {
                flashes += changes.filter((change) => change.target.matches('.refused')).length;
            });
            observer.observe(document.body, {subtree: true, attributeFilter: ['class']});
        }"""
    )
    columns = game.position.columns
    for index, size, reason in [
        (0, 13, "all of one suit"),
        (0, columns[0].height, "still covered|out of order"),
    ]:
        player.tap(player.card_point(index, size))
        expect_message(player, reason)
    player.page.click("#stock")
    expect_message(player, "no more cards to deal")
    assert player.page.evaluate("() => (observer.disconnect(), flashes)") >= 14
    expect_text(player, "moves", game.node.depth)


def test_the_stock_refuses_while_a_column_is_empty(play):
    game = game_where(lambda position: position.gaps and position.stock)
    player = play(game)
    with player.paused_clock():
        player.page.click("#stock")
        expect_message(player, "every empty column")
        flashing = player.page.locator(".refused").first
        expect(flashing).to_have_attribute("data-column", str(game.position.gaps[0] + 1))
    expect_text(player, "moves", game.node.depth)


def test_undo_tapped_five_times_quickly_is_five_undos_and_no_zoom(play):
    player = play(banked_game(1, 1, moves=8), touch=True)
    player.page.set_viewport_size({"width": 820, "height": 1180})
    box = player.page.locator("#undo").bounding_box()
    with player.quick_taps():
        for _ in range(5):
            player.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect_text(player, "moves", 3)
    assert player.page.evaluate("() => visualViewport.scale") == 1


@pytest.mark.parametrize("touch", [False, True])
def test_the_second_half_of_a_double_tap_does_nothing_more(play, touch):
    def double_tap(selector):
        player.wait_for_drawing()
        player.double_tap(player.centre(selector), touch=touch)

    finishing = game_where(lambda p: not p.stock and not p.face_down and 20 < p.cards_on_table < 30)
    player = play(finishing, banked_game(1, 1), touch=touch, always_pick_up=True)
    double_tap("#stock")
    expect_text(player, "moves", 1)
    double_tap("#new")
    expect(dialog(player)).to_contain_text("New game")
    player.press("Escape", "c")
    double_tap("dialog .primary")
    expect(dialog(player)).to_contain_text("you can still win")
    double_tap("dialog .rows button:first-child")
    expect_message(player, "You can win in")
    assert player.text("moves") == "1" and not player.page.locator(".held").count()
    player.press("d")
    double_tap("#undo")
    expect_text(player, "moves", 0)
    player.choose("new", "Two suits")
    expect(player.button("Finish")).to_be_visible()
    double_tap("#offers .primary")
    player.advance_clock(30)
    player.wait_for_state("won")


def test_a_tap_just_after_a_flick_counts(play):
    game = banked_game(1, 1)
    player, move = play(game, touch=True), game.proof[0]
    devtools = player.page.context.new_cdp_session(player.page)
    (x, y), (to_x, _), deal_at = (
        player.card_point(move.source),
        player.card_point(move.target),
        player.centre("#stock"),
    )
    when = player.page.evaluate("() => Date.now() / 1000")
    flick = [("touchMove", (x + (to_x - x) * n / 4, y + 60 * n), 0.02 * n) for n in range(1, 5)]
    tap = [("touchStart", deal_at, 0.13), ("touchEnd", None, 0.16)]
    with player.quick_taps():
        for kind, point, delay in [("touchStart", (x, y), 0), *flick, ("touchEnd", None, 0.085), *tap]:
            points = [dict(zip("xy", point, strict=True))] if point else []
            devtools.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": when + delay}
            )
    expect_text(player, "moves", 2)
    player.wait_for_position(game.position.play(move).play(DEAL))
