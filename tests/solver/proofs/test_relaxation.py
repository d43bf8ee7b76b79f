"""These tests check the relaxation against brute force and known wins, to rule out false losses."""

from collections import defaultdict
from itertools import product
from random import Random

import pytest

import spider.position
from solver.effort import limit_effort, run_out
from solver.proofs.exhaustive import search_exhaustively
from solver.proofs.relaxation import search
from solver.proofs.relaxation.bitfields import ALL_ENDS, BLOCK, END, PARKED, card_set_of
from solver.proofs.relaxation.dead_ends import is_dead_end
from solver.proofs.relaxation.records import Records
from solver.proofs.relaxation.search import prove_loss
from solver.proofs.relaxation.segments import TABLE
from solver.search import solve
from spider import DEAL, Card, Column, Position
from spider.cards import KING
from tests.solver.positions import DEAD, NEARLY_BARE, WON, after_random_moves, random_layout
from tests.solver.proofs.relaxation_model import is_described
from tests.solver.proofs.small_games import can_be_won, in_short_sequences, played_backwards
from tools.bench.check_proofs import false_losses
from tools.testing.casual import asked_position

LOST_GAMES = (100_005, 100_026, 100_101, 100_143, 100_173)  # when the casual player asks, at four suits
TWO_ROWS_LEFT = 100_239  # another lost game, in which the last deal leaves hundreds of records
ALL_COMBINATIONS = set(product([False, True], repeat=2))


def is_proven_lost(position, effort=None):
    return bool(run_out(limit_effort(prove_loss(position), effort)))


def first_proven_loss(position, seed):
    """Return the first position in random play that is called lost, where a missing move would show."""
    for turn in range(10):
        position = after_random_moves(position, seed + turn, 1)
        if is_proven_lost(position, effort=100):
            return position
    return None


def whole_run(suit):
    return tuple(Card(rank, suit) for rank in range(KING, 0, -1))


def finishing_moves(position):
    return [
        move for move in position.legal_moves() if position.play(move).runs_finished > position.runs_finished
    ]


@pytest.fixture(params=[2, 3, pytest.param(4, marks=pytest.mark.slow)])
def width(request, monkeypatch):
    """Narrow the table, which makes games as cramped as real losses but small enough for brute force."""
    monkeypatch.setattr(spider.position, "COLUMNS", request.param)
    monkeypatch.setattr(search, "MAX_GAPS", request.param)  # giving up early would hide a missing step
    monkeypatch.setattr(search, "MAX_CLEARED", request.param)
    monkeypatch.setattr(search, "MIN_HISTOGRAMS_TO_TEST", 1)
    return request.param


def test_no_position_reached_backwards_from_a_win_is_lost(width):
    positions = [played_backwards(seed, width) for seed in range(300)]
    assert [position for position in positions if is_proven_lost(position, effort=300)] == []
    assert {len(position.stock) // width for position in positions} == {0, 1, 2}
    assert any(position.face_down for position in positions)
    assert {(bool(position.stock), bool(position.gaps)) for position in positions} == ALL_COMBINATIONS
    assert any(map(finishing_moves, positions))


def test_a_row_may_finish_runs(width):
    runs = [whole_run(suit) for suit in "SHDC"[:width]]
    position = Position(tuple(Column((), run[:-1]) for run in runs), tuple(run[-1] for run in runs))
    assert position.play(DEAL).is_won
    assert not is_proven_lost(position)


def test_brute_force_confirms_the_first_loss_in_careless_play(width):
    confirmed = []
    for seed in range(40):
        if position := first_proven_loss(played_backwards(seed, width), seed):
            winnable = can_be_won(position, limit=200)
            assert not winnable, position
            confirmed += [position] * (winnable is False)
    assert len(confirmed) >= 5


@pytest.fixture
def states(monkeypatch):
    """Record the states that the search visits, by the rows dealt so far and by their ends."""
    visit, visited, searches = search._RowSearch._visit, defaultdict(list), []

    def recorded_visit(row_search, columns, node):
        yield from visit(row_search, columns, node)
        if not visited:
            searches.clear()
        if row_search not in searches:
            searches.append(row_search)
        by_ends = defaultdict(set)
        for histogram, origins in node.histograms.items():
            for record in row_search._records.still_covered(columns, histogram, origins):
                by_ends[histogram & ALL_ENDS].add(histogram % (1 << 2 * BLOCK) + record)
        for ends, histograms in by_ends.items():
            visited[len(searches) - 1, ends].append((columns, node.loose, histograms))

    monkeypatch.setattr(search._RowSearch, "_visit", recorded_visit)
    monkeypatch.setattr(search, "is_dead_end", lambda states, records: False)
    return visited


def check_random_play(start, states, moves):
    """Check that some state describes each position that random play reaches, and return the positions."""
    position, random, reached = start, Random(0), set()
    for turn in range(moves):
        legal = [move for move in position.legal_moves() if not only_reorders_columns(position, move)]
        position = position.play(random.choice(legal)) if legal and turn % 40 else start
        reached.add(position)
    for position in reached:
        row = (len(start.stock) - len(position.stock)) // len(start.columns)
        ends = sum(END[column.up[-1].rank] for column in position.columns if column.up)
        assert any(is_described(position, *state) for state in states[row, ends]), f"{start}\n\n{position}"
    return reached


def only_reorders_columns(position, move):
    if position.stock:
        return False
    return move.size == position.columns[move.source].height and move.target in position.gaps


def test_some_state_describes_every_position_in_a_small_game(width, states):
    reached = set()
    for seed in range(200):
        states.clear()
        if is_proven_lost(start := in_short_sequences(seed, width), effort=1000):
            reached |= check_random_play(start, states, moves=120)
    assert {(bool(position.stock), bool(position.gaps)) for position in reached} == ALL_COMBINATIONS


@pytest.mark.parametrize("number", [*LOST_GAMES, pytest.param(TWO_ROWS_LEFT, marks=pytest.mark.slow)])
def test_some_state_describes_every_position_in_a_real_game(states, number):
    start = asked_position(4, number)
    assert is_proven_lost(start)
    check_random_play(start, states, moves=400)


def check_dead_ends(start, effort):
    """Check that no move opens a gap from any dead end of a search, and return how many there were."""
    found = []

    def recorded(states, records):
        if dead := is_dead_end(states, records):
            found.append((states, records))
        return dead

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "is_dead_end", recorded)
        is_proven_lost(start, effort)
        patch.setattr(search, "is_dead_end", lambda states, records: False)
        patch.setattr(search, "MAX_GAPS", 0)  # so that a gap raises `_NoProof`
        for states, records in found:
            run_out(limit_effort(search._RowSearch(records, None).run(states), effort))
    return len(found)


