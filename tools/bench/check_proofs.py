"""This command checks that no position on a banked win is proven lost: `python -m tools.bench.check_proofs`.

The tests check only a few games, so run this after any change to solver/proofs/relaxation/.
"""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from solver.bank import BANK_SIZE, line_for
from solver.cli.arguments import Parser, add_jobs, option, parse_count
from solver.cli.batch import batch
from solver.cli.runner import FAILED, run_command
from solver.effort import limit_effort, run_out
from solver.proofs.relaxation.search import prove_loss
from spider import Position, deal
from spider.cards import SUIT_COUNTS
from tools.bench.process import ROOT

DATA = ROOT / "solver/data"
EFFORT = 200  # for each position


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m tools.bench.check_proofs", description=__doc__)
    parser.add_argument(
        "--games", type=option(parse_count), default=BANK_SIZE, metavar="N", help="games 1 to N"
    )
    parser.add_argument("--effort", type=option(parse_count), default=EFFORT, help="for each position")
    add_jobs(parser, default="all")
    return run_command(parser, argv, _run)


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
    """Return the numbers of moves along a game's banked line after which it is wrongly called lost."""
    line = line_for((DATA / f"bank-{suits}.bin").read_bytes(), suits, number)
    positions = accumulate(line, Position.play, initial=deal(suits, number))
    return [
        played
        for played, position in enumerate(positions)
        if run_out(limit_effort(prove_loss(position), effort))
    ]


if __name__ == "__main__":
    sys.exit(main())
