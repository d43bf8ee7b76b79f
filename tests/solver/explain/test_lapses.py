"""These tests check how a bad move is classified."""

import pytest

from solver.explain.lapses import lapse_in
from solver.review import Lapse
from spider import parse_moves
from tests.helpers import table


@pytest.mark.parametrize(
    ("columns", "played", "better", "lapse"),
    [
        (("2C | 6S", "7S"), "deal", "1-2", Lapse.EARLY_DEAL),
        (("2C | QH", "", "9D 6S", "7S"), "1-2", "3-4", Lapse.GAP_SPENT),
        (("9D 6S", "7H", "7S"), "1-2", "1-3", Lapse.SUIT_PASSED),
        (("9D 6S", "7H", "2C | 6D"), "1-2", "3-2", Lapse.CARD_UNTURNED),
        (("2C | 6S", "7H", "9D 5D", "JD 6C"), "1-2", "3-4,1-2", Lapse.HASTY_TURN),
        (("9D 6S", "7H", "JC 6C"), "1-2", "3-2", Lapse.PLAN_CLOSED),
    ],
)
def test_each_kind_of_lapse(columns, played, better, lapse):
    position = table(*columns, stock="KC " * 10)
    assert lapse_in(position, parse_moves(played), parse_moves(better)) is lapse
