"""These tests check the shipped puzzles and lessons, their files, and the `puzzle` command."""

import subprocess
import sys
from binascii import crc32
from collections import Counter

import pytest

from solver.cli.main import main
from solver.puzzles import bank, lessons
from solver.puzzles.goals import Goal, GoalKind, Result
from solver.puzzles.lessons import LESSON_FOR_LAPSE, Lesson, read_lessons
from solver.puzzles.puzzle import MAX_RATING, MIN_RATING, Theme
from spider import History, deal, parse_move, parse_position
from spider.review import Lapse
from tests.helpers import ROOT

BANK_FILE = (ROOT / "solver/data" / bank.FILE_NAME).read_bytes()
LESSONS_FILE = (ROOT / "solver/data" / lessons.FILE_NAME).read_bytes()


@pytest.fixture(scope="module")
def puzzles():
    shipped = bank.shipped_bank()
    return [shipped.puzzle(entry.number) for entry in shipped.entries]


def assert_solves(position, goal, moves):
    results = [goal.result(position, each) for each in History(position, moves).positions[1:]]
    assert results == [Result.OPEN] * (len(moves) - 1) + [Result.SOLVED]


def test_the_bank_is_large_varied_and_small_to_download(puzzles):
    assert len(puzzles) >= 1500 and len(BANK_FILE) <= 150_000
    assert min(Counter(puzzle.suits for puzzle in puzzles)[suits] for suits in (1, 2, 4)) >= 300
    assert {puzzle.theme for puzzle in puzzles} == set(Theme)
    assert {puzzle.goal.kind for puzzle in puzzles} == set(GoalKind)
    lengths, ratings = [len(each.solution) for each in puzzles], [each.rating for each in puzzles]
    assert min(lengths) == 2 and max(lengths) >= 15
    assert (min(ratings), max(ratings)) == (MIN_RATING, MAX_RATING)
    assert len({puzzle.position for puzzle in puzzles}) == len(puzzles)


def test_a_released_puzzle_keeps_its_number(puzzles):
    released = "".join(f"{each.position} {each.goal.kind} {each.goal.gaps}" for each in puzzles[:1815])
    assert crc32(released.encode()) == 2359909751


def test_every_stored_solution_solves_its_puzzle(puzzles):
    for puzzle in puzzles:
        assert_solves(puzzle.position, puzzle.goal, puzzle.solution)


def test_a_puzzle_has_the_cards_of_its_game(puzzles):
    for puzzle in puzzles[::20]:
        missing = Counter(deal(puzzle.suits, puzzle.game).cards)
        missing.subtract(puzzle.position.cards)
        assert missing.total() == 13 * puzzle.position.runs_finished
        assert parse_position(str(puzzle.position)) == puzzle.position


def test_entries_describe_their_puzzles_and_a_bank_reads_back(puzzles):
    again = bank.PuzzleBank(bank.pack(puzzles[:40]))
    assert [again.puzzle(number) for number in range(1, 41)] == puzzles[:40]
    assert again.entries == [(each.number, each.suits, each.theme, each.rating) for each in puzzles[:40]]


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"", "not a file of puzzles"),
        (LESSONS_FILE, "not a file of puzzles"),
        (BANK_FILE[:-9], "damaged"),
        (BANK_FILE[:500] + bytes([BANK_FILE[500] ^ 1]) + BANK_FILE[501:], "damaged"),
    ],
    ids=["empty", "lessons", "cut short", "one bit"],
)
def test_a_bad_file_is_refused(data, problem):
    with pytest.raises(ValueError, match=problem):
        bank.PuzzleBank(data)


@pytest.mark.parametrize("number", [0, -1, 10**6])
def test_a_number_outside_the_bank_is_refused(number):
    with pytest.raises(ValueError, match=f"no puzzle {number}"):
        bank.shipped_bank().puzzle(number)


def test_each_lesson_has_three_to_five_exercises_that_can_be_solved():
    shipped = read_lessons(LESSONS_FILE)
    assert list(shipped) == list(Lesson)
    assert read_lessons(lessons.pack(shipped)) == shipped
    for exercises in shipped.values():
        assert 3 <= len(exercises) <= 5
        for exercise in exercises:
            assert_solves(exercise.position, exercise.goal, exercise.solution)
    assert [len(shipped[lesson][0].solution) for lesson in list(Lesson)[:4]] == [1] * 4


def test_every_named_mistake_has_a_lesson():
    assert set(LESSON_FOR_LAPSE) == set(Lapse) - {Lapse.OTHER}


def test_the_page_can_load_a_puzzle_without_any_search():
    modules = "solver.puzzles.goals, solver.puzzles.bank, solver.puzzles.lessons"
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert {"solver.puzzles.graph", "solver.effort", "solver.fair"}.isdisjoint(loaded.stdout.split())


def test_the_command_prints_puzzles_that_read_back(run, puzzles):
    results = run("puzzle", "--number", "7,1-3", "--json")
    assert [result["puzzle"] for result in results] == [7, 1, 2, 3]
    for result in results:
        puzzle, goal = puzzles[result["puzzle"] - 1], Goal(GoalKind(result["goal"]), result["gaps"])
        assert_solves(parse_position(result["position"]), goal, list(map(parse_move, result["moves"])))
        assert (result["suits"], result["theme"], result["rating"]) == (
            puzzle.suits,
            puzzle.theme,
            puzzle.rating,
        )
    assert run("puzzle", "--number", 1).startswith('{"puzzle": 1,')
    assert f"\n{puzzles[0].position}\nSolution" in run("puzzle", "--number", 1, "--text")


@pytest.mark.parametrize(
    ("numbers", "problem"),
    [
        ("0", "above 0"),
        ("1-99999999999", "no puzzle 99999999999"),
        ("5-2", "runs backwards"),
        ("3-", "neither a puzzle number"),
        ("1,000", "commas separate puzzles"),
    ],
)
def test_the_command_refuses_bad_numbers_before_printing(capsys, numbers, problem):
    assert main(["puzzle", "--number", numbers]) == 2
    output, errors = capsys.readouterr()
    assert not output and problem in errors
