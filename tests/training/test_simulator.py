"""These tests check that the C++ simulator behaves exactly as the Python engine does."""

import ctypes
from collections import Counter
from functools import cache

import numpy as np
import pytest

from solver.effort import run_out
from solver.fair import hint, view_of
from solver.fair.analysis import Analysis
from solver.fair.engine.budgets import Budget
from solver.fair.engine.column_features import ColumnSummary, column_features
from solver.fair.engine.evaluator import Evaluator
from solver.fair.engine.features import FEATURES
from solver.fair.engine.move_features import MOVE_FEATURES
from solver.fair.engine.move_generator import MoveGenerator
from solver.fair.engine.stacks import StackPool
from solver.fair.engine.table_features import table_features
from solver.fair.engine.unseen_features import UnseenCards
from solver.fair.weights import weights_for
from spider import DEAL, History, Move, deal
from spider.cards import SUIT_COUNTS
from tests.helpers import ROOT
from tests.training.helpers import with_policy
from tools.testing.casual import casual_game, casual_position
from training import simulation
from training.simulation import PlayerConfig, Simulator, shipped_weights

FEATURE_NAMES = {index: (group.name, point) for group in FEATURES.groups for point, index in group.items()}


def test_each_engine_module_has_a_header_of_the_same_name():
    modules = {path.stem for path in (ROOT / "solver/fair/engine").glob("*.py")} - {"__init__"}
    headers = {path.stem for path in (ROOT / "training/simulator/engine").glob("*.h")}
    assert modules and modules == headers


@pytest.mark.slow
def test_shared_structures_have_the_same_size_in_both_languages():
    sizes = {
        "Budget": ctypes.sizeof(ctypes.c_int) * len(Budget._fields),
        "CostedMove": simulation.COSTED_MOVE.itemsize,
        "EpisodeConfig": ctypes.sizeof(simulation.EpisodeConfig),
        "Example": simulation.EXAMPLE.itemsize,
        "Model": len(simulation.packed_model(weights_for(4))),
        "MoveRecord": simulation.MOVE_RECORD.itemsize,
        "PlayerParams": ctypes.sizeof(simulation.PlayerParams),
        "Position": len(simulation.packed_position(deal(4, 1))),
        "Span": ctypes.sizeof(simulation.Span),
    }
    assert {name: simulation.struct_size(name) for name in sizes} == sizes


@cache
def whole_games(suits):
    """Return every position of two games by a quick simulated player, and two by the casual player."""
    simulator, positions = Simulator(shipped_weights(), PlayerConfig(budget=300)), []
    for number in (100_001, 100_002):
        start = deal(suits, number)
        for line in (simulator.play(start).moves, casual_game(suits, number)):
            positions += History(start, line).positions
    return positions


def python_leaf(position, move):
    """Return the active features and the value of the leaf after a move, or before a deal."""
    view, pool, deals = view_of(position), StackPool(), move == DEAL
    table = pool.table_of(view) if deals else pool.after(pool.table_of(view), *move)
    unseen, summaries = UnseenCards(view.rows_left, view.unseen), [ColumnSummary(stack) for stack in table]
    active = [*unseen.features, *table_features(summaries, unseen, deals)]
    active += [index for summary in summaries for index in column_features(summary)]
    value = Evaluator(unseen, weights_for(view.suits).model.network).value(table, deals)
    return Counter(FEATURE_NAMES[index] for index in active), value


@pytest.mark.slow
@pytest.mark.parametrize("suits", SUIT_COUNTS)
def test_every_leaf_has_the_same_features_and_value(suits):
    simulator, groups_seen = Simulator(shipped_weights(), PlayerConfig()), set()
    for position in whole_games(suits):
        for move in {DEAL, *list(position.legal_moves())[:4]}:
            counts, value = simulator.leaf(position, move)
            features = Counter({FEATURE_NAMES[index]: counts[index] for index in np.flatnonzero(counts)})
            assert (features, value) == python_leaf(position, move), f"{move} in\n{position}"
            groups_seen |= {name for name, _ in features}
    if suits == 1:  # one suit cannot change
        groups_seen |= {"suit-change", "suit-change-rank", "sequence-move"}
    assert groups_seen == {group.name for group in FEATURES.groups}


@pytest.mark.slow
@pytest.mark.parametrize("suits", SUIT_COUNTS)
@pytest.mark.parametrize("is_random", [False, True], ids=["shipped policy", "random policy"])
def test_every_move_has_the_same_search_cost(suits, is_random):
    weights = shipped_weights()
    if is_random:  # so small that no cost is capped, which could hide a wrong feature
        policy = np.random.default_rng(0).integers(-4, 6, size=MOVE_FEATURES.size)
        weights = {count: with_policy(each, policy) for count, each in weights.items()}
    simulator = Simulator(weights, PlayerConfig())
    for position in whole_games(suits):
        view = view_of(position)
        generator = MoveGenerator(weights[view.suits].policy, view.rows_left)
        last_moves, others = generator.moves_at(StackPool().table_of(view))
        expected = [(0, Move(*move)) for move in last_moves] + [(cost, Move(*move)) for cost, move in others]
        assert simulator.moves(position) == expected, position


def assert_same_game(position, max_moves=None, work_factor=1):
    """Check that the hint chooses each of the simulator's moves, and gives its plan the same value."""
    game = Simulator(shipped_weights(), PlayerConfig(work_factor=work_factor)).play(position)
    for move, record in zip(game.moves[:max_moves], game.records, strict=False):
        view = view_of(position)
        analysis = Analysis(view)
        run_out(analysis.search(work_factor))
        assert (analysis.best.moves[0], analysis.best.value) == (move, record["value"])
        calibration = weights_for(int(record["suits"])).calibration
        chance = calibration.chance(*record[["value", "rows_left", "face_down"]].tolist())
        assert analysis.chance(analysis.best) == chance
        position = position.play(move)
    if not max_moves:
        assert hint(view_of(position), work_factor).move is None
        assert (game.won, game.face_down) == (position.is_won, position.face_down)


@pytest.mark.slow
@pytest.mark.parametrize("suits", SUIT_COUNTS)
@pytest.mark.parametrize("start_of", [deal, casual_position])
def test_whole_games_have_the_same_moves_and_values(suits, start_of, small_budgets):
    assert_same_game(start_of(suits, 100_001))


@pytest.mark.slow
def test_a_game_with_more_work_has_the_same_moves_and_values(small_budgets):
    assert_same_game(deal(4, 100_002), work_factor=3)


@pytest.mark.slow
@pytest.mark.parametrize("suits", SUIT_COUNTS)
def test_moves_and_values_are_the_same_at_the_shipped_budget(suits):
    assert_same_game(casual_position(suits, 100_003), max_moves=12)
