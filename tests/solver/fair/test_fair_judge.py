import random
import struct
from collections import Counter

import pytest

from solver.fair import facts, view_of
from solver.fair.cascade import Cascade
from solver.fair.column_facts import Profile, column_facts
from solver.fair.facts import FACTS, GAPS, STEP
from solver.fair.judge import Judge
from solver.fair.network import HIDDEN_SCALE, STAGES, UNITS, Network
from solver.fair.options import Options
from solver.fair.prospects import Prospects
from solver.fair.stacks import Stacker, key_of, ranks_in
from solver.fair.table_facts import table_facts
from solver.fair.weights import ForeignWeights, file_name, read_weights, weights_for
from spider import DEAL, Move
from tests.helpers import ROOT, random_play, table


def test_packed_arithmetic_equals_plain_arithmetic():
    chance = random.Random(0)
    hidden, resting, output, bias = (
        [chance.randint(-128, 127) for _ in range(size)]
        for size in (9 * UNITS, UNITS, STAGES * UNITS, STAGES)
    )
    network = Network(struct.pack(f"{len(hidden)}b", *hidden), resting, output, bias)
    for size in range(200):
        held, stage = chance.choices(range(9), k=size), size % STAGES
        units = [resting[unit] + sum(hidden[fact * UNITS + unit] for fact in held) for unit in range(UNITS)]
        squares = sum(output[stage * UNITS + unit] * max(units[unit], 0) ** 2 for unit in range(UNITS))
        assert network.value(network.total(held), stage) == bias[stage] + squares // HIDDEN_SCALE


def shipped(suits):
    return (ROOT / "solver/data" / file_name(suits)).read_bytes()


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_weights_name_their_facts_seed_and_command(suits):
    weights = read_weights(shipped(suits))
    assert weights.origin["suits"] == suits
    assert weights.origin["command"] == f"python -m training --seed {weights.origin['seed']}"
    assert all(name.encode() in shipped(suits) for name in FACTS.names())
    assert read_weights(bytes(weights)).numbers == weights.numbers


def test_the_weights_are_small_enough_to_download():
    assert sum(len(shipped(suits)) for suits in (1, 2, 4)) <= 300_000


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (b'"gaps 0..1 0..4"', b'"gaps 0..1 0..5"', "other facts"),
        (b'"stray ', b'"strays ', "other facts"),
        (b'"digs ', b'"dug ', "other traits"),
        (b"}\n", b"}\n\n", "damaged"),
        (b'{"origin"', b"<html>", "damaged"),
    ],
)
def test_other_weights_are_refused(old, new, complaint):
    with pytest.raises(ForeignWeights, match=complaint):
        read_weights(shipped(4).replace(old, new, 1))


def test_a_point_beyond_an_axis_counts_as_its_end():
    assert GAPS[True, 9] == GAPS[1, 4] != GAPS[1, 3]
    assert STEP[-12] == STEP[-4] == STEP.first


@pytest.mark.parametrize("seed", range(10))
def test_the_order_of_the_columns_means_nothing(seed):
    view = view_of(random_play(seed, moves=20)[2].position)
    stacks, judge = (
        Stacker().table_of(view),
        Judge(Prospects(view.rows_left, view.unseen), weights_for(view.suits).network),
    )
    assert key_of(stacks[::-1]) == key_of(stacks)
    for deals in (False, True):
        assert judge.value(stacks[::-1], deals) == judge.value(stacks, deals)


@pytest.mark.parametrize("seed", range(5))
def test_stacks_move_as_the_rules_do(seed):
    history, stacker = random_play(seed)[2], Stacker()
    for position, move in zip(history.positions, history.moves, strict=False):
        if move != DEAL:
            moved = stacker.after(stacker.table_of(view_of(position)), *move)
            for stack, real in zip(moved, stacker.table_of(view_of(position.play(move))), strict=True):
                assert stack.height == real.height
                assert stack.is_turning or stack is real


def test_the_facts_of_a_small_table():
    view = view_of(table("2C 3C | 9D 5S 4S 3H", "6S", "", "KD | 8D", filler="AS | KC"))
    profiles = [Profile(stack) for stack in Stacker().table_of(view)]
    found = Counter(
        [
            *column_facts(profiles[0]),
            *table_facts(profiles, Prospects(view.rows_left, view.unseen), deals=False),
        ]
    )
    assert found[facts.LAST_SEQUENCE[2, 2, 1]] == 1  # 5S 4S 3H: two runs, on the column's one break
    assert found[facts.OPENS[2, 0, 2]] == 1  # they can go to 6S; 9D cannot move, but 8D wants it
    assert found[facts.BURIED_RUN[1, 0]] == 1  # 5S 4S
    assert found[facts.DEPTH[2, 3]] == 1
    assert found[facts.ROOM[0, 1, 0]] == 1  # one gap, and no card turns in one move


@pytest.mark.parametrize(
    ("columns", "turns", "mends", "gaps"),
    [
        (("2C | 8D", "KD | 9D 5S", "6S"), 1, 1, 0),  # the 5S goes, and then the 9D takes the 8D
        (("2C | 8D", "KD | 9D 5S 4H", "6S"), 0, 0, 0),  # the 4H has nowhere to wait
        (("2C | 8D", "KD | 9D 5S 4H", "6S", "KD | 5D"), 2, 1, 0),  # but here it has, and the 6S is used twice
        (("2C | 8D", "KD | 9D 5S 4H", "6S", "7H"), 1, 1, 2),  # the 6S and the 7H leave gaps
    ],
)
def test_a_cascade_goes_on_through_what_it_uncovers(columns, turns, mends, gaps):
    stacks = Stacker().table_of(view_of(table(*columns, filler="AS | KC")))
    cascade = Cascade(stacks, ranks_in(sum({1 << stack.top for stack in stacks})), gaps=0)
    assert (cascade.turns, cascade.mends, cascade.gaps) == (turns, mends, gaps)


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_every_option_is_legal_and_takes_some_effort(suits):
    for position in random_play(suits)[2].positions:
        options = Options(weights_for(suits).efforts, position.rows_left)
        last_moves, others = options.at(Stacker().table_of(view_of(position)))
        assert all(effort >= 1 for effort, _ in others)
        assert not any(position.refusal(Move(*move)) for move in [*last_moves, *(move for _, move in others)])
