"""This command chooses the lessons' exercises: `python -m tools.data.make_lessons`.

For each brief in the syllabus, it takes the position that is easiest to read. A lesson on a theme takes
puzzles from the bank, and a lesson on the rules takes plainer positions from real games.
"""

import argparse
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import pairwise
from pathlib import Path

from solver.cli.arguments import Parser, option, parse_count
from solver.cli.progress import Progress
from solver.cli.runner import run_command
from solver.puzzles.bank import PuzzleBank
from solver.puzzles.goals import Goal, GoalKind
from solver.puzzles.lessons import FILE_NAME, THEME_OF_LESSON, Lesson, pack
from solver.puzzles.puzzle import Exercise
from spider import Position, Unreadable
from tools.data.make_puzzles import BANK
from tools.data.puzzles.candidates import Candidate
from tools.data.puzzles.games import played_game, suits_of
from tools.data.puzzles.grading import Difficulty
from tools.data.puzzles.screening import survey
from tools.data.puzzles.syllabus import FINISH, SYLLABUS, Brief
from training.workspace import write_atomically

LESSONS = Path(__file__).parents[2] / "solver/data" / FILE_NAME

FIRST_GAME = 900_001  # far from the games that puzzles come from
GAMES = 300
# Only the small and plain positions of those games are searched.
MAX_POSITIONS, MAX_CLUTTER = 4200, 60
ON_RULES = [lesson for lesson in Lesson if lesson not in THEME_OF_LESSON]
MIN_EXERCISES = 3  # in a lesson

Slot = tuple[Lesson, Brief]


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m tools.data.make_lessons", description=__doc__)
    parser.add_argument("--games", type=option(parse_count), default=GAMES, help="how many games to look in")
    parser.add_argument("--bank", type=Path, default=BANK, help="the puzzles to look in")
    parser.add_argument("--output", type=Path, default=LESSONS, help="the file to write")
    return run_command(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    chosen: dict[Slot, Exercise] = {}
    bank = PuzzleBank(arguments.bank.read_bytes())
    puzzles = [bank.puzzle(entry.number) for entry in bank.entries if entry.theme in THEME_OF_LESSON.values()]
    for puzzle in sorted(puzzles, key=lambda puzzle: clutter(puzzle.position)):
        lessons = [lesson for lesson, theme in THEME_OF_LESSON.items() if theme is puzzle.theme]
        offer(chosen, lessons, puzzle.game, puzzle.position, {puzzle.goal: len(puzzle.solution)})
    with Progress(arguments.games) as bar:
        for game in bar.count(range(FIRST_GAME, FIRST_GAME + arguments.games)):
            for position in played_game(game).positions:
                is_wanted = any(_open_slots(chosen, ON_RULES, game, clutter(position)))
                found = survey(position) if is_wanted and clutter(position) <= MAX_CLUTTER else None
                if found and found.positions <= MAX_POSITIONS:
                    offer(chosen, ON_RULES, game, position, found.lengths)
    exercises = {lesson: _in_order(chosen, lesson) for lesson in Lesson}
    if short := [lesson for lesson in Lesson if len(exercises[lesson]) < MIN_EXERCISES]:
        raise Unreadable(f"more games or puzzles are needed to fill these lessons: {', '.join(short)}")
    write_atomically(arguments.output, data := pack(exercises))
    print(f"{arguments.output.name}: {len(chosen)} exercises in {len(data):,} bytes")
    return 0


def _in_order(chosen: Mapping[Slot, Exercise], lesson: Lesson) -> list[Exercise]:
    """Return a lesson's exercises, easiest first."""
    exercises = [chosen[lesson, brief] for brief in SYLLABUS[lesson] if (lesson, brief) in chosen]
    if lesson not in THEME_OF_LESSON:
        return exercises
    return sorted(exercises, key=lambda each: Difficulty.of(Candidate(each.position, each.goal)).rating)


@lru_cache(maxsize=256)
def clutter(position: Position) -> int:
    """Return how hard a position is to read: its face-up cards, plus its runs, plus its longest column."""
    ups = [column.up for column in position.columns]
    runs = sum(bool(up) + sum(not card.continues(under) for under, card in pairwise(up)) for up in ups)
    return sum(map(len, ups)) + runs + max(map(len, ups))


def offer(
    chosen: dict[Slot, Exercise],
    lessons: Iterable[Lesson],
    game: int,
    position: Position,
    lengths: Mapping[Goal, int],
) -> None:
    """Put the position in the first slot that it fits, if it is easier to read than the one there."""
    candidate_for = cache(partial(Candidate, position))
    for lesson, brief in _open_slots(chosen, lessons, game, clutter(position)):
        for best, length in lengths.items():
            goal = FINISH if best.kind is GoalKind.RUN and brief.goal else best
            if length in brief.lengths and brief.goal in (None, goal):
                candidate = candidate_for(goal)
                if len(candidate.solution) == length and brief.test(candidate):
                    chosen[lesson, brief] = Exercise(suits_of(game), game, position, goal, candidate.solution)
                    return


def _open_slots(
    chosen: Mapping[Slot, Exercise], lessons: Iterable[Lesson], game: int, below: int
) -> Iterator[Slot]:
    """Yield the slots that are empty or more cluttered than this. A game gives a lesson only one exercise."""
    for lesson in lessons:
        taken = {brief: chosen[lesson, brief] for brief in SYLLABUS[lesson] if (lesson, brief) in chosen}
        if all(exercise.game != game for exercise in taken.values()):
            for brief in SYLLABUS[lesson]:
                if suits_of(game) in brief.suits and (
                    brief not in taken or clutter(taken[brief].position) > below
                ):
                    yield lesson, brief


if __name__ == "__main__":
    sys.exit(main())
