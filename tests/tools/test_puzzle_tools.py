"""These tests check how puzzles are found, themed and rated, and how the lessons' advice is measured."""

from statistics import fmean

import pytest

from solver.effort import run_out
from solver.puzzles.bank import PuzzleBank, shipped_bank
from solver.puzzles.goals import Goal, GoalKind
from solver.puzzles.graph import START, Graph
from solver.puzzles.lessons import read_lessons
from solver.puzzles.puzzle import Theme
from solver.puzzles.search import MAX_POSITIONS
from spider import DEAL, parse_moves, replay
from tests.helpers import ROOT, run_of, table
from tools.bench import advice, strategy
from tools.data import make_lessons, make_puzzles
from tools.data.puzzles.candidates import Candidate
from tools.data.puzzles.games import fresh_positions, played_game
from tools.data.puzzles.grading import Difficulty
from tools.data.puzzles.screening import survey
from tools.data.puzzles.themes import has_theme, theme_of
from tools.data.puzzles.worth import MIN_GAIN, gain_of

TURN, TURN_WITH_GAP, RUN = Goal(GoalKind.TURN), Goal(GoalKind.TURN, 1), Goal(GoalKind.RUN)


def candidate(goal, *columns):
    return Candidate(table(*columns, filler="KC KC"), goal)


# Each theme has a position that needs it, and a change to one column after which it is not needed.
EXAMPLES = {
    Theme.SAVE_PLACE: (TURN, ["KD | 7S 2D", "KD 8H", "KD 3H", "KD 7H", "KD KD"], {4: "KD 8D"}),
    Theme.LEAVE_UNCOVERED: (TURN, ["KD | 7S", "KD 8H 2D", "KD 3H", "KD 6H", "KD KD"], {3: "KD 6S"}),
    Theme.ORDER: (TURN, ["KD | 4D 6H", "KD KD", "KD 5S 7S", "KD 8H 2D", "KD 3H"], {2: "KD 5S 7H"}),
    Theme.MAKE_ROOM: (TURN, ["KD | 7S 6H", "KD 7D", "KD 8H"], {0: "KD | 7S 6S"}),
    Theme.SPLIT_RUN: (RUN, ["KD " + run_of("S", 13, 5), "KD " + run_of("S", 7, 1)], {1: "KD 4S 3S 2S AS"}),
    Theme.BORROW_GAP: (TURN_WITH_GAP, ["KD | 4S", "KD 5S 8H 7D", "KD 9C", "", "KD KD"], {4: "KD 8D"}),
    Theme.MIXED_RUN: (TURN_WITH_GAP, ["KD | 4S", "KD 5S 8H 7D", "KD 9C", "", "KD KD"], {4: "KD 8D"}),
    Theme.TIDY_FIRST: (TURN_WITH_GAP, ["KD | 7S", "KD 8S", "2H", "KD 3D", "KD KD"], {4: ""}),
    Theme.OWN_SUIT: (TURN, ["KD | 8S", "KD 9H 7S", "KD 7D"], {2: "KD KD"}),
    Theme.SWAP: (
        Goal(GoalKind.RUN, 1),
        ["KD " + run_of("S", 13, 3) + " 2H", "KD 3H 2S AS", "", "KD KD"],
        {3: "KD 3D"},
    ),
}


@pytest.mark.parametrize("theme", Theme)
def test_a_theme_holds_only_if_the_puzzle_needs_it(theme):
    goal, columns, change = EXAMPLES[theme]
    assert has_theme(candidate(goal, *columns), theme)
    assert not has_theme(candidate(goal, *(change.get(n, column) for n, column in enumerate(columns))), theme)


def test_difficulty_counts_what_makes_a_puzzle_hard():
    goal, columns, _ = EXAMPLES[Theme.MIXED_RUN]
    difficulty = Difficulty.of(candidate(goal, *columns))
    assert (difficulty.length, difficulty.quiet_moves, difficulty.parkings) == (4, 1, 1)
    assert Difficulty(2, 1, 0, 0, 35).rating == 600 and Difficulty(30, 9, 9, 9, 80).rating == 2400
    for harder in ({"length": 8}, {"wrong_turns": 9}, {"quiet_moves": 2}, {"parkings": 2}, {"face_up": 60}):
        assert difficulty._replace(**harder).rating > difficulty.rating


