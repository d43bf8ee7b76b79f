"""These tests cover dragging cards with a mouse or a finger."""

import pytest
from playwright.sync_api import expect

from spider import Move
from tests.browser.checks import expect_message, expect_text, measure_frame
from tools.testing.sample_games import (
    banked_game,
    long_run,
)


def test_every_way_of_abandoning_a_drag_returns_the_card(play):
    game = banked_game(1, 1)
    move = next(game.position.legal_moves())
    player = play(game, touch=True)
    page, home = player.page, player.card_point(move.source)
    session = page.context.new_cdp_session(page)

    def touch(kind, *points):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    over = player.card_point(move.target)
    endings = {
        "escape": lambda: player.press("Escape"),
        "second finger": lambda: touch("touchStart", over, (200, 600)),
        "lost pointer": lambda: touch("touchCancel"),
        "off the table": lambda: touch("touchMove", (over[0], 2)),
        "rotation": lambda: page.set_viewport_size({"width": 844, "height": 390}),
    }
    for name, end in endings.items():
        touch("touchStart", home)
        touch("touchMove", (200, 400))
        touch("touchMove", over)
        expect(page.locator(".dragged")).to_have_count(1)
        expect(page.locator(".target")).to_have_count(len(game.position.targets(move.source, 1)))
        end()
        if name != "off the table":
            expect(page.locator(".dragged")).to_have_count(0)
        if name != "lost pointer":
            touch("touchEnd")
        page.set_viewport_size({"width": 390, "height": 844})
        expect(page.locator(".dragged, .target")).to_have_count(0)
        player.wait_for_drawing()
        player.wait_for_position(game.position)
        assert player.card_point(move.source) == pytest.approx(home, abs=1), name

    touch("touchStart", home)
    touch("touchMove", over)
    touch("touchEnd")
    expect_text(player, "moves", 1)


def test_a_card_dropped_mostly_on_a_wrong_column_is_refused(play):
    game = banked_game(2, 7)
    ends = [str(column.up[-1]) for column in game.position.columns]
    source, wrong, legal = ends.index("5S"), ends.index("QH"), ends.index("6H")
    player = play(game)
    width = measure_frame(player).card_width
    x, y = player.card_point(wrong)
    player.start_drag(source, 1, (x + 0.2 * width * (legal - wrong), y))
    player.page.mouse.up()
    expect_message(player, "can only go on any")
    player.wait_for_position(game.position)
    assert abs(legal - wrong) == 1


def test_cards_of_mixed_suits_move_as_several_counted_moves_or_are_refused(play):
    game = long_run()
    player, position = play(game, carry_mixed=True), game.position
    size, gap = position.columns[0].run + 1, position.gaps[0]
    run = player.columns()[0][-size:]
    player.drag(Move(0, gap, size))
    expect_text(player, "moves", game.node.depth + 3)
    assert player.columns()[gap] == run

    player.press("z", "z", "z")
    fill = Move(9, position.gaps[1])
    player.drag_all([fill, Move(0, gap, 13)])
    expect_message(player, "not enough room")
    player.wait_for_position(position.play(fill))
