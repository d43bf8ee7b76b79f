"""These tests check that everything fits, and that every card can be reached, at each screen size."""

from functools import cache

import pytest
from playwright.sync_api import expect

from spider import Card, History, Position, deal
from tests.browser.checks import (
    SMALL_LABELS,
    measure_frame,
)
from tests.helpers import table
from tools.testing.casual import casual_game
from tools.testing.sample_games import banked_game, crowded_neighbours, proof, tall_column
from tools.testing.tour import find_overflow
from web.table.layout import COMFORTABLE_STRIP, CROWDED_STRIP, Layout, Point, Selection, fan

TALL_COLUMN = 5
SIZES = [(320, 568), (390, 844), (667, 375), (844, 390), (820, 1180), (1366, 650), (1440, 900), (3840, 2160)]
MEASURE_LAYOUT = """() => {
  const box = (element) => element.getBoundingClientRect().toJSON();
  const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const root = document.scrollingElement;
  return {
    scrolls: root.scrollWidth > innerWidth || root.scrollHeight > innerHeight,
    toolbar: all('#toolbar button').map((button) => button.innerText),
    things: all('.card, .space, #figures dd, #toolbar button').map(box),
    controls: all('#toolbar button, #offers button').map(box),
    floor: box(document.querySelector('#table')).bottom,
    tall: all('.card[data-card][data-column="6"]').map((card) =>
      ({...box(card), index: parseFloat(getComputedStyle(card, '::before').fontSize)})),
  };
}"""
# What takes a touch along the top and the bottom of the columns, where their neighbours are.
ELEMENTS_OVER_COLUMNS = """() => {
  const {left, right, top, bottom} = document.querySelector('#columns').getBoundingClientRect(), found = [];
  for (let x = left + 1; x < right - 1; x += 4)
    for (const y of [top + 1, top + 12, bottom - 1]) found.push(document.elementFromPoint(x, y));
  return found.filter((it) => !it.closest('#columns')).map((it) => it.outerHTML);
}"""

CARD_BOXES = """() => [...document.querySelectorAll('.column .card')]
  .map((card) => card.getBoundingClientRect().toJSON())"""
# The cards of the columns that the message line, the hint's arrow or another card's ring is drawn over.
COVERED_CARDS = """() => {
  const cards = [...document.querySelectorAll('.column .card')];
  const arrow = document.querySelector('#arrow path');
  const line = document.querySelector('#status').getBoundingClientRect();
  const covered = cards.filter((card) => {
    const box = card.getBoundingClientRect(), style = getComputedStyle(card);
    const shadows = style.boxShadow.split(/,(?![^(]*\\))/).filter((shadow) => !shadow.includes('inset'));
    const reach = shadows.flatMap((shadow) => shadow.match(/[\\d.]+px/g) ?? []).map(parseFloat);
    const isUnderLine = box.top < line.bottom && box.bottom > line.top
      && box.left < line.right && box.right > line.left;
    return isUnderLine || style.outlineStyle !== 'none' || Math.max(...reach) > 1;
  });
  arrow.style.pointerEvents = 'stroke';
  for (let along = 0; along < arrow.getTotalLength(); along += 5) {
    const {x, y} = arrow.getPointAtLength(along).matrixTransform(arrow.getScreenCTM());
    const stack = document.elementsFromPoint(x, y);
    const beneath = stack.includes(arrow) ? stack.slice(stack.indexOf(arrow)) : [];
    covered.push(...beneath.filter((it) => cards.includes(it)));
  }
  arrow.style.pointerEvents = '';
  return covered.map((card) => card.outerHTML);
}"""


