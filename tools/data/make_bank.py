"""This command shortens the bank's winning lines: `python -m tools.data.make_bank`.

It starts from the bank in the output folder, so no par gets longer, and solves the games if there is none.
Each finished game is added to a journal at once, so an interrupted run resumes where it stopped.
"""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from solver.bank import BANK_SIZE, line_for, pack
from solver.cli.arguments import Parser, add_jobs, option, parse_count
from solver.cli.batch import batch, collector_paused
from solver.cli.runner import run_command
from solver.effort import run_out
from solver.proof import proves
from solver.search import solve
from solver.shorten import Line, shorten
from solver.shorten.best_line import BestLine
from solver.shorten.wide import WideSearch
from spider import Unreadable, deal, format_moves, parse_moves, parse_number, parse_suits
from spider.cards import SUIT_COUNTS

ROOT = Path(__file__).parents[2]

WIDTH = {1: 80, 2: 170, 4: 220}  # of each game's beam, by suit count. More suits leave more to gain.
FIRST_EFFORT = 20_000  # spent on shortening a game that has no banked line, before that beam


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m tools.data.make_bank", description=__doc__)
    parser.add_argument("--suits", type=option(parse_suits), help="only this suit count")
    parser.add_argument("--width", type=option(parse_count), help="of the beam that searches each game")
    parser.add_argument("--output", type=Path, default=ROOT / "solver/data", help="the folder for the bank")
    parser.add_argument(
        "--journals", type=Path, default=ROOT / "build/bank", help="the folder for unfinished work"
    )
    add_jobs(parser, default="all")
    return run_command(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    arguments.journals.mkdir(parents=True, exist_ok=True)
    arguments.output.mkdir(parents=True, exist_ok=True)
    journals = []
    for suits in [arguments.suits] if arguments.suits else SUIT_COUNTS:
        width = arguments.width or WIDTH[suits]
        path = arguments.output / f"bank-{suits}.bin"
        bank = path.read_bytes() if path.exists() else None
        journals.append(arguments.journals / f"suits-{suits}-width-{width}.txt")
        lines = _all_lines(suits, width, bank, journals[-1], arguments.jobs)
        partial_file = path.with_suffix(".partial")
        size = partial_file.write_bytes(pack(suits, lines))
        partial_file.replace(path)
        print(
            f"{path.name}: {size:,} bytes, {sum(map(len, lines)) / len(lines):.1f} moves a game", flush=True
        )
    # A later run, perhaps of a changed solver, should start afresh.
    for journal in journals:
        journal.unlink()
    return 0


def _all_lines(suits: int, width: int, bank: bytes | None, journal: Path, jobs: int) -> list[Line]:
    """Return a line for every banked game, searching those that are not yet in the journal."""
    lines = _read_journal(suits, journal)
    numbers = range(1, BANK_SIZE + 1)
    missing = [number for number in numbers if number not in lines]
    with (
        journal.open("a") as file,
        batch(partial(short_line, suits, width, bank), missing, len(missing), jobs) as found,
    ):
        for number, line in zip(missing, found, strict=True):
            lines[number] = line
            # The newline goes first, to end any entry that was cut short.
            print(f"\n{number} {format_moves(line)}", end="", file=file, flush=True)
    return [lines[number] for number in numbers]


def _read_journal(suits: int, journal: Path) -> dict[int, Line]:
    """Return the journal's lines by game number, skipping any that were cut short."""
    lines = {}
    for entry in journal.read_text(errors="replace").splitlines() if journal.exists() else []:
        first, _, rest = entry.partition(" ")
        try:
            number, line = parse_number(first), parse_moves(rest)
        except Unreadable:
            continue
        if proves(deal(suits, number), line):
            lines[number] = line
    return lines


@collector_paused()
def short_line(suits: int, width: int, bank: bytes | None, number: int) -> Line:
    """Return a game's line from the bank, unless one wide beam finds a shorter one."""
    position = deal(suits, number)
    if bank is None:
        *_, line = shorten(position, run_out(solve(position)).moves, FIRST_EFFORT)
    else:
        line = line_for(bank, suits, number)
    best = BestLine(position, line)
    run_out(WideSearch(best).search_from_start(width))
    return min(line, best.line, key=len)


if __name__ == "__main__":
    sys.exit(main())
