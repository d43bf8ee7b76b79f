from itertools import pairwise

import pytest

from spider import Card, Column
from tests.helpers import random_play, table
from web.model.layout import THINNEST_EDGE, Box, Frame, Layout, Point, Spot, fan, spread
from web.model.piles import FINISHED, STOCK, Piles


def frame(pitch=60, height=300):
    return Frame(
        tuple(Box(index * pitch, 40, pitch, height) for index in range(10)), 0.9 * pitch, 1.26 * pitch
    )


def column(down, up):
    return Column((Card(5, "S"),) * down, (Card(5, "H"),) * up)


@pytest.mark.parametrize("screen", [frame(32, 380), frame(60, 300), frame(125, 660)])
@pytest.mark.parametrize("arrange", [fan, spread])
@pytest.mark.parametrize("index", [0, 9])
def test_every_card_stays_on_screen(screen, arrange, index):
    for up in range(1, 50):
        for x, y in arrange(screen, index, column(5, up)).points:
            assert y + screen.card_height <= 40 + screen.columns[0].height + 1e-6
            assert 0 <= x <= 10 * screen.columns[0].width - screen.card_width


def test_face_down_cards_give_up_their_room_first():
    roomy = fan(frame(), 0, column(5, 2)).strip
    for up in range(2, 30):
        fanned = fan(frame(), 0, column(5, up))
        assert (
            fanned.strip == pytest.approx(roomy) or fanned.points[1].y - fanned.points[0].y == THINNEST_EDGE
        )
    assert fanned.crowded


@pytest.mark.parametrize("spread_column", [None, 0])
def test_every_card_of_a_long_column_can_be_hit(spread_column):
    layout = Layout(frame(), table("2C 2C | " + "5H " * 33), spread_column)
    for size, (x, y) in enumerate(reversed(layout.fans[0].points[2:]), 1):
        assert layout.spot_at(Point(x + 20, y + 2)) == Spot(0, size)


def test_the_bare_table_belongs_to_its_column():
    layout = Layout(frame(), table())
    assert layout.spot_at(Point(130, 300)) == Spot(2, 0)
    assert layout.spot_at(Point(130, 10)) is None


def test_a_drop_lands_on_the_candidate_that_it_overlaps_most():
    layout, between = Layout(frame(), table()), Point(140, 100)
    assert layout.most_overlapped(between, [2, 3]) == 2
    assert layout.most_overlapped(between, [3, 7]) == 3
    assert layout.most_overlapped(between, [7]) is None
    assert layout.most_overlapped(Point(140, -60), [2]) is None


@pytest.mark.parametrize("seed", range(6))
def test_each_card_keeps_its_element_and_only_moved_cards_move(seed):
    suits, _, history = random_play(seed, moves=30)
    piles = Piles(suits)
    piles.arrange(history.positions[0])
    for before, after in pairwise([*history.positions, *reversed(history.positions)]):
        old = [list(pile) for pile in piles.piles]
        piles.arrange(after)
        shown = [tuple(piles.cards[number] for number in pile) for pile in piles.piles]
        assert sorted(number for pile in piles.piles for number in pile) == list(range(104))
        assert shown[:10] == [each.down + each.up for each in after.columns]
        assert (shown[STOCK], len(shown[FINISHED])) == (after.stock[::-1], 13 * after.runs_finished)
        assert all(old[i] == piles.piles[i] for i in range(10) if before.columns[i] == after.columns[i])
