"""These tests cover the parts of the hint's engine, and its weights files."""

import random
import struct
from collections import Counter

import pytest

from solver.fair import view_of
from solver.fair.engine import features, move_features
from solver.fair.engine.cascade import Cascade
from solver.fair.engine.column_features import ColumnSummary, column_features
from solver.fair.engine.evaluator import Evaluator
from solver.fair.engine.features import BREAK_STEP, FEATURES, GAPS
from solver.fair.engine.move_generator import MoveGenerator
from solver.fair.engine.network import HIDDEN_SCALE, HIDDEN_UNITS, STAGES, Network
from solver.fair.engine.stacks import FACE_DOWN, StackPool, key_of, ranks_in
from solver.fair.engine.table_features import table_features
from solver.fair.engine.unseen_features import UnseenCards
from solver.fair.weights import InvalidWeights, file_name, read_weights, weights_for
from spider import DEAL, Move
from tests.helpers import ROOT, random_play, table


def test_packed_arithmetic_equals_plain_arithmetic():
    source = random.Random(0)
    hidden, hidden_bias, output, output_bias = (
        [source.randint(-128, 127) for _ in range(size)]
        for size in (9 * HIDDEN_UNITS, HIDDEN_UNITS, STAGES * HIDDEN_UNITS, STAGES)
    )
    network = Network(struct.pack(f"{len(hidden)}b", *hidden), hidden_bias, output, output_bias)
    for size in range(200):
        held, stage = source.choices(range(9), k=size), size % STAGES
        units = [
            hidden_bias[unit] + sum(hidden[feature * HIDDEN_UNITS + unit] for feature in held)
            for unit in range(HIDDEN_UNITS)
        ]
        squares = sum(
            output[stage * HIDDEN_UNITS + unit] * max(units[unit], 0) ** 2 for unit in range(HIDDEN_UNITS)
        )
        assert network.value(network.total(held), stage) == output_bias[stage] + squares // HIDDEN_SCALE


def shipped(suits):
    return (ROOT / "solver/data" / file_name(suits)).read_bytes()


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_weights_name_their_features_seed_and_command(suits):
    weights = read_weights(shipped(suits))
    assert weights.origin["suits"] == suits
    assert weights.origin["command"] == f"python -m training --seed {weights.origin['seed']}"
    assert all(name.encode() in shipped(suits) for name in FEATURES.names())
    assert read_weights(bytes(weights)).numbers == weights.numbers


def test_the_weights_are_small_enough_to_download():
    assert sum(len(shipped(suits)) for suits in (1, 2, 4)) <= 340_000


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"gaps 0..1 0..4"', b'"gaps 0..1 0..5"', "other features"),
        (b'"surplus ', b'"excess ', "other features"),
        (b'"covers ', b'"hides ', "other move features"),
        (b"}\n", b"}\n\n", "damaged"),
        (b'{"origin"', b"<html>", "damaged"),
    ],
)
def test_damaged_or_mismatched_weights_are_refused(old, new, message):
    with pytest.raises(InvalidWeights, match=message):
        read_weights(shipped(4).replace(old, new, 1))


def test_a_point_outside_a_feature_group_is_clamped():
    assert GAPS[True, 9] == GAPS[1, 4] != GAPS[1, 3]
    assert BREAK_STEP[-12] == BREAK_STEP[-4] == BREAK_STEP.first


@pytest.mark.parametrize("seed", range(10))
def test_column_order_changes_neither_key_nor_value(seed):
    view = view_of(random_play(seed, moves=20)[2].position)
    stacks, evaluator = (
        StackPool().table_of(view),
        Evaluator(UnseenCards(view.rows_left, view.unseen), weights_for(view.suits).model.network),
    )
    assert key_of(stacks[::-1]) == key_of(stacks)
    for deals in (False, True):
        assert evaluator.value(stacks[::-1], deals) == evaluator.value(stacks, deals)


@pytest.mark.parametrize("seed", range(5))
def test_stacks_move_as_the_rules_do(seed):
    history, pool = random_play(seed)[2], StackPool()
    for position, move in zip(history.positions, history.moves, strict=False):
        if move != DEAL:
            moved = pool.after(pool.table_of(view_of(position)), *move)
            for stack, real in zip(moved, pool.table_of(view_of(position.play(move))), strict=True):
                assert stack.height == real.height
                assert stack.turns_card or stack is real


