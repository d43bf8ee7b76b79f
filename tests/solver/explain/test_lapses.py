"""These tests check how a bad move is classified."""

import pytest

from solver.cli.sentences import fault_sentence
from solver.explain.lapses import fault_in
from solver.fair import view_of
from solver.review import Lapse
from spider import parse_moves
from tests.helpers import table
from tests.solver.explain.sentence_checks import verify


@pytest.mark.parametrize(
    ("columns", "played", "better", "lapse"),
    [
        (("2C | 6S", "7S"), "deal", "1-2", Lapse.EARLY_DEAL),
        (("2C | QH", "", "9D 6S", "7S"), "1-2", "3-4", Lapse.GAP_SPENT),
        (("9D 6S", "7H", "7S"), "1-2", "1-3", Lapse.SUIT_PASSED),
        (("9D 6S", "7H", "2C | 6D"), "1-2", "3-2", Lapse.CARD_UNTURNED),
        (("2C | 6S", "7H", "9D 5D", "JD 6C"), "1-2", "3-4,1-2", Lapse.HASTY_TURN),
        (("9D 6S", "7H", "JC 6C"), "1-2", "3-2", Lapse.PLAN_CLOSED),
        (("9D 6S", "7H", "7D"), "1-2", "1-3", Lapse.OTHER),  # The six can still go on to the other seven.
        (("7D 6S", "7H", "JC 6C"), "1-2", "3-2", Lapse.OTHER),  # The move can be reversed.
        (("9D 6S", "7H", "7S"), "1-2 2-3", "1-3", Lapse.OTHER),  # The player joined the suit after all.
        (("2C | 6S", "7H", "2C | 6D"), "1-2", "3-2", Lapse.CARD_UNTURNED),
    ],
)
def test_each_kind_of_lapse(columns, played, better, lapse):
    position = table(*columns, stock="KC " * 10)
    played, better = parse_moves(played), parse_moves(better)
    fault = fault_in(position, played, better)
    assert fault.lapse is lapse
    verify(fault_sentence(view_of(position), played[0], fault), position, played, better)
