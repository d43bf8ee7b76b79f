"""This command adds puzzles to the bank: `python -m tools.data.make_puzzles`.

It goes on after the last game that the bank has a puzzle from, and saves the bank as it goes. So a puzzle
keeps its number, and an interrupted run ends with the same bank as any other.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from solver.cli.arguments import Parser, option, parse_count
from solver.cli.batch import collector_paused
from solver.cli.progress import Progress
from solver.cli.runner import run_command
from solver.puzzles.bank import FILE_NAME, PuzzleBank, pack
from solver.puzzles.puzzle import Puzzle
from spider import Unreadable
from tools.data.puzzles.candidates import Candidate
from tools.data.puzzles.games import FIRST_GAME, fresh_positions, played_game, suits_of
from tools.data.puzzles.grading import Difficulty
from tools.data.puzzles.themes import theme_of
from tools.data.puzzles.traps import Trap, traps_after
from tools.data.puzzles.worth import is_hopeless, is_worth_solving, may_be_worth_solving
from training.workspace import write_atomically

BANK = Path(__file__).parents[2] / "solver/data" / FILE_NAME

GAMES = 15_000
SAVE_EVERY = 100  # games
# Short puzzles are by far the commonest. For each suit count, goal and theme, the bank takes at most one of
# these lengths in so many games.
GAMES_PER_PUZZLE = {2: 420, 3: 330, 4: 240}


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m tools.data.make_puzzles", description=__doc__)
    parser.add_argument(
        "--games",
        type=option(parse_count),
        default=GAMES,
        help=f"how many games the bank is made from in all (default: {GAMES})",
    )
    parser.add_argument("--output", type=Path, default=BANK, help="the bank to add to, or to create")
    return run_command(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    puzzles = _read(arguments.output)
    numbers = range(puzzles[-1].game + 1 if puzzles else FIRST_GAME, FIRST_GAME + arguments.games)
    with Progress(len(numbers)) as bar:
        for number in bar.count(numbers):
            add_puzzles(puzzles, number)
            if number % SAVE_EVERY == 0 or number == numbers[-1]:
                write_atomically(arguments.output, pack(puzzles))
    print(f"{arguments.output.name}: {len(puzzles):,} puzzles in {arguments.output.stat().st_size:,} bytes")
    for name, values in (
        ("suits", [puzzle.suits for puzzle in puzzles]),
        ("goal", [puzzle.goal.kind for puzzle in puzzles]),
        ("moves", [len(puzzle.solution) for puzzle in puzzles]),
        ("theme", [puzzle.theme for puzzle in puzzles]),
        ("rating", [puzzle.rating // 200 * 200 for puzzle in puzzles]),
    ):
        print(
            f"By {name}:", ", ".join(f"{value}: {count}" for value, count in sorted(Counter(values).items()))
        )
    return 0


def _read(path: Path) -> list[Puzzle]:
    if not path.exists():
        return []
    try:
        bank = PuzzleBank(path.read_bytes())
    except ValueError as error:
        raise Unreadable(f"{path}: {error}") from None
    return [bank.puzzle(entry.number) for entry in bank.entries]


@collector_paused()
def add_puzzles(puzzles: list[Puzzle], game: int) -> None:
    """Add a game's puzzles to the list. So that no two are alike, it gives at most one between two deals."""
    for traps in _traps_by_row(game):
        if puzzle := next(filter(None, (_as_puzzle(trap, game, puzzles) for trap in traps)), None):
            puzzles.append(puzzle)


def _traps_by_row(game: int) -> Iterator[list[Trap]]:
    """Yield the traps that lie between each two deals of a game, longest first."""
    positions = fresh_positions(played_game(game))
    for _, group in groupby(positions, key=lambda position: position.rows_left):
        if is_hopeless((starts := list(group))[0]):
            return
        yield sorted((trap for start in starts for trap in traps_after(start)), key=lambda trap: -trap.length)


def _as_puzzle(trap: Trap, game: int, bank: Sequence[Puzzle]) -> Puzzle | None:
    """Return the trap as the bank's next puzzle, if it passes every test. The quick tests come first."""
    if not may_be_worth_solving(trap.position):
        return None
    candidate = Candidate(trap.position, trap.goal)
    if not all(map(candidate.fails, candidate.obvious_edges)) or not (theme := theme_of(candidate)):
        return None
    number, rating = len(bank) + 1, Difficulty.of(candidate).rating
    puzzle = Puzzle(suits_of(game), game, trap.position, trap.goal, candidate.solution, number, theme, rating)
    return puzzle if adds_variety(puzzle, bank) and is_worth_solving(candidate) else None


def adds_variety(puzzle: Puzzle, bank: Sequence[Puzzle]) -> bool:
    """Return whether the puzzle ends unlike its game's others, and the bank has room for one of its kind."""
    if any(other.game == puzzle.game and _ending(other) == _ending(puzzle) for other in bank):
        return False
    alike = sum(_kind(other) == _kind(puzzle) for other in bank)
    return alike * GAMES_PER_PUZZLE.get(len(puzzle.solution), 0) <= puzzle.game - FIRST_GAME


def _ending(puzzle: Puzzle) -> tuple[int, int]:
    """Return the column that the last move leaves, and its number of face-down cards."""
    column = puzzle.solution[-1].source
    return column, len(puzzle.position.columns[column].down)


def _kind(puzzle: Puzzle) -> tuple[object, ...]:
    return puzzle.suits, puzzle.goal, puzzle.theme, len(puzzle.solution)


if __name__ == "__main__":
    sys.exit(main())
