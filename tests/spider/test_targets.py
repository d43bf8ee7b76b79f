"""These tests check where a tapped run goes, and which moves are useful."""

import pytest

from spider import format_moves
from spider.targets import best_targets, useful_moves
from tests.helpers import run_of, table


@pytest.mark.parametrize(
    ("columns", "sensible"),
    [
        (["2H | 7S", "8H", "8S", ""], [2]),
        (["2H | 7S", "8S", "9S 8S"], [2, 1]),
        (["2H | 7S", "9H 8H", "8D", ""], [2, 1]),
        (["2H | 7S", "", ""], [1]),
        (["7S", ""], []),
        (["2H | 7S"], []),
        (["2H | AS", "3S 2S", run_of("S", 13, 2)], [2, 1]),
    ],
)
def test_where_a_tapped_card_goes(columns, sensible):
    position = table(*columns)
    assert best_targets(position, 0, 1) == sensible


@pytest.mark.parametrize(
    ("columns", "useful"),
    [
        pytest.param(["2H | 7S", "8H"], "1-2", id="turns a card"),
        pytest.param(["7S", "8H"], "1-2", id="empties a column"),
        pytest.param(["2H 7S", "8H"], "1-2", id="puts cards in order"),
        pytest.param(["KC 8H 7S", "KC 8S"], "1-2", id="changes to its own suit"),
        pytest.param(["KC 8H 7S", "KC 8D"], "", id="changes to another wrong suit"),
        pytest.param(["KC 8S 7S", "KC 9S 8S"], "1-2", id="makes a longer run"),
        pytest.param(["KC 8S 7S", "KC 8S"], "", id="makes as long a run"),
        pytest.param(["KC 8S 7S", "KC 8H"], "", id="splits a run"),
        pytest.param(["2H | 7S", ""], "1-2", id="turns a card by using a gap"),
        pytest.param(["7S", ""], "", id="goes from gap to gap"),
        pytest.param(["2H 7S", ""], "", id="only fills a gap"),
    ],
)
def test_which_moves_are_useful_and_that_a_deal_never_is(columns, useful):
    assert format_moves(useful_moves(table(*columns, stock="AS " * 10))) == useful
