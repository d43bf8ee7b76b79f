"""These tests check single beam searches and their move generators."""

from random import Random

import pytest

from solver.beam.moves import all_moves, gap_filling_moves, promising_moves
from solver.beam.nodes import KEYS_IN_ANY_COLUMN
from solver.beam.piles import pile_of
from solver.beam.search import BeamConfig, beam_search
from solver.beam.weights import QUICK, jittered
from solver.effort import run_out
from solver.proof import proves
from spider import DEAL, Move, replay
from tests.solver.positions import NEARLY_BARE, after_random_moves, along_winning_line, random_layout
from tools.bench.classic import classic_deal


def test_separating_shapes_gets_much_further_in_a_cramped_deal():
    position, plan = (
        classic_deal(20125),
        BeamConfig(QUICK[4]._replace(move=1), 1500, top_keys=KEYS_IN_ANY_COLUMN, patience=8),
    )
    plain, shaped = (run_out(beam_search(position, plan._replace(by_shape=kind))) for kind in (False, True))
    assert replay(position, shaped.line).face_down < replay(position, plain.line).face_down - 10


def test_deals_onto_gaps_when_too_few_cards_are_left_to_fill_them():
    assert proves(NEARLY_BARE, run_out(beam_search(NEARLY_BARE, BeamConfig(QUICK[1], 4))).line)


@pytest.mark.parametrize("generate_moves", [promising_moves, all_moves])
def test_every_line_from_the_beam_is_what_it_claims_whatever_its_weights(generate_moves):
    # `solve` would drop a bad line in silence, so the beam is asked directly.
    wins = 0
    for seed in range(40):
        position = random_layout(seed, runs=2 + seed % 4, rows=seed % 3)
        outcome = run_out(
            beam_search(position, BeamConfig(jittered(QUICK[2], 4, Random(seed)), 3, generate_moves))
        )
        wins += outcome.won
        assert replay(position, outcome.line).is_won == outcome.won
    assert wins >= 20


def test_every_move_that_the_beam_considers_is_legal():
    for seed in range(90):
        position = after_random_moves(along_winning_line(1 + seed % 2, 1, seed % 90), seed, seed % 7)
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