def test_the_features_of_a_small_table():
    view = view_of(table("2C 3C | 9D 5S 4S 3H", "6S", "", "KD | 8D", filler="AS | KC"))
    summaries = [ColumnSummary(stack) for stack in StackPool().table_of(view)]
    found = Counter(
        [
            *column_features(summaries[0]),
            *table_features(summaries, UnseenCards(view.rows_left, view.unseen), deals=False),
        ]
    )
    assert found[features.LAST_SEQUENCE[2, 2, 1]] == 1  # 5S 4S 3H: two runs, on the column's one break
    assert found[features.UNDER_SEQUENCE[2, 0, 2]] == 1  # they can go to 6S; 9D cannot move, but 8D wants it
    assert found[features.BURIED_RUN[1, 0]] == 1  # 5S 4S
    assert found[features.DEPTH[2, 3]] == 1
    assert found[features.WITHIN_ONE_MOVE[0, 1, 0]] == 1  # one gap, and no card turns in one move


@pytest.mark.parametrize(
    ("columns", "turns", "breaks_removed", "gaps"),
    [
        (("2C | 8D", "KD | 9D 5S", "6S"), 1, 1, 0),  # the 5S goes, and then the 9D takes the 8D
        (("2C | 8D", "KD | 9D 5S 4H", "6S"), 0, 0, 0),  # the 4H has nowhere to wait
        (("2C | 8D", "KD | 9D 5S 4H", "6S", "KD | 5D"), 2, 1, 0),  # but here it has, and the 6S is used twice
        (("2C | 8D", "KD | 9D 5S 4H", "6S", "7H"), 1, 1, 2),  # the 6S and the 7H leave gaps
    ],
)
def test_a_cascade_uses_the_cards_that_it_uncovers(columns, turns, breaks_removed, gaps):
    stacks = StackPool().table_of(view_of(table(*columns, filler="AS | KC")))
    cascade = Cascade(stacks, ranks_in(sum({1 << stack.top for stack in stacks})), gaps=0)
    assert (cascade.turns, cascade.breaks_removed, cascade.gaps) == (turns, breaks_removed, gaps)


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_every_generated_move_is_legal_and_has_a_positive_cost(suits):
    for position in random_play(suits)[2].positions:
        generator = MoveGenerator(weights_for(suits).policy, position.rows_left)
        last_moves, others = generator.moves_at(StackPool().table_of(view_of(position)))
        assert all(cost >= 1 for cost, _ in others)
        assert not any(position.refusal(Move(*move)) for move in [*last_moves, *(move for _, move in others)])


def costs_with(weights, *columns):
    """Return each move's search cost under a policy that has only these weights, by feature."""
    policy = [weights.get(feature, 0) for feature in range(move_features.MOVE_FEATURES.size)]
    stacks = StackPool().table_of(view_of(table(*columns, filler="AS | KC")))
    return {move: cost for cost, move in MoveGenerator(policy, rows_left=0).moves_at(stacks)[1]}


@pytest.mark.parametrize(("weight", "expected"), [(30, (31, 1)), (-30, (1, 31)), (900, (255, 1))])
def test_a_buried_run_changes_the_cost_of_a_move_off_its_column(weight, expected):
    # The 9D lies two runs beneath the 3H, and could join the 10D.
    feature = move_features.BURIED_PLACE[2, FACE_DOWN, move_features.ONTO_OWN_SUIT]
    costs = costs_with({feature: weight}, "2C | 9D 6S 3H", "2C | 10D", "2C | 4S", "2C | 7H 3D")
    assert costs == {(0, 2, 1): expected[0], (3, 2, 1): expected[1]}


def test_a_table_with_only_poor_moves_has_no_cheap_one():
    poor = dict.fromkeys(move_features.MOVED_RANK.values(), 80)
    assert costs_with(poor, "2C | 7H 3D", "2C | 4S") == {(0, 1, 1): 81}
