"""`solve`: finds wins, seeing every card."""

import argparse
import gc
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from solver.cli.arguments import Commands, add_jobs, add_json, option, parse_count, parse_seconds
from solver.cli.batch import batch
from solver.cli.games import Game, add_games, chosen_games
from solver.cli.output import counted, line_as_text, print_json
from solver.search import Result, Verdict, solve
from solver.shorten import Line, shorten
from spider import Position

DEFAULT_SECONDS = 60.0
DEFAULT_SHORTEST_SECONDS = 5.0


class Limits(NamedTuple):
    seconds: float = DEFAULT_SECONDS
    effort: int | None = None
    shortest: bool = False


class Report(NamedTuple):
    game: Game
    verdict: Verdict
    moves: Line
    seconds: float


def register(commands: Commands) -> None:
    summary = "find a win, seeing every card"
    parser = commands.add_parser("solve", help=summary, description=summary)
    add_games(parser)
    parser.add_argument(
        "--seconds",
        type=option(parse_seconds),
        metavar="S",
        help=f"processor time for each game (default: {DEFAULT_SECONDS:g}, or with --effort no limit)",
    )
    parser.add_argument(
        "--effort",
        type=option(parse_count),
        metavar="N",
        help="positions to examine in each game; gives the same answer on every machine",
    )
    parser.add_argument(
        "--shortest",
        action="store_true",
        help=f"spend the whole limit on a shorter line (by default, {DEFAULT_SHORTEST_SECONDS:g} s)",
    )
    add_jobs(parser)
    add_json(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    games = chosen_games(arguments)
    default_seconds = DEFAULT_SHORTEST_SECONDS if arguments.shortest else DEFAULT_SECONDS
    seconds = arguments.seconds or (float("inf") if arguments.effort else default_seconds)
    work = partial(solve_within, Limits(seconds, arguments.effort, arguments.shortest))
    verdicts: Counter[Verdict] = Counter()
    spent = 0.0
    with batch(work, games, games.total, arguments.jobs) as reports:
        for report in reports:
            verdicts[report.verdict] += 1
            spent += report.seconds
            if arguments.json:
                moves = [str(move) for move in report.moves]
                print_json(report.game, verdict=report.verdict, moves=moves, seconds=round(report.seconds, 4))
            else:
                print(_as_text(report), flush=True)
    if games.total > 1 and not arguments.json:
        tally = ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in Verdict if verdicts[verdict])
        print(f"\n{counted(games.total, 'game')} in {spent:.2f} s: {tally}")
    return 0


@contextmanager
def collector_paused() -> Iterator[None]:
    """The searches make no reference cycles, so the garbage collector would only slow them."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@collector_paused()
def solve_within(limits: Limits, game: Game) -> Report:
    started = time.process_time()
    deadline = started + limits.seconds
    verdict, moves = _search(game.position, limits.effort, deadline)
    if limits.shortest and verdict is Verdict.WON:
        moves = _shortest(game.position, moves, limits.effort, deadline)
    return Report(game, verdict, moves, time.process_time() - started)


def _search(position: Position, effort: int | None, deadline: float) -> Result:
    search = solve(position, effort)
    try:
        while time.process_time() < deadline:
            next(search)
    except StopIteration as finished:
        result: Result = finished.value
        return result
    return Result(Verdict.UNKNOWN)


def _shortest(position: Position, line: Line, effort: int | None, deadline: float) -> Line:
    for shorter in shorten(position, line, effort):
        line = shorter
        if time.process_time() >= deadline:
            break
    return line


def _as_text(report: Report) -> str:
    outcome = {
        Verdict.WON: f"won in {counted(len(report.moves), 'move')}" if report.moves else "already won",
        Verdict.LOST: "cannot be won; every legal move was tried",
        Verdict.UNKNOWN: "no win found; a higher --seconds or --effort may find one",
    }[report.verdict]
    return f"{report.game.title}: {outcome} ({report.seconds:.2f} s)\n{line_as_text(report.moves)}".rstrip()
