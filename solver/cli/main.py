"""This module parses the command line and runs the chosen command.

Each command's module has a `register` function, which adds a subparser whose `run` returns the exit status.
"""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from solver.cli import advice, puzzle, review, show, solve
from solver.cli.arguments import Commands, Parser
from solver.cli.runner import run_command


def main(argv: Sequence[str] | None = None, extra_commands: Sequence[Callable[[Commands], None]] = ()) -> int:
    """Run the command in `argv` and return its exit status.

    `extra_commands` can register further commands.
    """
    program = Path(sys.argv[0]).name
    parser = Parser(
        prog="python -m solver" if program == "__main__.py" else program,
        description="Spider Solitaire: deals, solutions, hints, reviews and puzzles.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    modules = show, solve, advice, review, puzzle
    for register in (*extra_commands, *(module.register for module in modules)):
        register(commands)
    parser.set_defaults(run=lambda _: _print_help(parser))
    return run_command(parser, argv, lambda arguments: int(arguments.run(arguments)))


def _print_help(parser: Parser) -> int:
    parser.print_help()
    return 0
