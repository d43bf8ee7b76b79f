"""Measures the solver's wins, time, line length and peak memory, beside KPatience's.

It runs the command line in a fresh process for each row, and replays every line that it reports.
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from solver.cli import run_politely
from solver.cli.arguments import Parser, option, parse_count, parse_seconds
from solver.proof import proves
from spider import Position, deal, parse_move
from spider.cards import SUIT_COUNTS
from tools.bench import kpat
from tools.bench.classic import classic_deal
from tools.bench.process import measure

HEADINGS = ("won", "total s", "median s", "90% s", "worst s", "median moves", "peak MB")


class Run(NamedTuple):
    lengths: list[int | None]  # None where there was no win
    seconds: list[float]
    megabytes: float


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m tools.bench.solver", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="run just this part; may be repeated")
    parser.add_argument("--games", type=option(parse_count), default=20, metavar="N", help="games 1 to N")
    parser.add_argument(
        "--shortened",
        type=option(parse_count),
        default=2,
        metavar="N",
        help="shorten the first N of KPatience's wins at each suit count (100 covers all)",
    )
    parser.add_argument("--seconds", type=option(parse_seconds), default=5, help="to shorten each game")
    return run_politely(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    for name in arguments.only or PARTS:
        PARTS[name](arguments)
        print()
    return 0


def _wins(arguments: argparse.Namespace) -> None:
    _row(f"Games 1-{arguments.games}", *HEADINGS)
    for suits in SUIT_COUNTS:
        _summary(f"{suits}-suit", _solve_numbered(suits, range(1, arguments.games + 1)))


def _kpat(arguments: argparse.Namespace) -> None:
    if not (program := kpat.installed()):
        print("kpat is not installed; on Debian, `apt install kpat` adds it to the comparison")
        return
    _row(f"kpat, games 1-{arguments.games}", "won", "total s", "peak MB")
    for suits in SUIT_COUNTS:
        won, measured = kpat.run(program, suits, range(1, arguments.games + 1))
        _row(f"{suits}-suit", won, f"{measured.seconds:.1f}", f"{measured.megabytes:.0f}")


def _classic(arguments: argparse.Namespace) -> None:
    _row(f"plspider's 1-{arguments.games}", *HEADINGS)
    _summary("4-suit", _solve_files([classic_deal(number) for number in range(1, arguments.games + 1)]))


def _shortest(arguments: argparse.Namespace) -> None:
    _row(
        f"Shortest in {arguments.seconds:g} s",
        "games",
        "moves",
        "KPatience's",
        "shorter",
        "longer",
        "peak MB",
    )
    for suits in SUIT_COUNTS:
        theirs = dict(list(kpat.recorded_wins(suits).items())[: arguments.shortened])
        run = _solve_numbered(suits, list(theirs), "--shortest", f"--seconds={arguments.seconds}")
        pairs = [(ours, other) for ours, other in zip(run.lengths, theirs.values(), strict=True) if ours]
        _row(
            f"{suits}-suit",
            f"{len(pairs)} of {len(theirs)}",
            sum(ours for ours, _ in pairs),
            sum(other for _, other in pairs),
            sum(ours < other for ours, other in pairs),
            sum(ours > other for ours, other in pairs),
            f"{run.megabytes:.0f}",
        )


PARTS = {"wins": _wins, "kpat": _kpat, "classic": _classic, "shortest": _shortest}


def _solve_numbered(suits: int, numbers: Sequence[int], *options: str) -> Run:
    positions = (deal(suits, number) for number in numbers)
    return _solve(positions, f"--suits={suits}", f"--game={','.join(map(str, numbers))}", *options)


def _solve_files(positions: list[Position]) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, str(index)) for index in range(len(positions))]
        for file, position in zip(files, positions, strict=True):
            file.write_text(str(position))
        return _solve(positions, *map(str, files))


def _solve(positions: Iterable[Position], *options: str) -> Run:
    measured = measure([sys.executable, "-m", "solver", "solve", "--json", *options])
    lengths, seconds = [], []
    for position, line in zip(positions, measured.output.splitlines(), strict=True):
        result = json.loads(line)
        won = proves(position, map(parse_move, result["moves"]))
        lengths.append(len(result["moves"]) if won else None)
        seconds.append(result["seconds"])
    return Run(lengths, seconds, measured.megabytes)


def _summary(name: str, run: Run) -> None:
    lengths, seconds = [length for length in run.lengths if length], sorted(run.seconds)
    times = [f"{value:.3f}" for value in (median(seconds), seconds[len(seconds) * 9 // 10], seconds[-1])]
    moves = f"{median(lengths):g}" if lengths else "-"
    _row(name, len(lengths), f"{sum(seconds):.1f}", *times, moves, f"{run.megabytes:.0f}")
    if missed := [str(number) for number, length in enumerate(run.lengths, 1) if not length]:
        print(f"  not won: {', '.join(missed)}")


def _row(name: str, *cells: object) -> None:
    print(f"{name:<20}" + "".join(f"{cell!s:>13}" for cell in cells), flush=True)


if __name__ == "__main__":
    sys.exit(main())
