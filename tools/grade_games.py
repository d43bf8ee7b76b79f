"""Regenerates the difficulty grades: `python -m tools.grade_games`.

Several differently mistuned fair players each play every game, and the games are ranked by how they fare.
Each measured game is added to a journal at once, so an interrupted run goes on where it stopped.
"""

import argparse
import re
import sys
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from solver.bank import BANK_SIZE
from solver.cli import run_politely
from solver.cli.arguments import Parser, add_jobs, option, parse_count
from solver.cli.batch import batch
from solver.fair.network import Network, network_for
from solver.grades import Grade
from spider import deal, parse_suits
from spider.cards import SUIT_COUNTS
from tools.self_play import self_play

ROOT = Path(__file__).parent.parent

PLAYERS = 8
MISTUNING = 20  # the most that a weight is shifted, in thousandths: enough to tip close choices
BUDGET = {1: 30, 2: 60, 4: 60}  # tables; few enough that the players lose some games, and win some

# A win scores this less its moves. That is more than a loss, which scores for each card that it turned.
WIN_POINTS, TURNED_CARD_POINTS = 1000, 10

HEADING = f"# Written by tools/grade_games.py: game, grade, wins in {PLAYERS} plays, points.\n"


class Evidence(NamedTuple):
    wins: int
    points: int


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m tools.grade_games", description=__doc__)
    parser.add_argument("--suits", type=option(parse_suits), help="only this suit count")
    parser.add_argument("--games", type=option(parse_count), default=BANK_SIZE, help="grade games 1 to this")
    parser.add_argument("--output", type=Path, default=ROOT / "solver/data", help="the folder for the grades")
    parser.add_argument(
        "--journals", type=Path, default=ROOT / "build/grades", help="the folder for unfinished work"
    )
    add_jobs(parser, default="all")
    return run_politely(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    arguments.journals.mkdir(parents=True, exist_ok=True)
    arguments.output.mkdir(parents=True, exist_ok=True)
    journals = []
    for suits in [arguments.suits] if arguments.suits else SUIT_COUNTS:
        journals.append(arguments.journals / f"suits-{suits}.txt")
        evidence = _gather(suits, arguments.games, journals[-1], arguments.jobs)
        path = arguments.output / f"grades-{suits}.txt"
        unfinished = path.with_suffix(".partial")
        unfinished.write_text(grades_text(evidence))
        unfinished.replace(path)
        print(f"{path.name}: {sum(found.wins for found in evidence.values()):,} plays won", flush=True)
    # A later run, perhaps of a changed player, should start afresh.
    for journal in journals:
        journal.unlink()
    return 0


def _gather(suits: int, games: int, journal: Path, jobs: int) -> dict[int, Evidence]:
    # The full stop shows that an entry was not cut short.
    entries = re.findall(r"^(\d+) (\d+) (\d+)\.$", journal.read_text() if journal.exists() else "", re.M)
    evidence = {int(number): Evidence(int(wins), int(points)) for number, wins, points in entries}
    numbers = range(1, games + 1)
    missing = [number for number in numbers if number not in evidence]
    with journal.open("a") as file, batch(partial(measure, suits), missing, len(missing), jobs) as measured:
        for number, found in zip(missing, measured, strict=True):
            evidence[number] = found
            print(f"\n{number} {found.wins} {found.points}.", end="", file=file, flush=True)
    return {number: evidence[number] for number in numbers}


def measure(suits: int, number: int) -> Evidence:
    start = deal(suits, number)
    wins = points = 0
    for player in range(PLAYERS):
        last, moves, _ = self_play(mistuned(suits, player), BUDGET[suits], start)
        wins += last.is_won
        points += (
            WIN_POINTS - moves if last.is_won else TURNED_CARD_POINTS * (start.face_down - last.face_down)
        )
    return Evidence(wins, points)


@cache
def mistuned(suits: int, player: int) -> Network:
    network, random = network_for(suits), Random(player)
    hidden = [  # A fact that the network has not learned stays without weight.
        [weight + round(random.uniform(-MISTUNING, MISTUNING)) * any(row) for weight in row]
        for row in network.hidden
    ]
    return Network(network.bias, network.output, hidden)


def grades_text(evidence: dict[int, Evidence]) -> str:
    """A third of the games get each grade, from the most points to the fewest."""
    ranked = sorted(evidence, key=lambda number: (-evidence[number].points, number))
    grades = {number: list(Grade)[len(Grade) * place // len(ranked)] for place, number in enumerate(ranked)}
    lines = (
        f"{number} {grades[number]} {wins} {points}\n" for number, (wins, points) in sorted(evidence.items())
    )
    return HEADING + "".join(lines)


if __name__ == "__main__":
    sys.exit(main())
