"""Checks that no position on a banked winning line is proven lost: `python -m tools.bench.check_proofs`.

The tests do so for a few games. Run this after any change to solver/proofs/relaxation/.
"""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from pathlib import Path

from solver.bank import BANK_SIZE, line_for
from solver.cli import FAILED, run_politely
from solver.cli.arguments import Parser, add_jobs, option, parse_count
from solver.cli.batch import batch
from solver.effort import metered, run_out
from solver.proofs.relaxation.search import dig
from spider import Position, deal
from spider.cards import SUIT_COUNTS

DATA = Path(__file__).parent.parent / "solver/data"
EFFORT = 200  # for each position


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m tools.bench.check_proofs", description=__doc__)
    parser.add_argument(
        "--games", type=option(parse_count), default=BANK_SIZE, metavar="N", help="games 1 to N"
    )
    parser.add_argument("--effort", type=option(parse_count), default=EFFORT, help="for each position")
    add_jobs(parser, default="all")
    return run_politely(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    numbers, faults = range(1, min(arguments.games, BANK_SIZE) + 1), 0
    for suits in SUIT_COUNTS:
        with batch(
            partial(false_losses, suits, arguments.effort), numbers, len(numbers), arguments.jobs
        ) as found:
            for number, moves_played in zip(numbers, found, strict=True):
                for played in moves_played:
                    faults += 1
                    print(f"{suits}-suit game {number} is called lost after move {played}", flush=True)
        print(f"{suits}-suit games 1-{len(numbers)} are checked", flush=True)
    return FAILED if faults else 0


def false_losses(suits: int, effort: int, number: int) -> list[int]:
    """The points of a game's banked line, in moves played, at which the game is called lost."""
    line = line_for((DATA / f"bank-{suits}.bin").read_bytes(), suits, number)
    positions = accumulate(line, Position.play, initial=deal(suits, number))
    return [played for played, position in enumerate(positions) if run_out(metered(dig(position), effort))]


if __name__ == "__main__":
    sys.exit(main())
