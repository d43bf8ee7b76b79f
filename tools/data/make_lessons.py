"""This command chooses the lessons' exercises: `python -m tools.data.make_lessons`.

For each spec in the syllabus, it takes the position that is easiest to read. A lesson on a theme takes
puzzles from the bank, and a lesson on the rules takes plainer positions from real games.
"""

import argparse
import sys
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import pairwise
from pathlib import Path

from solver.cli.arguments import Parser, option, parse_count
from solver.cli.progress import Progress
from solver.cli.runner import run_command
from solver.puzzles.bank import PuzzleBank
from solver.puzzles.goals import Goal, GoalKind
from solver.puzzles.lessons import FILE_NAME, THEME_OF_LESSON, Lesson, pack
from solver.puzzles.puzzle import Exercise, Theme
from spider import Position, Unreadable
from tools.data.make_puzzles import BANK
from tools.data.puzzles.candidates import Candidate
from tools.data.puzzles.games import played_game, suits_of
from tools.data.puzzles.grading import Difficulty
from tools.data.puzzles.screening import survey
from tools.data.puzzles.syllabus import FINISH, SYLLABUS, Spec
from training.workspace import write_atomically

LESSONS = Path(__file__).parents[2] / "solver/data" / FILE_NAME

FIRST_GAME = 900_001  # far from the games that puzzles come from
GAMES = 400
# Only the small and plain positions of those games are searched.
MAX_POSITIONS, MAX_CLUTTER = 4200, 60
MIN_EXERCISES = 3  # in a lesson

Slot = tuple[Lesson, Spec]  # the place of one exercise


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m tools.data.make_lessons", description=__doc__)
    parser.add_argument("--games", type=option(parse_count), default=GAMES, help="how many games to look in")
    parser.add_argument("--bank", type=Path, default=BANK, help="the puzzles to look in")
    parser.add_argument("--output", type=Path, default=LESSONS, help="the file to write")
    return run_command(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    chosen: dict[Slot, Exercise] = {}
    _choose_puzzles(chosen, PuzzleBank(arguments.bank.read_bytes()))
    with Progress(arguments.games) as bar:
        for game in bar.count(range(FIRST_GAME, FIRST_GAME + arguments.games)):
            _choose_plain_positions(chosen, game)
    exercises = {lesson: _in_order(chosen, lesson) for lesson in Lesson}
    if short := [lesson for lesson in Lesson if len(exercises[lesson]) < MIN_EXERCISES]:
        raise Unreadable(f"more games or puzzles are needed to fill these lessons: {', '.join(short)}")
    write_atomically(arguments.output, data := pack(exercises))
    print(f"{arguments.output.name}: {len(chosen)} exercises in {len(data):,} bytes")
    return 0


def _choose_puzzles(chosen: dict[Slot, Exercise], bank: PuzzleBank) -> None:
    puzzles = [bank.puzzle(entry.number) for entry in bank.entries]
    for puzzle in sorted(puzzles, key=lambda puzzle: clutter(puzzle.position)):
        slots = _open_slots(chosen, puzzle.theme, puzzle.game, puzzle.position)
        _fill(chosen, slots, puzzle.game, puzzle.position, {puzzle.goal: len(puzzle.solution)})


def _choose_plain_positions(chosen: dict[Slot, Exercise], game: int) -> None:
    for position in played_game(game).positions:
        slots = _open_slots(chosen, None, game, position) if clutter(position) <= MAX_CLUTTER else []
        if slots and (found := survey(position)) and found.positions <= MAX_POSITIONS:
            _fill(chosen, slots, game, position, found.lengths)


def _in_order(chosen: Mapping[Slot, Exercise], lesson: Lesson) -> list[Exercise]:
    """Return a lesson's exercises, easiest first. Puzzles go by their length, then their wrong turns."""
    exercises = [chosen[lesson, spec] for spec in SYLLABUS[lesson] if (lesson, spec) in chosen]
    if lesson not in THEME_OF_LESSON:
        return exercises
    return sorted(exercises, key=lambda each: Difficulty.of(Candidate(each.position, each.goal)))


@lru_cache(maxsize=256)
def clutter(position: Position) -> int:
    """Return how hard a position is to read: its face-up cards, plus its runs, plus its longest column."""
    ups = [column.up for column in position.columns]
    runs = sum(bool(up) + sum(not card.continues(under) for under, card in pairwise(up)) for up in ups)
    return sum(map(len, ups)) + runs + max(map(len, ups))


def _fill(
    chosen: dict[Slot, Exercise],
    slots: Sequence[Slot],
    game: int,
    position: Position,
    lengths: Mapping[Goal, int],
) -> None:
    """Put the position in the first of the slots that it fits. `lengths` has its best goals."""
    candidate_for = cache(partial(Candidate, position))
    for lesson, spec in slots:
        for best, length in lengths.items():
            goal = FINISH if best.kind is GoalKind.RUN and spec.goal else best
            if length in spec.lengths and spec.goal in (None, goal):
                candidate = candidate_for(goal)
                if len(candidate.solution) == length and spec.test(candidate):
                    chosen[lesson, spec] = Exercise(suits_of(game), game, position, goal, candidate.solution)
                    return


def _open_slots(
    chosen: Mapping[Slot, Exercise], theme: Theme | None, game: int, position: Position
) -> list[Slot]:
    """Return the slots that are empty or harder to read. A game gives each lesson only one exercise."""
    served = {lesson for (lesson, _), exercise in chosen.items() if exercise.game == game}
    return [
        (lesson, spec)
        for lesson, specs in SYLLABUS.items()
        for spec in specs
        if spec.theme is theme and suits_of(game) in spec.suits and lesson not in served
        if (lesson, spec) not in chosen or clutter(chosen[lesson, spec].position) > clutter(position)
    ]


if __name__ == "__main__":
    sys.exit(main())
