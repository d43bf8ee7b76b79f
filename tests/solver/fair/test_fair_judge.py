import random
from collections import Counter
from importlib import import_module

import pytest

from solver.fair import view_of
from solver.fair.efforts import EFFORTS
from solver.fair.facts import FACT_NAMES, GAPS, STEP
from solver.fair.judge import Judge
from solver.fair.network import Network, network_for, parse_network
from solver.fair.options import options
from solver.fair.piles import after, table_of
from spider import DEAL, Move
from tests.helpers import random_play, table


def plain_value(network, facts):
    units = [sum(network.hidden[fact][unit] for fact in facts) for unit in range(len(network.output))]
    return network.bias + sum(
        weight * max(unit, 0) for weight, unit in zip(network.output, units, strict=True)
    )


def test_packed_arithmetic_equals_plain_arithmetic():
    chance = random.Random(0)
    hidden = [[chance.randint(-9000, 9000) for _ in range(5)] for _ in FACT_NAMES]
    network = Network(-7, [3, -2, 5, -1, 4], hidden)
    for size in range(200):
        facts = chance.choices(range(len(FACT_NAMES)), k=size)
        assert network.value(network.total(facts)) == plain_value(network, facts)


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_every_weight_belongs_to_a_fact_in_use(suits):
    text = import_module(f"solver.fair.weights.suits_{suits}").WEIGHTS
    written, read = text.strip().splitlines(), str(parse_network(text)).splitlines()
    assert read[: len(written)] == written
    assert suits < 4 or len(read) == len(written)


def test_a_point_beyond_an_axis_counts_as_its_end():
    assert FACT_NAMES[GAPS[True, 9]] == "gaps:1:4"
    assert FACT_NAMES[STEP[-12]] == "step:-4"


@pytest.mark.parametrize("seed", range(10))
def test_the_judge_weighs_the_facts_that_it_reports(seed):
    view = view_of(random_play(seed, moves=20)[2].position)
    network, piles = network_for(view.suits), table_of(view)
    judge = Judge(view, network, patience=0)
    for deals in (False, True):
        assert judge.value(piles, deals) == plain_value(network, judge.facts(piles, deals))
        assert judge.value(piles[::-1], deals) == judge.value(piles, deals)


@pytest.mark.parametrize("seed", range(5))
def test_piles_move_as_the_rules_do(seed):
    history = random_play(seed)[2]
    for position, move in zip(history.positions, history.moves, strict=False):
        if move != DEAL:
            expected = table_of(view_of(position.play(move)))
            for pile, real in zip(after(table_of(view_of(position)), *move), expected, strict=True):
                assert pile.height == real.height
                assert pile.is_turning or (pile.name, pile.footings) == (real.name, real.footings)


def test_the_facts_of_a_small_table():
    view = view_of(table("2C 3C | 9D 5S 4S 3H", "6S", "", "KD | 8D", filler="AS | KC"))
    facts = Counter(FACT_NAMES[fact] for fact in Judge(view, network_for(4), 0).facts(table_of(view), False))
    assert facts["last-sequence:2:2:1"] == 1  # 5S 4S 3H: two runs, on the column's one break
    assert facts["opens:2:0:2"] == 1  # they can go to 6S; 9D cannot move, but 8D wants it
    assert facts["buried-run:1:0"] == 1  # 5S 4S
    assert facts["depth:2:3"] == 1
    assert facts["room:0:1:0"] == 1  # one gap, and no card turns in one move


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_every_option_is_legal_and_takes_some_effort(suits):
    for position in random_play(suits)[2].positions:
        for effort, *move in options(table_of(view_of(position)), EFFORTS[suits]):
            assert effort >= 1 and position.refusal(Move(*move)) is None