def test_a_35_card_column_fits_and_reads_at_every_size(play):
    player = play(tall_column(), touch=True, always_pick_up=True, show_score=True)
    assert len(player.columns()[TALL_COLUMN]) == 35
    for size in SIZES:
        player.resize(*size)
        seen = player.page.evaluate(MEASURE_LAYOUT)
        assert not seen["scrolls"], size
        assert seen["toolbar"] == ["New", "Restart", "Undo", "Redo", "Hint", "Menu"], size
        for box in seen["things"]:
            assert min(box["left"], box["top"], size[0] - box["right"], size[1] - box["bottom"]) > -0.5, size
        assert all(min(box["width"], box["height"]) >= 44 for box in seen["controls"]), size
        assert seen["tall"][-1]["bottom"] <= seen["floor"] + 0.5, size
        card, next_card = seen["tall"][:2]
        # Capitals and digits reach down to 0.92 of the index's size.
        assert 7.5 <= card["index"] <= (next_card["top"] - card["top"]) / 0.92, size


def test_a_hint_and_its_message_move_no_card_and_cover_none_at_any_size(play):
    player, before = play(banked_game(4, 7, moves=41), touch=True), {}
    page = player.page
    for size in SIZES:
        player.resize(*size)
        before[size] = page.evaluate(CARD_BOXES)
    player.press("h")
    expect(page.locator(".card.destination")).to_have_count(1)
    assert page.get_attribute("#arrow path", "d")
    for size in reversed(SIZES):
        player.resize(*size)
        assert page.evaluate(CARD_BOXES) == before[size], size
        assert page.evaluate(COVERED_CARDS) == [], size


def test_large_print_the_counter_and_a_stock_at_the_bottom_right_suit_a_phone(play):
    player = play(banked_game(4, 7), touch=True, large_print=True, show_counter=True, stock="bottom")
    page, (x, y) = player.page, player.centre("#stock")
    assert x > 0.75 * 390 and y > 0.75 * 844
    player.resize(667, 375)
    assert page.locator("#counter").bounding_box()["height"] < 375 / 6
    picture = """(card) => { const style = getComputedStyle(card);
        return [card.dataset.card[0], style.backgroundSize + style.backgroundPosition] }"""
    pictures = dict(card.evaluate(picture) for card in page.locator(".card[data-card]").all())
    assert pictures.keys() & set("JQK") and pictures.keys() - set("JQK")
    assert len(set(pictures.values())) == 1, "a court card shows its suit as any other card does"


@cache
def columns_of_whole_games():
    """Return one column of each shape at each index, from a hundred won games and twenty casual ones."""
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


@pytest.mark.slow
def test_every_movable_card_of_many_games_can_be_touched_at_every_size(play):
    player = play(crowded_neighbours(), touch=True)
    player.press("h")  # The message line must not reach over the columns.
    expect(player.button("Play it")).to_be_visible()
    for size in SIZES:
        player.resize(*size)
        assert player.page.evaluate(ELEMENTS_OVER_COLUMNS) == [], size
        frame = measure_frame(player)
        for index, column in columns_of_whole_games():
            assert_within_reach(frame, index, column)


def test_cards_are_legible_on_an_upright_phone_and_a_short_laptop(play):
    player = play(tall_column(), touch=True)
    strips = (fan(measure_frame(player), 0, table("AS " * 5 + "| " + "5H " * 12).columns[0])).strips
    assert min(strips[5:]) >= 36
    player.resize(1366, 650)
    frame = measure_frame(player)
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


def test_no_dialog_overflows_the_narrowest_phone(play):
    player = play(banked_game(1, 1, moves=None), banked_game(1, 2, moves=9), touch=True)
    player.resize(320, 568)
    chapters = [("How to play", name) for name in ("Rules", "Controls", "More")]
    for path in [
        (),
        *chapters,
        *((name,) for name in ("Daily", "Share", "Statistics", "Settings", "Your data")),
    ]:
        player.choose("menu", *path)
        expect(player.page.locator("dialog.menu-screen")).to_have_count(0 if path else 1)
        player.wait_for_animations()
        body = player.page.locator(".dialog-body")
        assert body.evaluate("it => it.scrollWidth <= it.clientWidth"), (path, find_overflow(player))
        assert player.page.evaluate(SMALL_LABELS) == []
        player.press("Escape")
