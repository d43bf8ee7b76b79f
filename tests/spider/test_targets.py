"""These tests check where a tapped run goes."""

import pytest

from spider.targets import best_targets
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
