"""These tests check the exhaustive search against the rules and brute force."""

import pytest

from solver.effort import limit_effort, run_out
from solver.proof import proves
from solver.proofs import exhaustive, visited
from solver.proofs.exhaustive import search_exhaustively
from solver.search import solve
from spider import Move, deal
from spider.verdict import Verdict
from tests.solver.positions import (
    NEARLY_BARE,
    after_careless_play,
    after_random_moves,
    along_winning_line,
    random_layout,
)


def brute_force(position, limit):
    """Return every position that the rules can reach, or None if there are more than `limit`."""
    seen, stack = {position}, [position]
    while stack and len(seen) <= limit:
        here = stack.pop()
        fresh = {here.play(move) for move in here.legal_moves()} - seen
        seen |= fresh
        stack += sorted(fresh)
    return None if stack else seen


def test_lost_agrees_with_brute_force():
    checked = []
    for seed in range(70):
        position = after_careless_play(deal((2, 4)[seed % 2], 1 + seed), seed, rows_left=int(seed % 3 == 0))
        if (reachable := brute_force(position, limit=80)) is not None:
            winnable = any(other.is_won for other in reachable)
            assert run_out(solve(position, effort=20_000)).verdict is (
                Verdict.WON if winnable else Verdict.LOST
            )
            checked.append(position)
    assert len(checked) >= 25
    assert any(position.stock for position in checked)


def test_a_winnable_position_is_never_lost():
    positions = [along_winning_line(4, 7, played) for played in range(-1, -60, -3)]
    results = [run_out(limit_effort(search_exhaustively(position), 4000)) for position in positions]
    decided = [(position, result) for position, result in zip(positions, results, strict=True) if result]
    assert len(decided) >= 5
    assert all(
        result.verdict is Verdict.WON and proves(position, result.moves) for position, result in decided
    )


def test_its_moves_and_their_effects_match_the_rules():
    positions = [NEARLY_BARE, *(along_winning_line(1, 1, played) for played in range(0, 90, 2))]
    positions += [
        after_random_moves(random_layout(seed, runs=2 + seed % 3, rows=seed % 3), seed, 20)
        for seed in range(30)
    ]
    for position in positions:
        rules = exhaustive._Rules(position)
        ours = {Move(*move): state for move, state in rules.successors(rules.start)}
        assert set(ours) == set(position.legal_moves())
        for move, state in ours.items():
            assert state == rules.state_of(position.play(move))


@pytest.mark.parametrize("limit", ["MAX_POSITIONS", "MAX_COLUMNS"])
def test_running_out_of_memory_is_unknown(monkeypatch, limit):
    monkeypatch.setattr(exhaustive, limit, 200)
    assert run_out(search_exhaustively(deal(4, 1))).verdict is Verdict.UNKNOWN


def test_the_beams_go_on_after_it_gives_up(monkeypatch):
    monkeypatch.setattr(exhaustive, "MAX_POSITIONS", 0)
    assert all(run_out(solve(deal(4, number))).verdict is Verdict.WON for number in range(1, 6))


def test_a_key_that_straddles_two_records_is_new(monkeypatch):
    monkeypatch.setattr(visited, "BUCKETS", 1)
    table = visited.Visited(key_size=4)
    first = table.add(b"abcd", visited.NO_ADDRESS)
    second = table.add(b"cd\xff\xff", first)
    assert table.path(second) == [b"abcd", b"cd\xff\xff"]
    assert table.add(b"cd\xff\xff", first) == table.add(b"abcd", second) == visited.NO_ADDRESS
