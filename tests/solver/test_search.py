"""These tests check the verdicts and the progress reports of `solve`."""

import gc
from itertools import pairwise, zip_longest

import pytest

from solver.cli.batch import collector_paused
from solver.effort import run_out
from solver.proof import proves
from solver.search import _Progress, solve
from solver.shorten import fewest_possible, shorten
from spider import deal
from spider.verdict import Result, Verdict
from tests.solver.positions import (
    DEAD,
    WON,
    along_winning_line,
    random_layout,
    winning_line,
)
from tools.testing.casual import asked_position
from web.worker import efforts


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_wins_fresh_deals_with_modest_effort(suits):
    for number in range(5001, 5006):
        position = deal(suits, number)
        result = run_out(solve(position, effort=100_000))
        assert result.verdict is Verdict.WON
        assert proves(position, result.moves)


@pytest.mark.slow
def test_the_page_can_deal_game_1215():
    assert run_out(solve(deal(4, 1215), efforts.PROOF)).verdict is Verdict.WON


@pytest.mark.parametrize("played", [15, 60, 100, -30, -1])
def test_wins_from_the_middle_of_a_game(played):
    position = along_winning_line(4, 7, played)
    assert proves(position, run_out(solve(position, effort=200_000)).moves)


def test_an_endgame_gets_a_quick_short_win():
    for number in range(1, 6):
        position = along_winning_line(2, number, -15)
        result = run_out(solve(position, effort=2000))
        assert proves(position, result.moves)
        assert len(result.moves) <= min(15, fewest_possible(position) + 4)


def test_a_bare_table_with_stock_left_is_not_yet_won():
    position = random_layout(1, runs=4, rows=5)
    position = position._replace(columns=(*WON.columns[:8], *position.columns[:2]))
    assert proves(position, run_out(solve(position, effort=50_000)).moves)


def test_a_won_position_needs_no_moves():
    assert run_out(solve(WON)) == Result(Verdict.WON, ())


def test_a_dead_position_is_lost_at_once():
    assert run_out(solve(DEAD, effort=100)) == Result(Verdict.LOST, ())


@pytest.mark.parametrize("effort", [0, 1, 300])
def test_too_little_effort_is_unknown_and_never_lost(effort):
    assert run_out(solve(deal(4, 1), effort)) == Result(Verdict.UNKNOWN, ())


def test_progress_rises_in_small_steps_and_respects_the_effort():
    counts = [0, *solve(deal(4, 271), effort=20_000)]  # a stubborn game
    assert all(0 <= after - before < 300 for before, after in pairwise(counts))
    assert 19_700 < counts[-1] < 20_300


def test_searches_leave_nothing_for_the_garbage_collector(monkeypatch):
    monkeypatch.setattr("solver.shorten.rounds.ROUNDS_EFFORT", 1000)  # so that the wide beams run too
    position, line = deal(2, 1), winning_line(2, 1)
    with collector_paused():
        gc.collect()
        run_out(solve(deal(4, 271), effort=5000))
        run_out(solve(DEAD))
        run_out(shorten(position, line, effort=12_000))
        assert gc.collect() == 0


def test_interleaved_searches_do_not_disturb_each_other():
    def recorded(suits, number):
        yield (yield from solve(deal(suits, number)))

    games = [(4, 7), (4, 7), (2, 1)]
    steps = zip_longest(*(recorded(*game) for game in games))
    results = [[step for step in own if step is not None][-1] for own in zip(*steps, strict=True)]
    assert [result.moves for result in results] == [winning_line(*game) for game in games]


def test_the_relaxation_gets_most_of_the_effort_while_the_beams_get_nowhere():
    # The proof alone needs about 4,000 positions.
    assert run_out(solve(asked_position(4, 100_222), effort=10_000)).verdict is Verdict.LOST


def test_the_relaxation_loses_effort_for_good_as_the_beams_get_further():
    progress, shares = _Progress(), []
    for disorder in (140, 120, 140, 60):
        progress.note(disorder)
        shares.append(progress.relaxation_share(rows=1))
    assert shares == [140, 70, 70, 8]
    assert progress.relaxation_share(rows=5) == 1
