"""These tests check carrying cards of mixed suits in several moves."""

import random

import pytest

from spider import Move, Refusal, replay
from spider.carry import plan_carry
from tests.helpers import run_of, table


@pytest.mark.parametrize(
    ("columns", "size", "length"),
    [
        (["2C | 7S 6H", "8D", ""], 2, 3),
        (["2C | 7S 6H", "8D", "7D"], 2, 3),
        (["2C | 7S 6H 5S 4H", "8D", "", ""], 4, 9),
        (["2C | 7S 6H", "", ""], 2, 3),
        (["7S 6H 5S", "", ""], 3, 7),  # the emptied column serves as a gap
        (["2C | 7S 6S", "8D"], 2, 1),
    ],
)
def test_a_carry_takes_the_fewest_moves(columns, size, length):
    assert len(plan_carry(table(*columns), Move(0, 1, size))) == length


@pytest.mark.parametrize(
    ("columns", "size", "refusal"),
    [
        (["2C | 7S 6H", "8D"], 2, Refusal.NO_ROOM),
        (["2C | 7S 6H", ""], 2, Refusal.NO_ROOM),
        (["2C | 7S 6H 5S", "8D", ""], 3, Refusal.NO_ROOM),
        (["2C | 2H AS", "3D", run_of("S", 13, 2)], 2, Refusal.NO_ROOM),  # the ace would never come back
        (["2C | 7S 6H", "9D", ""], 2, Refusal.WRONG_RANK),
        (["2C | 7S 5H", "8D", ""], 2, Refusal.OUT_OF_ORDER),
    ],
)
def test_an_impossible_carry_says_why(columns, size, refusal):
    assert plan_carry(table(*columns), Move(0, 1, size)) is refusal


def test_a_carry_moves_the_run_and_nothing_else():
    rng, carried = random.Random(5), 0
    for _ in range(400):
        size = rng.randint(2, 7)
        run = " ".join(rank + rng.choice("SH") for rank in "98765432"[:size])
        base, target = rng.choice(["", "QC"]), rng.choice(["", "TD"])
        others = [rng.choice(["", "KC", "KC", "KC", "8D", "7D", "6D", "5D"]) for _ in range(6)]
        position = table(f"{base} {run}", *others, target)
        plan = plan_carry(position, Move(0, 7, size))
        if not isinstance(plan, Refusal):
            carried += len(plan) > 1
            assert replay(position, plan) == table(base, *others, f"{target} {run}")
    assert carried > 150
