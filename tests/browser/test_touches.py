"""Touches that are easy to get wrong, and every card within reach of a finger."""

from functools import cache

import pytest
from playwright.sync_api import expect

from spider import DEAL, Card, History, Position, deal, parse_card
from tests.browser.checks import dialog, figure_is, says
from tests.browser.test_screens import SIZES, resize
from tests.helpers import game_where, table
from tools.testing.casual import casual_game
from tools.testing.sample_games import banked_game, crowded_neighbours, proof, tall_column, wide_spread
from web.table.gestures import DOUBLE_TAP_MS
from web.table.layout import COMFORTABLE_STRIP, CROWDED_STRIP, Box, Dimensions, Layout, Point, Selection, fan

FRAME = """() => {
  const box = (it) => ['x', 'y', 'width', 'height'].map((name) => it.getBoundingClientRect()[name]);
  const columns = [...document.querySelectorAll('.column')], slot = getComputedStyle(columns[0], '::before');
  return [columns.map(box), parseFloat(slot.width), parseFloat(slot.height)];
}"""
# What takes a touch along the top and the bottom of the columns, where their neighbours are.
INTRUDERS = """() => {
  const {left, right, top, bottom} = document.querySelector('#columns').getBoundingClientRect(), found = [];
  for (let x = left + 1; x < right - 1; x += 4)
    for (const y of [top + 1, top + 12, bottom - 1]) found.push(document.elementFromPoint(x, y));
  return found.filter((it) => !it.closest('#columns')).map((it) => it.outerHTML);
}"""


def frame_of(player):
    boxes, width, height = player.page.evaluate(FRAME)
    return Dimensions(tuple(Box(*box) for box in boxes), width, height)


@cache
def columns_of_whole_games():
    """One of each shape, at each place, from a hundred won games and twenty casual ones."""
    games = [(suits, number, proof(suits, number)) for suits in (2, 4) for number in range(1, 51)]
    games += [(4, number, casual_game(4, number)) for number in range(1, 21)]
    shapes = {}
    for suits, number, moves in games:
        for position in History(deal(suits, number), moves).positions:
            for index, column in enumerate(position.columns):
                runs = tuple(map(Card.continues, column.up[1:], column.up))
                shapes[index, len(column.down), runs] = index, column
    return list(shapes.values())


def assert_within_reach(frame, index, column):
    kings = table().columns
    position = Position((*kings[:index], column, *kings[index + 1 :]))
    is_crowded = fan(frame, index, column).crowded
    for spread in (None, index)[: 1 + is_crowded]:
        layout = Layout(frame, position, spread)
        points, strips, _ = layout.fans[index]
        for size in range(1, column.run + 1):
            (x, y), strip = points[-size], strips[-size]
            assert layout.selection_at(Point(x + frame.card_width / 2, y + strip / 2)) == Selection(
                index, size
            )
            assert strip >= (COMFORTABLE_STRIP if spread is not None else 3 if is_crowded else CROWDED_STRIP)
            assert y + frame.card_height <= frame.columns[0].y + frame.columns[0].height + 1


@pytest.mark.worker
def test_in_whole_games_at_every_size_each_liftable_card_can_be_touched_with_nothing_over_it(play):
    player = play(crowded_neighbours(), touch=True)
    player.press("h")  # The message line at its tallest leaves the least room.
    expect(player.button("Play it")).to_be_visible()
    for size in SIZES:
        resize(player, *size)
        assert player.page.evaluate(INTRUDERS) == [], size
        frame = frame_of(player)
        for index, column in columns_of_whole_games():
            assert_within_reach(frame, index, column)


def test_cards_use_a_short_laptop_and_an_upright_phone(play):
    player = play(tall_column(), touch=True)
    strips = (fan(frame_of(player), 0, table("AS " * 5 + "| " + "5H " * 12).columns[0])).strips
    assert min(strips[5:]) >= 36
    resize(player, 1366, 650)
    frame = frame_of(player)
    assert frame.card_width >= 100
    long = [column for _, column in columns_of_whole_games() if 26 <= column.height <= 28]
    for column in long:
        firsts = [
            row for row, card in enumerate(column.up) if not (row and card.continues(column.up[row - 1]))
        ]
        strips = fan(frame, 0, column).strips[len(column.down) :]
        # The index is 1.08 of its strip, and a capital is 0.727 of that.
        assert min(strips[row] for row in firsts) * 1.08 * 0.727 >= 14, column
    assert len(long) > 5


def size_of(game, column, card):
    return game.position.columns[column].up[::-1].index(parse_card(card)) + 1


