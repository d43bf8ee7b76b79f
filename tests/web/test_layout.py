"""These tests check where the cards are laid out."""

import re
from itertools import pairwise

import pytest

from spider import Card, Column, Move
from tests.helpers import cards, random_play, run_of, table
from web.table.arrow import arrow
from web.table.card_style import card_styles
from web.table.layout import Box, Dimensions, Layout, Point, Selection, fan, spread
from web.table.piles import FINISHED, STOCK, Piles
from web.table.spacing import BAND, FOLD


def frame(pitch=60, height=300, is_open=False):
    columns = tuple(Box(index * pitch, 40, pitch, height) for index in range(10))
    return Dimensions(columns, 0.9 * pitch, 1.26 * pitch, is_open=is_open)


def column(down, up):
    return Column((Card(5, "S"),) * down, (Card(5, "H"),) * up)


@pytest.mark.parametrize(
    "screen", [frame(32, 380), frame(60, 300), frame(125, 660), frame(60, 200, is_open=True)]
)
@pytest.mark.parametrize("arrange", [fan, spread])
@pytest.mark.parametrize("index", [0, 9])
def test_every_card_stays_on_screen(screen, arrange, index):
    for up in range(1, 50):
        for x, y in arrange(screen, index, column(5, up)).points:
            assert y + screen.card_height <= 40 + screen.columns[0].height + 0.5
            assert 0 <= x <= 10 * screen.columns[0].width - screen.card_width


def test_face_down_cards_give_up_their_room_first_and_then_say_how_many_they_are():
    for up in range(2, 30):
        fanned = fan(frame(), 0, column(5, up))
        assert fanned.strips[5] == frame().spacing.roomy or sum(fanned.strips[:5]) == pytest.approx(BAND)
    assert fanned.crowded and [style.hidden for style in card_styles(column(5, up), fanned, frame())][:2] == [
        5,
        None,
    ]


def test_the_insides_of_runs_fold_before_their_ends_shrink():
    long = Column((), cards(f"{run_of('S', 13, 4)} 3H {run_of('D', 12, 9)}"))
    strips = fan(frame(height=267), 0, long).strips
    ends, insides = [strips[row] for row in (0, 9, 10, 11)], strips[1:9]
    assert set(ends) == {frame().spacing.snug} and FOLD <= max(insides) < 9


def test_a_column_shows_its_runs_its_changes_of_suit_and_its_breaks():
    mixed = Column((), cards("9S 8S 7H QH JH"))
    assert [sorted(style.classes) for style in card_styles(mixed, fan(frame(), 0, mixed), frame())] == [
        ["blocked"],
        ["blocked", "joined"],
        ["blocked", "suit-break"],
        ["order-break"],
        ["joined"],
    ]


@pytest.mark.parametrize("spread_column", [None, 0])
def test_every_card_of_a_long_column_can_be_hit(spread_column):
    layout = Layout(frame(), table("2C 2C | " + "5H " * 33), spread_column)
    for size, (x, y) in enumerate(reversed(layout.fans[0].points[2:]), 1):
        assert layout.selection_at(Point(x + 20, y + 1)) == Selection(0, size)


@pytest.mark.parametrize("screen", [frame(32, 380, True), frame(60, 200, True), frame(125, 660, True)])
def test_every_card_of_an_open_column_can_be_read_as_it_lies_or_once_it_is_spread_out(screen):
    for up in range(1, 30):
        cards, fanned = column(5, up), fan(screen, 0, column(5, up))
        shown = spread(screen, 0, cards) if fanned.crowded else fanned
        styles = list(card_styles(cards, shown, screen))
        assert len(set(shown.points)) == 5 + up
        assert ["face-down" in style.classes for style in styles] == [True] * 5 + [False] * up
        assert not any(style.hidden or style.classes & {"folded", "banded"} for style in styles)


def test_an_arrow_starts_and_ends_below_its_columns_and_is_left_out_where_it_has_no_room():
    layout = Layout(frame(), table("2C 2C | 7S", "9H 8H", "5H " * 30))
    x0, y0, *_, x1, y1, _, _ = map(int, re.findall(r"\d+", arrow(layout, Move(0, 1))))
    for x, y, index in ((x0, y0, 0), (x1, y1, 1)):
        last = layout.fans[index].points[-1]
        assert last.x < x < last.x + frame().card_width and y > last.y + frame().card_height
    assert arrow(layout, Move(0, 2)) == ""


def test_the_bare_table_belongs_to_its_column():
    layout = Layout(frame(), table())
    assert layout.selection_at(Point(130, 300)) == Selection(2, 0)
    assert layout.selection_at(Point(130, 10)) is None


@pytest.mark.parametrize(
    ("x", "y", "targets", "landing"),
    [
        (140, 100, [2, 3], 2),
        (145, 100, [3], 3),  # a quarter is enough
        (134, 100, [3], 2),  # four fifths on a column that refuses it
        (160, 100, [], 3),
        (140, -60, [2], None),
    ],
)
def test_a_drop_lands_on_a_legal_column_that_it_overlaps_enough_or_else_where_it_lies(x, y, targets, landing):
    assert Layout(frame(), table()).landing(Point(x, y), targets) == landing


@pytest.mark.parametrize("seed", range(6))
def test_each_card_keeps_its_element_and_only_moved_cards_move(seed):
    suits, _, history = random_play(seed, moves=30)
    piles = Piles("SHDC"[:suits])
    piles.arrange(history.positions[0])
    for before, after in pairwise([*history.positions, *reversed(history.positions)]):
        old = [list(pile) for pile in piles.piles]
        piles.arrange(after)
        shown = [tuple(piles.cards[number] for number in pile) for pile in piles.piles]
        assert sorted(number for pile in piles.piles for number in pile) == list(range(104))
        assert shown[:10] == [each.down + each.up for each in after.columns]
        assert (shown[STOCK], len(shown[FINISHED])) == (after.stock[::-1], 13 * after.runs_finished)
        assert all(old[i] == piles.piles[i] for i in range(10) if before.columns[i] == after.columns[i])
