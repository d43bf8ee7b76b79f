"""These tests cover the hint's ideas and chances, views, and win rates."""

import random
from collections import Counter

import pytest

from solver.effort import run_out
from solver.fair import chance, hint, ideas, view_of
from solver.fair.choice import chance_without_search, think_of_choice
from solver.win_rates import PairedComparison, interval
from spider import DEAL, IllegalMove, Move, deal, replay
from tests.helpers import dead_end, random_play, table
from tools.testing.casual import casual_position

pytestmark = pytest.mark.usefixtures("small_budgets")


@pytest.mark.parametrize("seed", range(12))
def test_ideas_have_different_first_moves_and_the_hint_comes_first(seed):
    position = casual_position((1, 2, 4)[seed % 3], 100_001 + seed)
    view = view_of(position)
    found = ideas(view, count=4)
    assert found[0][:2] == hint(view)
    assert found[0].chance == chance(view)
    assert len({idea.move for idea in found}) == len(found) <= 4
    assert [idea.chance for idea in found] == sorted((idea.chance for idea in found), reverse=True)
    for idea in found:
        assert idea.plan[0] == idea.move
        replay(position, idea.plan)


def test_a_lost_game_has_chance_0_and_a_won_game_1():
    suits, number, moves = dead_end()
    lost, won = view_of(replay(deal(suits, number), moves)), view_of(table(filler=""))
    assert (chance(lost), ideas(lost), chance(won), ideas(won)) == (0, [], 1, [])


@pytest.mark.parametrize("seed", range(6))
def test_every_legal_move_has_a_chance(seed):
    position = random_play(seed, moves=10)[2].position
    for move in position.legal_moves():
        after = view_of(position.play(move))
        if after.unseen == view_of(position).unseen:
            assert chance(view_of(position), move) == chance(after)
        else:
            assert 0 < chance(view_of(position), move) < 1


def test_a_turn_is_valued_before_its_card_is_seen():
    view = view_of(deal(4, 7))
    assert chance(view, hint(view).move) == chance(view)
    assert chance(view, DEAL) < chance(view)


@pytest.mark.parametrize("seed", range(6))
def test_a_choice_compares_a_move_with_the_best_plan(seed):
    position = casual_position(2, 100_001 + seed)
    view = view_of(position)
    best = ideas(view)[0]
    assert run_out(think_of_choice(view, None)) == (best.plan, best.chance, best.chance)
    for move in position.legal_moves():
        if view_of(position.play(move)).unseen != view.unseen:
            choice = run_out(think_of_choice(view, move))
            assert choice[:2] == (best.plan, best.chance)
            assert 0 < choice.played <= choice.best and 0 < chance_without_search(view, move) < 1


def test_dealing_every_row_at_once_ruins_the_chance():
    assert chance(view_of(replay(deal(2, 7), [DEAL] * 5))) < 0.2 < 0.5 < chance(view_of(deal(2, 7)))


def test_the_chance_of_an_illegal_move_is_refused():
    with pytest.raises(IllegalMove):
        chance(view_of(table("5S", "9H")), Move(0, 1))


@pytest.mark.parametrize("seed", range(8))
def test_a_view_knows_its_legal_moves(seed):
    position = random_play(seed, moves=30)[2].position
    assert view_of(position).legal_moves() == list(position.legal_moves())


def test_samples_cover_the_positions_evenly():
    view, source = view_of(table("2C 3C | 9D", "4C | 9S")), random.Random(0)
    counts = Counter(view.sample(source) for _ in range(600))
    assert len(counts) == 6 and min(counts.values()) > 70
    assert all(view_of(position) == view for position in counts)


def test_intervals_and_sign_tests_match_known_values():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert PairedComparison.of([True, True, False], [True, False, False]) == PairedComparison(3, 1, 0)
    assert PairedComparison(100, 9, 1).p_value == pytest.approx(22 / 1024)
