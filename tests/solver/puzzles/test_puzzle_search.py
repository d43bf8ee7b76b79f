"""These tests check the puzzles' goals and their exact search, by examples and against brute force."""

from collections import Counter
from random import Random

import pytest

from solver.effort import limit_effort, run_out
from solver.explain.mentions import Spot
from solver.fair import view_of
from solver.puzzles.bank import shipped_bank
from solver.puzzles.goals import Answer, Cause, Failure, Goal, GoalKind, Result
from solver.puzzles.graph import Graph
from solver.puzzles.search import check
from spider import DEAL, IllegalMove, parse_moves, replay
from tests.helpers import run_of, table
from tests.solver.puzzles.brute_force import fewest_moves, lines_from

TURN, GAPS, RUN = GoalKind


def answer(start, goal, moves=""):
    return run_out(check(start, goal, parse_moves(moves)))


@pytest.mark.parametrize(
    ("goal", "moves", "result"),
    [
        (Goal(TURN), "1-2", Result.SOLVED),
        (Goal(TURN, 1), "1-2", Result.FAILED),
        (Goal(TURN, 1), "3-2", Result.OPEN),
        (Goal(TURN, 1), "3-2 1-3", Result.FAILED),
        (Goal(GAPS, 1), "3-2", Result.SOLVED),
        (Goal(GAPS, 1), "1-2", Result.FAILED),
        (Goal(GAPS, 2), "3-2", Result.OPEN),
        (Goal(RUN), "1-2", Result.FAILED),
        (Goal(RUN, 2), "5-4", Result.SOLVED),
        (Goal(RUN, 3), "5-4", Result.OPEN),
        (Goal(RUN, 3), "5-4 3-2", Result.SOLVED),
    ],
)
def test_a_goal_says_how_the_puzzle_stands(goal, moves, result):
    start = table("KD | 7S", "KD | 8S", "7H", run_of("H", 13, 2), "AH")
    assert goal.result(start, replay(start, parse_moves(moves))) is result


def test_finishing_a_run_can_turn_a_card():
    start = table("KD | " + run_of("H", 13, 3), "KD 2H AH")
    assert answer(start, Goal(TURN)) == answer(start, Goal(RUN)) == Answer(parse_moves("2-1x2"))


def test_a_solution_can_split_a_run():
    start = table("KD " + run_of("S", 13, 5), "KD 7S 6S 5S 4S 3S 2S AS")
    assert answer(start, Goal(RUN)).line == parse_moves("2-1x4")


FAILURES = [
    (("KD | 7S", "KD 8S", "7H", "KD 8H"), Goal(TURN, 1), "1-2", (1, Cause.TURNED_CARD, 0, Spot(0, 0))),
    (("KD | 7S", "KD 8S", "", "2D KH"), Goal(TURN, 1), "4-3", (1, Cause.GAP_LOST, 0, Spot(2, 0))),
    (("KD | 7S 2D", "KD 8S", "KD 3H", "KD 7H"), Goal(TURN), "4-2", (1, Cause.CARD_STUCK, None, Spot(0, 0))),
    (
        ("KD | 7S 2D", "KD 8S", "KD 3H", "KD 6H"),
        Goal(TURN),
        "1-3 4-1",
        (2, Cause.CARD_STUCK, None, Spot(0, 0), Spot(0, 1)),
    ),
    (("KD | 7S", "KD | 7D", "KD 8S", "KD 7H"), Goal(TURN), "4-3", (1, Cause.NO_WAY_BACK, None, Spot(2, 2))),
]


@pytest.mark.parametrize(("columns", "goal", "moves", "failure"), FAILURES)
def test_a_failure_names_its_cause(columns, goal, moves, failure):
    assert answer(table(*columns, filler="KC KC"), goal, moves) == Answer(failure=Failure(*failure))


def test_the_first_failing_move_is_blamed_and_later_moves_are_ignored():
    start = table("KD | 7S", "KD 8S", "KD 7H", "KD 2H", "KD 3H")
    assert answer(start, Goal(TURN), "3-2 4-5").failure.move_number == 1
    assert answer(start, Goal(TURN), "1-2 4-5") == Answer()


