"""These tests cover the difficulty grades and the command that writes them."""

import pytest

from solver.bank import BANK_SIZE
from solver.grades import Grade, games_graded
from tests.helpers import ROOT
from training import grade_games
from training.grade_games import Score, grades_text, measure


def shipped(suits):
    return (ROOT / f"solver/data/grades-{suits}.txt").read_text()


def scores_in(text):
    rows = (line.split() for line in text.splitlines()[1:])
    return {int(number): Score(int(wins), int(points)) for number, _, wins, points in rows}


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_every_banked_game_has_one_grade_and_each_grade_a_third(suits):
    thirds = [games_graded(shipped(suits), grade) for grade in Grade]
    assert sorted(number for third in thirds for number in third) == list(range(1, BANK_SIZE + 1))
    assert all(abs(len(third) - BANK_SIZE / 3) < 1 for third in thirds)


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_the_grades_follow_from_the_scores(suits):
    assert grades_text(scores_in(shipped(suits))) == shipped(suits)


@pytest.mark.slow
@pytest.mark.parametrize("suits", [1, 2, 4])
def test_the_scores_come_from_the_shipped_weights(suits):
    scores = scores_in(shipped(suits))
    for number in range(1, BANK_SIZE, 100):
        assert measure(suits, number) == scores[number], "run python -m training.grade_games"


def test_comments_and_blank_lines_are_not_games():
    assert games_graded("# easy\n\n3 easy 8 7000\r\n4 hard 0 90\n", Grade.EASY) == [3]


@pytest.mark.slow
def test_the_command_writes_a_file_of_grades(tmp_path):
    assert grade_games.main(["--suits", "2", "--games", "3", "--output", str(tmp_path)]) == 0
    text = (tmp_path / "grades-2.txt").read_text()
    assert scores_in(text) == {number: scores_in(shipped(2))[number] for number in (1, 2, 3)}