def test_no_gap_opens_from_a_dead_end_in_a_small_game(width):
    assert sum(check_dead_ends(in_short_sequences(seed, width), effort=300) for seed in range(200)) > 50


def test_no_gap_opens_from_a_dead_end_in_a_real_game():
    assert check_dead_ends(asked_position(4, TWO_ROWS_LEFT), effort=3000) > 10


def test_finishing_a_parked_run_opens_a_gap():
    spades, hearts = whole_run("S"), whole_run("H")
    position = Position((Column((), spades[:-1]), Column((), (*hearts[::-1], spades[-1]))))
    records = Records([0])
    columns, loose, [(histogram, origins)] = search._first_state(position, records.all)
    loose |= card_set_of(spades)
    parked = (TABLE, columns[1]), loose, [(histogram + PARKED[KING], origins)]
    assert not is_dead_end(parked, records)
    assert is_dead_end((parked[0], 0, parked[2]), records)


def test_a_row_may_be_dealt_onto_gaps_when_few_cards_are_left():
    for seed in range(10):
        position = random_layout(seed, runs=3, rows=3)
        assert position.cards_on_table == 9
        assert not is_proven_lost(position, effort=500)


def test_a_finished_run_may_leave_too_few_cards_to_fill_the_gaps():
    hearts = whole_run("H")
    columns = list(NEARLY_BARE.columns)
    columns[3:5] = Column((), hearts[:-1]), Column((), hearts[-1:])
    position = NEARLY_BARE._replace(columns=tuple(columns))
    assert position.refusal(DEAL)
    assert position.play(*finishing_moves(position)) == NEARLY_BARE
    assert not is_proven_lost(position)


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_no_position_on_a_banked_line_is_lost(suits):
    assert false_losses(suits, effort=200, number=1) == []


def test_no_position_on_a_narrow_win_from_a_cramped_position_is_lost():
    for number in (100_036, 100_100):
        position = asked_position(4, number)
        line = run_out(solve(position, effort=200_000)).moves
        assert line
        for move in line[:20]:
            assert not is_proven_lost(position, effort=500)
            position = position.play(move)


def test_proves_losses_that_the_exhaustive_search_cannot():
    positions = [asked_position(4, number) for number in LOST_GAMES[:2]]
    assert {position.rows_left for position in positions} == {0, 1}
    for position in positions:
        assert is_proven_lost(position, effort=8000)
        assert run_out(limit_effort(search_exhaustively(position), 8000)) is None


def test_a_dead_position_is_lost_and_winnable_ones_are_not():
    assert [is_proven_lost(position) for position in (DEAD, WON, NEARLY_BARE)] == [True, False, False]


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_RECORDS"])
def test_running_out_of_memory_is_no_proof(monkeypatch, limit):
    position = asked_position(4, TWO_ROWS_LEFT)
    assert is_proven_lost(position, effort=3000)
    monkeypatch.setattr(search, limit, 20)
    assert not is_proven_lost(position)