def test_a_spread_columns_card_takes_its_own_tap(play):
    game = crowded_neighbours()
    player, size = play(game, touch=True, always_pick_up=True), size_of(game, 1, "TD")
    resize(player, 667, 375)
    player.page.get_by_label("Spread out column 2").tap()
    player.tap(player.grip(1, size), touch=True)
    expect(player.page.locator(".held")).to_have_count(size)
    player.button("Put down").tap()
    expect(player.page.locator(".held")).to_have_count(0)


def test_a_card_lifted_from_a_spread_column_and_put_back_stays(play):
    game = wide_spread()
    player, size = play(game, touch=True), size_of(game, 5, "3S")
    resize(player, 844, 390)
    for away in (12, 300):
        player.page.get_by_label("Spread out column 6").click()
        x, y = player.grip(5, size)
        player.start_drag(5, size, (x - away, y + 12))
        expect(player.page.locator(".dragged")).to_have_count(size)
        player.page.mouse.move(x, y)
        player.page.mouse.up()
        assert player.shows(game.position)


def test_a_card_dropped_mostly_on_a_wrong_column_is_refused(play):
    game = banked_game(2, 7)
    ends = [str(column.up[-1]) for column in game.position.columns]
    source, wrong, legal = ends.index("5S"), ends.index("QH"), ends.index("6H")
    player = play(game)
    width = frame_of(player).card_width
    x, y = player.grip(wrong)
    player.start_drag(source, 1, (x + 0.2 * width * (legal - wrong), y))
    player.page.mouse.up()
    says(player, "Wrong rank")
    assert abs(legal - wrong) == 1 and player.shows(game.position)


@pytest.mark.worker
@pytest.mark.parametrize("touch", [False, True])
def test_the_second_half_of_a_double_tap_does_nothing_more(play, touch):
    def double_tap(selector):
        player.page.wait_for_timeout(DOUBLE_TAP_MS)
        point = dict(zip("xy", player.centre(selector), strict=True))
        # Sent with their times, since a busy machine may deliver them far apart.
        when = player.page.evaluate("() => Date.now() / 1000")
        for order, is_down in enumerate([True, False] * 2):
            event = {"timestamp": when + order * 0.06}
            if touch:
                event |= {"type": "touchStart" if is_down else "touchEnd", "touchPoints": [point] * is_down}
            else:
                event |= point | {"type": "mousePressed" if is_down else "mouseReleased"}
                event |= {"button": "left", "clickCount": 1 + order // 2}
            devtools.send("Input.dispatchTouchEvent" if touch else "Input.dispatchMouseEvent", event)

    finishing = game_where(lambda p: not p.stock and not p.face_down and 20 < p.cards_on_table < 30)
    player = play(finishing, banked_game(1, 1), touch=touch, help_explained=True, always_pick_up=True)
    devtools = player.page.context.new_cdp_session(player.page)
    double_tap("#deal" if touch else "#stock")
    figure_is(player, "moves", 1)
    double_tap("#new")
    expect(dialog(player)).to_contain_text("New game")
    player.press("Escape", "c")
    double_tap("dialog .rows button:first-child")
    says(player, "you can still win")
    assert player.text("moves") == "1" and not player.page.locator(".held").count()
    player.press("d")
    double_tap("#undo")
    figure_is(player, "moves", 0)
    player.choose("new", "Two suits")
    expect(player.button("Finish")).to_be_visible()
    double_tap("#offers .primary")
    player.wait_for("won")


@pytest.mark.worker
def test_play_it_stays_under_the_mouse(play):
    player = play(banked_game(1, 1), help_explained=True)
    player.choose("coach", "Show the winning move")
    places = set()
    for moves in range(1, 13):
        expect(player.button("Play it")).to_be_visible()
        places.add(player.centre("#offers .primary"))
        player.page.mouse.click(*next(iter(places)))
        figure_is(player, "moves", moves)
    assert len(places) == 1


def test_a_tap_just_after_a_flick_counts(play):
    game = banked_game(1, 1)
    player, move = play(game, touch=True), game.proof[0]
    devtools = player.page.context.new_cdp_session(player.page)
    (x, y), (to_x, _), deal_at = player.grip(move.source), player.grip(move.target), player.centre("#deal")
    when = player.page.evaluate("() => Date.now() / 1000")
    flick = [("touchMove", (x + (to_x - x) * n / 4, y + 60 * n), 0.02 * n) for n in range(1, 5)]
    tap = [("touchStart", deal_at, 0.13), ("touchEnd", None, 0.16)]
    for kind, point, delay in [("touchStart", (x, y), 0), *flick, ("touchEnd", None, 0.085), *tap]:
        points = [dict(zip("xy", point, strict=True))] if point else []
        devtools.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": when + delay}
        )
    figure_is(player, "moves", 2)
    assert player.shows(game.position.play(move).play(DEAL))