def test_what_is_not_a_puzzles_line_is_refused():
    start = table("KD | 7S", "KD 8S")
    with pytest.raises(ValueError, match="cannot be dealt"):
        run_out(check(start, Goal(TURN), [DEAL]))
    with pytest.raises(ValueError, match="cannot be reached"):
        answer(start, Goal(RUN))
    with pytest.raises(IllegalMove):
        answer(start, Goal(TURN), "2-1")


def small_puzzles(among, most):
    """Yield the start and goal of each of the bank's first puzzles with few positions in reach."""
    for puzzle in map(shipped_bank().puzzle, range(1, among + 1)):
        if run_out(limit_effort(Graph(puzzle.position).explore(), most)):
            yield puzzle.position, puzzle.goal


def test_a_cancelled_search_does_no_harm():
    puzzle = shipped_bank().puzzle(1)
    assert run_out(limit_effort(check(puzzle.position, puzzle.goal), 1)) is None
    assert run_out(check(puzzle.position, puzzle.goal)).line == puzzle.solution


def test_no_answer_depends_on_a_hidden_card():
    failures = 0
    for start, goal in small_puzzles(30, 60):
        lines = list(lines_from(start, start).values())[:20]
        shuffled = view_of(start).sample(Random(0))
        answers = [[run_out(check(each, goal, line)) for line in lines] for each in (start, shuffled)]
        assert answers[0] == answers[1]
        failures += sum(bool(found.failure) for found in answers[0])
    assert failures


def assert_is_true(failure, start, goal, before, after):
    reached = lines_from(start, after)
    gaps = [len(end.gaps) for end in reached if Goal(goal.kind).result(start, end) is Result.SOLVED]
    assert failure.most_gaps == max(gaps, default=None)
    assert before not in reached
    assert (failure.cause is Cause.TURNED_CARD) == (after.face_down < start.face_down)

    def stays(spot):
        cards = after.columns[spot.column].up[: spot.row + 1]
        down = after.columns[spot.column].down
        return lambda end: (
            end.columns[spot.column].down == down and end.columns[spot.column].up[: len(cards)] == cards
        )

    if failure.cause in (Cause.GAP_LOST, Cause.CARD_STUCK):
        for spot in filter(None, (failure.card, failure.blocker)):
            # A column that is one run can still go to a gap, which changes nothing.
            is_alone = not after.columns[spot.column].down and after.columns[spot.column].run > spot.row
            assert all(map(stays(spot), reached)) or (is_alone and any(end.gaps for end in reached))
    if failure.cause is Cause.CARD_STUCK:
        assert fewest_moves(start, goal, before, stays(failure.card)) is None


@pytest.mark.parametrize(("among", "most"), [(30, 40), pytest.param(400, 150, marks=pytest.mark.slow)])
def test_the_search_agrees_with_brute_force(among, most):
    causes = Counter()
    examples = [(table(*columns, filler="KC KC"), goal) for columns, goal, *_ in FAILURES[1:]]
    for start, goal in [*examples, *small_puzzles(among, most)]:
        lines = list(lines_from(start, start).values())
        for line in Random(0).sample(lines, min(len(lines), 12)):
            found = run_out(check(start, goal, line))
            if failure := found.failure:
                before, after = (replay(start, line[: failure.move_number - back]) for back in (1, 0))
                assert fewest_moves(start, goal, before) and fewest_moves(start, goal, after) is None
                assert_is_true(failure, start, goal, before, after)
                causes[failure.cause] += 1
            elif found.line:
                position = replay(start, line)
                assert len(found.line) == fewest_moves(start, goal, position)
                assert goal.result(start, replay(position, found.line)) is Result.SOLVED
            else:
                ends = (replay(start, line[:played]) for played in range(len(line) + 1))
                assert Result.SOLVED in [goal.result(start, end) for end in ends]
    assert set(causes) == set(Cause)
