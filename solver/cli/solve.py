"""This module implements the `solve` command, which searches for wins with every card known."""

import argparse
import time
from functools import partial
from typing import NamedTuple

from solver.arrangements import ArrangementCount, arrangements
from solver.cli.arguments import Commands, add_jobs, add_json, add_summary, option, parse_count, parse_seconds
from solver.cli.batch import batch, collector_paused
from solver.cli.games import NamedGame, add_games, chosen_games
from solver.cli.output import counted, line_as_text, print_json, print_totals
from solver.proof import proves
from solver.search import solve
from solver.shorten import Line, shorten
from spider import Position, Sketch
from spider.verdict import Result, Verdict

DEFAULT_SECONDS = 60.0
DEFAULT_SHORTEST_SECONDS = 5.0


class Limits(NamedTuple):
    """The limits say how long to search each game, and whether to go on and shorten a win."""

    seconds: float = DEFAULT_SECONDS
    effort: int | None = None
    shortest: bool = False


class Report(NamedTuple):
    """A report holds the result of solving one game."""

    game: NamedGame
    verdict: Verdict
    moves: Line
    seconds: float
    positions: int  # examined to reach the verdict
    arrangement_count: ArrangementCount | None = None  # if cards are unknown


def register(commands: Commands) -> None:
    """Add the `solve` command to the parser."""
    summary = "find a win, seeing every card"
    parser = commands.add_parser("solve", help=summary, description=summary)
    add_games(parser, unknown_cards=True)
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
    add_summary(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    """Solve each chosen game, and print the results and the totals."""
    games = chosen_games(arguments)
    default_seconds = DEFAULT_SHORTEST_SECONDS if arguments.shortest else DEFAULT_SECONDS
    seconds = arguments.seconds or (float("inf") if arguments.effort else default_seconds)
    work = partial(solve_within, Limits(seconds, arguments.effort, arguments.shortest))
    verdicts = {verdict.value: 0 for verdict in Verdict}
    spent, positions = 0.0, 0
    with batch(work, games, games.total, arguments.jobs) as reports:
        for report in reports:
            verdicts[report.verdict] += 1
            spent += report.seconds
            positions += report.positions
            if not arguments.summary:
                _print(report, arguments.json)
    print_totals(arguments, verdicts, spent, positions=positions)
    return 0


@collector_paused()
def solve_within(limits: Limits, game: NamedGame) -> Report:
    """Solve one game within the limits, trying several arrangements if it has unknown cards."""
    started = time.process_time()
    deadline = started + limits.seconds
    if game.sketch:
        count, moves, positions = _search_arrangements(game.sketch, limits.effort, deadline)
        return Report(game, count.verdict, moves, time.process_time() - started, positions, count)
    (verdict, moves), positions = _search(game.position, limits.effort, deadline)
    if limits.shortest and verdict is Verdict.WON:
        moves = _shortest(game.position, moves, limits.effort, deadline)
    return Report(game, verdict, moves, time.process_time() - started, positions)


def _search(position: Position, effort: int | None, deadline: float) -> tuple[Result, int]:
    """Search until the deadline, and return the result and the number of positions examined."""
    search, examined = solve(position, effort), 0
    try:
        while time.process_time() < deadline:
            examined = next(search)
    except StopIteration as finished:
        return finished.value, examined
    return Result(Verdict.UNKNOWN), examined


def _search_arrangements(
    sketch: Sketch, effort: int | None, deadline: float
) -> tuple[ArrangementCount, Line, int]:
    """Solve each arrangement. Return the count, any line that wins them all, and the positions examined."""
    positions = list(arrangements(sketch))
    count, lines, examined = ArrangementCount.of(sketch), [], 0
    for position in positions:
        now = time.process_time()
        result, more = _search(position, effort, now + (deadline - now) / count.left)
        count, examined = count.after(result.verdict), examined + more
        lines.append(result.moves)
    if count.verdict is not Verdict.WON:
        return count, (), examined
    return (
        count,
        next((line for line in lines if all(proves(each, line) for each in positions)), ()),
        examined,
    )


def _shortest(position: Position, line: Line, effort: int | None, deadline: float) -> Line:
    for shorter in shorten(position, line, effort):
        line = shorter
        if time.process_time() >= deadline:
            break
    return line


def _print(report: Report, as_json: bool) -> None:
    if as_json:
        moves, seconds = [str(move) for move in report.moves], round(report.seconds, 4)
        fields = {"verdict": report.verdict, "moves": moves, "seconds": seconds}
        if count := report.arrangement_count:
            fields |= {"arrangements": count.tried, "won": count.won, "lost": count.lost}
        if report.game.rules_note:
            fields["note"] = report.game.rules_note
        print_json(report.game, **fields, positions=report.positions)
    else:
        print(_as_text(report), flush=True)


def _as_text(report: Report) -> str:
    outcome = {
        Verdict.WON: f"won in {counted(len(report.moves), 'move')}" if report.moves else "already won",
        Verdict.LOST: "cannot be won, by any line of play",
        Verdict.UNKNOWN: "no win found; a higher --seconds or --effort may find one",
    }[report.verdict]
    caveat = ""
    if report.arrangement_count:
        outcome = _count_as_text(report.arrangement_count)
        caveat = "The solver sees every card of each arrangement, so this is not your chance of winning."
    heading = f"{report.game.title}: {outcome} ({report.seconds:.2f} s)"
    return "\n".join(filter(None, [heading, line_as_text(report.moves), caveat, report.game.rules_note]))


def _count_as_text(count: ArrangementCount) -> str:
    which = "possible" if count.is_every else "tried"
    rest = {"cannot be won": count.lost, "undecided": count.tried - count.won - count.lost}
    others = "".join(f", {number} {words}" for words, number in rest.items() if number)
    return f"won in {count.won} of {counted(count.tried, 'arrangement')} {which}{others}"
