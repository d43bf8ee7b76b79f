"""These tests check single wide beams, their evaluator and their guide."""

from binascii import crc32

import pytest

from solver.codes import encode
from solver.effort import run_out
from solver.proof import proves
from solver.shorten.beam import Limits, find_win, first_layers
from solver.shorten.best_line import BestLine
from solver.shorten.evaluator import MOVE, Costs, Evaluator
from solver.shorten.features import FEATURES
from solver.shorten.guide import guide_for
from solver.shorten.outlook import Outlook, outlooks_for
from solver.shorten.weights import WEIGHTS
from spider import deal, format_moves, parse_position
from tests.solver.positions import NEARLY_BARE, random_layout
from tools.testing.sample_games import proof

PLAIN = Costs(WEIGHTS[2], MOVE, guide={})
NARROW = Limits(width=12, margin=6 * MOVE, splits_runs=True, max_moves=200)

# Nine runs cannot fill ten columns, so the row can be dealt only after a split.
NINE_RUNS = parse_position(
    "1: KS QS JS TS\n2: KS QS JS TS\n3: 9S\n4: 9S\n5: 5S 4S\n6: 3S\n7: 2S\n8: AS\n9: 8S\n10:\n"
    "stock: 7S 6S 8S 7S 6S 5S 4S 3S 2S AS"
)


def win(position, costs=PLAIN, limits=NARROW):
    return run_out(find_win(position, list(outlooks_for(encode(position.stock))), costs, limits))


def node_of(position):
    return first_layers(position, Evaluator(Outlook(encode(position.stock)), PLAIN))[0][0]


def test_there_is_a_weight_for_each_feature():
    assert {len(row) for rows in WEIGHTS.values() for row in rows} == {FEATURES}


def test_every_line_from_the_beam_wins_whatever_its_noise():
    # `shorten` would drop a bad line in silence, so the beam is asked directly.
    wins = 0
    for seed in range(24):
        position = random_layout(seed, runs=2 + seed % 3, rows=seed % 3)
        if line := win(position, PLAIN._replace(noise=60, seed=seed), NARROW._replace(width=4)):
            assert proves(position, line)
            wins += 1
    assert wins >= 15


def test_deals_onto_gaps_when_too_few_cards_are_left_to_fill_them():
    assert proves(NEARLY_BARE, win(NEARLY_BARE))


def test_splits_runs_when_too_few_are_left_to_fill_the_gaps():
    line = win(NINE_RUNS, limits=NARROW._replace(splits_runs=False))
    assert proves(NINE_RUNS, line)


def test_finds_no_line_beyond_its_limit_and_one_that_just_fits():
    position = parse_position(
        "1: KS QS JS TS 9S 8S 7S AS\n2: 6S 5S 4S\n3: 3S 2S\n4:\n5:\n6:\n7:\n8:\n9:\n10:"
    )
    assert len(win(position, limits=NARROW._replace(max_moves=3))) == 3
    assert win(position, limits=NARROW._replace(max_moves=2)) is None


def test_the_order_of_the_columns_matters_only_while_a_row_is_left():
    for rows in 0, 1:
        position = random_layout(1, runs=3, rows=rows)
        mirrored = type(position)(position.columns[::-1], position.stock)
        assert (node_of(position).key == node_of(mirrored).key) == (rows == 0)


def test_a_guide_leads_a_narrow_beam_to_shorter_wins():
    plain, guided, limits = 0, 0, NARROW._replace(width=30)
    for number in range(1, 17):
        best = BestLine(deal(2, number), proof(2, number))
        run_out(best.offer(0, best.line))
        guide = run_out(guide_for(best, factor=1))
        plain += len(win(best.start, limits=limits) or range(NARROW.max_moves))
        guided += len(win(best.start, PLAIN._replace(guide=guide), limits) or range(NARROW.max_moves))
    assert guided < plain


@pytest.mark.parametrize(
    ("suits", "length", "checksum"), [(1, 83, 2830434021), (2, 102, 1942860055), (4, 127, 1459056258)]
)
def test_a_beam_finds_the_same_line_on_every_machine(suits, length, checksum):
    # These figures change with the weights and the beam.
    line = win(deal(suits, 2), Costs(WEIGHTS[suits], MOVE, {}, noise=10, seed=1), NARROW._replace(width=40))
    assert (len(line), crc32(format_moves(line).encode())) == (length, checksum)
