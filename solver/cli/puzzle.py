"""This module implements the `puzzle` command, which prints puzzles of the bank with their solutions."""

import argparse
import json
from itertools import chain

from solver.cli.arguments import Commands, option, parse_count, parse_ranges
from solver.cli.output import counted, line_as_text
from solver.puzzles.bank import shipped_bank
from solver.puzzles.goals import Goal, GoalKind
from solver.puzzles.puzzle import Puzzle
from spider import Unreadable


def register(commands: Commands) -> None:
    """Add the `puzzle` command to the parser."""
    summary = "print puzzles with their solutions"
    parser = commands.add_parser("puzzle", help=summary, description=summary)
    parser.add_argument(
        "--number",
        type=option(lambda text: parse_ranges(text, parse_count, noun="puzzle")),
        metavar="NUMBERS",
        help="such as 7, 1-50 or 3,8,20-29 (default: all)",
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one JSON object a line (the default)")
    form.add_argument("--text", action="store_true", help="print text for people")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    """Print each chosen puzzle."""
    bank = shipped_bank()
    ranges = arguments.number or [range(1, len(bank) + 1)]
    if (highest := max(numbers[-1] for numbers in ranges)) > len(bank):
        raise Unreadable(f"there is no puzzle {highest}: they run from 1 to {len(bank)}")
    for puzzle in map(bank.puzzle, chain(*ranges)):
        print(_as_text(puzzle) if arguments.text else _as_json(puzzle))
    return 0


def _as_json(puzzle: Puzzle) -> str:
    fields = {
        "puzzle": puzzle.number,
        "suits": puzzle.suits,
        "position": str(puzzle.position),
        "goal": puzzle.goal.kind,
        "gaps": puzzle.goal.gaps,
        "moves": [str(move) for move in puzzle.solution],
        "theme": puzzle.theme,
        "rating": puzzle.rating,
    }
    return json.dumps(fields)


def _as_text(puzzle: Puzzle) -> str:
    return (
        f"# Puzzle {puzzle.number}, rated {puzzle.rating}: {_goal_as_text(puzzle.goal)}\n{puzzle.position}\n"
        f"Solution ({puzzle.theme.replace('_', ' ')}):\n{line_as_text(puzzle.solution)}\n"
    )


def _goal_as_text(goal: Goal) -> str:
    columns = counted(goal.gaps, "empty column")
    if goal.kind is GoalKind.GAPS:
        return f"get {columns} without turning a card"
    action = "turn a card" if goal.kind is GoalKind.TURN else "finish a run"
    return f"{action}, and end with {columns}" if goal.gaps else action
