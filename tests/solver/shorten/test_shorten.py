"""These tests check the search for shorter wins."""

from itertools import pairwise

import pytest

from solver.proof import proves
from solver.shorten import fewest_possible, shorten
from spider import deal
from tests.solver.positions import WON, along_winning_line, winning_line
from tools.bench.kpat import recorded_wins


@pytest.mark.parametrize("suits", [2, 4])
def test_every_line_wins_and_none_is_longer_than_the_last(suits):
    position, line = deal(suits, 7), winning_line(suits, 7)
    lines = [line, *shorten(position, line, effort=8000)]
    assert all(len(after) <= len(before) for before, after in pairwise(lines))
    assert all(proves(position, each) for each in set(lines))
    assert fewest_possible(position) <= len(lines[-1]) < len(line)


def test_the_same_effort_gives_the_same_lines():
    first, second = (list(shorten(deal(2, 1), winning_line(2, 1), effort=5000)) for _ in range(2))
    assert first == second


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_wide_beams_find_shorter_wins_and_repeat_them(suits, monkeypatch):
    monkeypatch.setattr("solver.shorten.rounds.ROUNDS_EFFORT", 0)
    monkeypatch.setattr("solver.shorten.wide.EFFORT_PER_WIDTH", 1)
    position, line = along_winning_line(suits, 7, 30), winning_line(suits, 7)[30:]
    first, second = (list(shorten(position, line, effort=12_000)) for _ in range(2))
    assert first == second
    assert all(len(after) <= len(before) for before, after in pairwise(first))
    assert all(proves(position, each) for each in set(first))
    assert len(first[-1]) < len(line)


def test_beats_kpatience_at_one_suit_with_little_effort():
    theirs = dict(list(recorded_wins(1).items())[:3])
    ours = [list(shorten(deal(1, number), winning_line(1, number), effort=6000))[-1] for number in theirs]
    assert sum(map(len, ours)) <= sum(theirs.values())


def test_ends_by_itself_when_nothing_can_be_shorter():
    assert list(shorten(WON, ())) == [()]
    last_move = winning_line(1, 1)[-1:]
    assert set(shorten(along_winning_line(1, 1, -1), last_move)) == {last_move}


def test_refuses_a_line_that_does_not_win():
    with pytest.raises(ValueError, match="does not win"):
        list(shorten(deal(1, 1), winning_line(1, 1)[:-1]))
