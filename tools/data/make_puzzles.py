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
from solver.cli.progress import Progress
from solver.cli.runner import run_command
from solver.puzzles.bank import FILE_NAME, PuzzleBank, pack
from solver.puzzles.puzzle import Puzzle
from spider import Unreadable
from spider.cards import SUIT_COUNTS
from tools.data.puzzles.candidates import Candidate
from tools.data.puzzles.games import FIRST_GAME, fresh_positions, played_game
from tools.data.puzzles.grading import Difficulty
from tools.data.puzzles.themes import theme_of
from tools.data.puzzles.traps import Trap, traps_after
from tools.data.puzzles.worth import is_hopeless, is_worth_solving, may_be_worth_solving
from training.workspace import write_atomically

BANK = Path(__file__).parents[2] / "solver/data" / FILE_NAME

GAMES = 3000  # at each suit count
SAVE_EVERY = 50  # games
# Short puzzles are by far the commonest, so a suit count takes at most one of a length in this many games.
GAMES_PER_PUZZLE = {2: 18, 3: 15}


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m tools.data.make_puzzles", description=__doc__)
    parser.add_argument(
        "--games",
        type=option(parse_count),
        default=GAMES,
        help=f"how many games at each suit count the bank is made from in all (default: {GAMES})",
    )
    parser.add_argument("--output", type=Path, default=BANK, help="the bank to add to, or to create")
    return run_command(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    puzzles = _read(arguments.output)
    numbers = range(puzzles[-1].game + 1 if puzzles else FIRST_GAME, FIRST_GAME + arguments.games)
    with Progress(len(numbers)) as bar:
        for number in bar.count(numbers):
            for suits in SUIT_COUNTS:
                add_puzzles(puzzles, suits, number)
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


def add_puzzles(puzzles: list[Puzzle], suits: int, game: int) -> None:
    """Add a game's puzzles to the list. So that no two are alike, it gives at most one between two deals."""
    for traps in _traps_by_row(suits, game):
        wanted = (trap for trap in traps if _is_wanted(puzzles, suits, game, trap.length))
        found = (_as_puzzle(trap, suits, game, len(puzzles) + 1) for trap in wanted)
        if puzzle := next(filter(None, found), None):
            puzzles.append(puzzle)


def _traps_by_row(suits: int, game: int) -> Iterator[list[Trap]]:
    """Yield the traps that lie between each two deals of a game, longest first."""
    positions = fresh_positions(played_game(suits, game))
    for _, group in groupby(positions, key=lambda position: position.rows_left):
        if is_hopeless((starts := list(group))[0]):
            return
        yield sorted((trap for start in starts for trap in traps_after(start)), key=lambda trap: -trap.length)


def _is_wanted(puzzles: Sequence[Puzzle], suits: int, game: int, length: int) -> bool:
    if length not in GAMES_PER_PUZZLE:
        return True
    alike = sum(puzzle.suits == suits and len(puzzle.solution) == length for puzzle in puzzles)
    return alike * GAMES_PER_PUZZLE[length] <= game - FIRST_GAME


def _as_puzzle(trap: Trap, suits: int, game: int, number: int) -> Puzzle | None:
    """Return the trap as a puzzle, if the exact search bears it out, it is worth solving and it has a theme."""
    if not may_be_worth_solving(trap.position):
        return None
    candidate = Candidate(trap.position, trap.goal)
    if not all(map(candidate.fails, candidate.obvious_edges)):
        return None
    if not (theme := theme_of(candidate)) or not is_worth_solving(candidate):
        return None
    rating = Difficulty.of(candidate).rating
    return Puzzle(suits, game, trap.position, trap.goal, candidate.solution, number, theme, rating)


if __name__ == "__main__":
    sys.exit(main())
