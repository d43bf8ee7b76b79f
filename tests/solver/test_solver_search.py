import gc
from itertools import pairwise, zip_longest
from random import Random

import pytest
from solver_samples import DEAD, NEARLY_BARE, WON, on_the_way, scattered, wandered, winning_line

from solver.beam.moves import all_moves, gap_filling_moves, promising_moves
from solver.beam.nodes import KEYS_IN_ANY_COLUMN
from solver.beam.piles import pile_of
from solver.beam.search import BeamConfig, beam_search
from solver.beam.weights import QUICK, jittered
from solver.cli.batch import collector_paused
from solver.effort import run_out
from solver.proof import proves
from solver.search import solve
from solver.shorten import fewest_possible, shorten
from solver.verdict import Result
from spider import DEAL, Move, deal, replay
from spider.verdict import Verdict
from tools.bench.classic import classic_deal
from web.model import efforts


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_wins_fresh_deals_with_modest_effort(suits):
    for number in range(5001, 5011):
        position = deal(suits, number)
        result = run_out(solve(position, effort=100_000))
        assert result.verdict is Verdict.WON
        assert proves(position, result.moves)


def test_the_page_can_deal_game_1215():
    assert run_out(solve(deal(4, 1215), efforts.PROOF)).verdict is Verdict.WON


def test_keeping_shapes_apart_gets_much_further_in_a_cramped_deal():
    position, plan = (
        classic_deal(20125),
        BeamConfig(QUICK[4]._replace(move=1), 1500, top_keys=KEYS_IN_ANY_COLUMN, patience=8),
    )
    plain, shaped = (run_out(beam_search(position, plan._replace(by_shape=kind))) for kind in (False, True))
    assert replay(position, shaped.line).face_down < replay(position, plain.line).face_down - 10


@pytest.mark.parametrize("played", [15, 60, 100, -30, -1])
def test_wins_from_the_middle_of_a_game(played):
    position = on_the_way(4, 7, played)
    assert proves(position, run_out(solve(position, effort=200_000)).moves)


def test_an_endgame_gets_a_quick_short_win():
    for number in range(1, 6):
        position = on_the_way(2, number, -15)
        result = run_out(solve(position, effort=2000))
        assert proves(position, result.moves)
        assert len(result.moves) <= min(15, fewest_possible(position) + 4)


def test_deals_onto_gaps_when_too_few_cards_are_left_to_fill_them():
    assert proves(NEARLY_BARE, run_out(beam_search(NEARLY_BARE, BeamConfig(QUICK[1], 4))).line)


def test_a_bare_table_with_stock_left_is_not_yet_won():
    position = scattered(1, runs=4, rows=5)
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


def test_searches_leave_nothing_for_the_garbage_collector():
    position, line = deal(2, 1), winning_line(2, 1)
    with collector_paused():
        gc.collect()
        run_out(solve(deal(4, 271), effort=5000))
        run_out(solve(DEAD))
        run_out(shorten(position, line, effort=3000))
        assert gc.collect() == 0


def test_interleaved_searches_do_not_disturb_each_other():
    def recorded(suits, number):
        yield (yield from solve(deal(suits, number)))

    games = [(4, 7), (4, 7), (2, 1)]
    steps = zip_longest(*(recorded(*game) for game in games))
    results = [[step for step in own if step is not None][-1] for own in zip(*steps, strict=True)]
    assert [result.moves for result in results] == [winning_line(*game) for game in games]


@pytest.mark.parametrize("propose", [promising_moves, all_moves])
def test_every_line_from_the_beam_is_what_it_claims_whatever_its_weights(generate_moves):
    # `solve` would drop a bad line in silence, so the beam is asked directly.
    wins = 0
    for seed in range(40):
        position = scattered(seed, runs=2 + seed % 4, rows=seed % 3)
        reach = run_out(
            beam_search(position, BeamConfig(jittered(QUICK[2], 4, Random(seed)), 3, generate_moves))
        )
        wins += reach.won
        assert replay(position, reach.line).is_won == reach.won
    assert wins >= 20


def test_every_move_that_the_beam_considers_is_legal():
    for seed in range(150):
        position = wandered(on_the_way(1 + seed % 2, 1, seed % 90), seed, seed % 7)
        piles = [pile_of(index, column, QUICK[1]) for index, column in enumerate(position.columns)]
        promising, everything, fillers = (
            {
                Move(pile.column, onto.column, card - pile.top + 1)
                for pile, card, onto in generate_moves(piles, 10)
            }
            for generate_moves in (promising_moves, all_moves, gap_filling_moves)
        )
        assert everything == set(position.legal_moves()) - {DEAL}
        assert promising | fillers <= everything
        assert all(len(position.play(move).gaps) == len(position.gaps) - 1 for move in fillers)


def test_proves_refuses_illegal_and_unfinished_lines():
    position, line = deal(1, 1), winning_line(1, 1)
    assert proves(position, line)
    assert not proves(position, line[:-1])
    assert not proves(position, (*line, DEAL))
    assert not proves(deal(1, 2), line)