@pytest.mark.parametrize("stride", [700, pytest.param(7, marks=pytest.mark.slow)])
def test_the_shipped_puzzles_are_as_the_miner_makes_them(stride):
    bank = shipped_bank()
    for puzzle in map(bank.puzzle, range(2, len(bank) + 1, stride)):
        found = Candidate(puzzle.position, puzzle.goal)
        assert len(found.graph.tables) <= MAX_POSITIONS
        assert found.solution == puzzle.solution
        assert found.graph.most_gaps(START, puzzle.goal.kind) == puzzle.goal.gaps
        assert all(map(found.fails, found.obvious_edges))
        assert (theme_of(found), Difficulty.of(found).rating) == (puzzle.theme, puzzle.rating)


@pytest.mark.slow
def test_the_hint_finds_the_shipped_goals_well_worth_reaching():
    bank = shipped_bank()
    puzzles = map(bank.puzzle, range(2, len(bank) + 1, 12))
    gains = [gain_of(Candidate(puzzle.position, puzzle.goal)) for puzzle in puzzles]
    assert fmean(gains) > MIN_GAIN and sum(gain > 0 for gain in gains) > 0.97 * len(gains)


def test_advice_is_a_pair_of_legal_lines():
    position = table("KD | 7S", "KD | 7H", "KD 8S", stock="AC " * 10)
    assert list(advice.own_suit(advice.Options(position))) == [([*parse_moves("1-3")], [*parse_moves("2-3")])]
    position = table("KD | 7H", "KD 8S", stock="AC " * 10)
    assert list(advice.turn_rather_than_deal(advice.Options(position))) == [([*parse_moves("1-2")], [DEAL])]
    position = table("KD | QS", "KD 8H 7D", "KD 9H", "", filler="AC AC")
    assert next(advice.move_mixed_run(advice.Options(position)))[0] == [*parse_moves("2-4 2-3 4-3 1-4")]


@pytest.mark.slow
def test_only_the_last_move_of_a_line_of_advice_shows_a_card():
    lines = [
        (position, line)
        for position in played_game(800_003).positions
        for pairs in advice.ADVICE.values()
        for pair in pairs(advice.Options(position))
        for line in pair
    ]
    assert lines
    for position, line in lines:
        assert replay(position, line[:-1]).face_down == position.face_down and DEAL not in line[:-1]


@pytest.mark.slow
def test_the_benchmark_reports_each_piece_of_advice(capsys):
    strategy.run(games=3, puzzles=2)
    assert [row.partition(":")[0] for row in capsys.readouterr().out.splitlines()] == [*advice.ADVICE, *Theme]


@pytest.mark.slow
def test_the_quick_survey_agrees_with_the_exact_search():
    surveys = {each: survey(each) for game in (1, 2, 3) for each in fresh_positions(played_game(game))}
    compared = {position: found for position, found in surveys.items() if found and found.positions < 2000}
    assert len(compared) > 30
    for position, found in compared.items():
        run_out((graph := Graph(position)).explore())
        goals = [Goal(kind, gaps) for kind in GoalKind if (gaps := graph.most_gaps(START, kind)) is not None]
        assert found == (len(graph.tables), {goal: graph.distances(goal)[START] for goal in goals})


@pytest.mark.slow
def test_the_miner_resumes_and_keeps_the_numbers_of_the_puzzles_that_it_has(tmp_path):
    def mine(name, games):
        assert make_puzzles.main([f"--games={games}", f"--output={tmp_path / name}"]) == 0
        bank = PuzzleBank((tmp_path / name).read_bytes())
        return [bank.puzzle(entry.number) for entry in bank.entries]

    first, resumed, unbroken = mine("resumed", 20), mine("resumed", 50), mine("unbroken", 50)
    assert resumed == unbroken and first == resumed[: len(first)] and 0 < len(first) < len(resumed)


@pytest.mark.slow
def test_the_shipped_lessons_are_those_that_the_command_chooses(tmp_path):
    assert make_lessons.main([f"--output={tmp_path / 'lessons.bin'}"]) == 0
    shipped = (ROOT / "solver/data/lessons.bin").read_bytes()
    assert read_lessons((tmp_path / "lessons.bin").read_bytes()) == read_lessons(shipped)
