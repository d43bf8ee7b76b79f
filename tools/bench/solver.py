"""This command measures the solver on positions from real play, on fresh deals, and against KPatience."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from solver.cli.arguments import Parser, option, parse_count, parse_seconds
from solver.cli.runner import run_command
from spider import Position, deal, parse_move
from spider.cards import SUIT_COUNTS
from spider.verdict import Verdict
from tools.bench import kpat
from tools.bench.process import ROOT, measure
from tools.bench.solver_runs import Solved, solve_all
from tools.testing.casual import asked_position, in_second_half

SECONDS_TO_ANSWER = 2


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m tools.bench.solver", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="run just this part; may be repeated")
    parser.add_argument("--games", type=option(parse_count), default=20, metavar="N", help="games 1 to N")
    parser.add_argument(
        "--against", type=Path, metavar="FOLDER", help="another checkout, to run beside this one"
    )
    parser.add_argument(
        "--shortened",
        type=option(parse_count),
        default=2,
        metavar="N",
        help="shorten the first N of KPatience's wins at each suit count (100 covers all)",
    )
    parser.add_argument("--seconds", type=option(parse_seconds), default=5, help="to shorten each game")
    return run_command(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    for name in arguments.only or PARTS:
        PARTS[name](arguments)
        print()
    return 0


def _bench_asked(arguments: argparse.Namespace) -> None:
    """Measure the verdicts on positions from the casual player's games."""
    _print_verdict_headings(f"Casual games 1-{arguments.games}")
    for suits in (4, 2):
        _print_verdicts(
            arguments, suits, [asked_position(suits, number) for number in range(1, arguments.games + 1)]
        )


def _bench_hinted(arguments: argparse.Namespace) -> None:
    """Measure the verdicts on positions from games that the hint lost."""
    _print_verdict_headings(f"Hint's losses in 1-{arguments.games}")
    _print_verdicts(arguments, 4, list(_positions_from_hint_losses(4, arguments.games)))


def _positions_from_hint_losses(suits: int, games: int) -> Iterator[Position]:
    command = [sys.executable, "-m", "solver", "autoplay", "--json", f"--suits={suits}", f"--game=1-{games}"]
    for played in map(json.loads, measure(command).output.splitlines()):
        if played["verdict"] != Verdict.WON:
            line = tuple(map(parse_move, played["moves"]))
            yield in_second_half(deal(suits, played["game"]), line, seed=played["game"])


def _print_verdict_headings(title: str) -> None:
    _print_row(title, "won", "lost", "undecided", "by rows left", "total s", "peak MB")


def _print_verdicts(arguments: argparse.Namespace, suits: int, positions: list[Position]) -> None:
    for name, results in _solve_in_checkouts(arguments, suits, positions, f"--seconds={SECONDS_TO_ANSWER}"):
        verdicts = [result.verdict for result in results]
        pairs = zip(positions, verdicts, strict=True)
        rows = Counter(position.rows_left for position, verdict in pairs if verdict is Verdict.UNKNOWN)
        by_rows = ",".join(str(rows[left]) for left in range(max(rows, default=0) + 1))
        _print_row(name, *map(verdicts.count, Verdict), by_rows, _total_seconds(results), _peak(results))


def _bench_wins(arguments: argparse.Namespace) -> None:
    """Measure how quickly fresh deals are won."""
    numbers = range(1, arguments.games + 1)
    _print_row(
        f"Games 1-{arguments.games}",
        "won",
        "total s",
        "median s",
        "90% s",
        "worst s",
        "median moves",
        "peak MB",
    )
    for suits in SUIT_COUNTS:
        for name, results in _solve_in_checkouts(
            arguments, suits, [deal(suits, number) for number in numbers]
        ):
            lengths = [result.moves for result in results if result.verdict is Verdict.WON]
            seconds = sorted(result.seconds for result in results)
            times = [
                f"{value:.3f}" for value in (median(seconds), seconds[len(seconds) * 9 // 10], seconds[-1])
            ]
            moves = f"{median(lengths):g}" if lengths else "-"
            _print_row(name, len(lengths), _total_seconds(results), *times, moves, _peak(results))


def _bench_kpat(arguments: argparse.Namespace) -> None:
    """Run the installed KPatience on the same fresh deals."""
    if not (program := kpat.installed()):
        print("kpat is not installed; on Debian, `apt install kpat` adds it to the comparison")
        return
    _print_row(f"kpat, games 1-{arguments.games}", "won", "total s", "peak MB")
    for suits in SUIT_COUNTS:
        won, measured = kpat.run(program, suits, range(1, arguments.games + 1))
        _print_row(f"{suits}-suit", won, f"{measured.seconds:.1f}", f"{measured.megabytes:.0f}")


def _bench_shortest(arguments: argparse.Namespace) -> None:
    """Compare the lengths of shortened wins with KPatience's recorded ones."""
    _print_row(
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
        positions = [deal(suits, number) for number in theirs]
        for name, results in _solve_in_checkouts(
            arguments, suits, positions, "--shortest", f"--seconds={arguments.seconds}"
        ):
            pairs = [
                (ours.moves, other)
                for ours, other in zip(results, theirs.values(), strict=True)
                if ours.moves
            ]
            _print_row(
                name,
                f"{len(pairs)} of {len(theirs)}",
                sum(ours for ours, _ in pairs),
                sum(other for _, other in pairs),
                sum(ours < other for ours, other in pairs),
                sum(ours > other for ours, other in pairs),
                _peak(results),
            )


PARTS = {
    "asked": _bench_asked,
    "hinted": _bench_hinted,
    "wins": _bench_wins,
    "kpat": _bench_kpat,
    "shortest": _bench_shortest,
}


def _solve_in_checkouts(
    arguments: argparse.Namespace, suits: int, positions: list[Position], *options: str
) -> Iterator[tuple[str, list[Solved]]]:
    """Return a row's name and the results for each checkout."""
    checkouts = {f"{suits}-suit": ROOT}
    if arguments.against:
        checkouts["  the other checkout"] = arguments.against
    return zip(checkouts, solve_all(list(checkouts.values()), positions, *options), strict=True)


def _total_seconds(results: list[Solved]) -> str:
    return f"{sum(result.seconds for result in results):.1f}"


def _peak(results: list[Solved]) -> str:
    return f"{max((result.megabytes for result in results), default=0):.0f}"


def _print_row(name: str, *cells: object) -> None:
    print(f"{name:<24}" + "".join(f"{cell!s:>13}" for cell in cells), flush=True)


if __name__ == "__main__":
    sys.exit(main())
