"""Regenerates the difficulty grades: `python -m training.grade_games`.

Hasty and whimsical copies of the hint each play every game, and the games are ranked by how they fare.
"""

import argparse
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solver.bank import BANK_SIZE
from solver.cli import run_politely
from solver.cli.arguments import Parser, option, parse_count
from solver.fair.network import ONE
from solver.fair.weights import weights_for
from solver.grades import Grade
from spider import deal, parse_suits
from spider.cards import SUIT_COUNTS
from training.simulation import Manner, Simulator
from training.workspace import write_whole

DATA = Path(__file__).parent.parent / "solver/data"

PLAYERS = 8
WHIM = ONE // 20  # enough to tip close choices
BUDGET = {1: 15, 2: 40, 4: 80}  # small enough that the players lose some games, and win some
RESCUE_BUDGET = 1000

# A win scores this less its moves. That is more than a loss, which scores for each card that it turned.
WIN_POINTS, TURNED_CARD_POINTS = 1000, 10

HEADING = f"# Written by training/grade_games.py: game, grade, wins in {PLAYERS} plays, points.\n"


class Evidence(NamedTuple):
    wins: int
    points: int


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m training.grade_games", description=__doc__)
    parser.add_argument("--suits", type=option(parse_suits), help="only this suit count")
    parser.add_argument("--games", type=option(parse_count), default=BANK_SIZE, help="grade games 1 to this")
    parser.add_argument("--output", type=Path, default=DATA, help="the folder for the grades")
    return run_politely(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    for suits in [arguments.suits] if arguments.suits else SUIT_COUNTS:
        evidence = {number: measure(suits, number) for number in range(1, arguments.games + 1)}
        path = arguments.output / f"grades-{suits}.txt"
        write_whole(path, grades_text(evidence).encode())
        print(f"{path.name}: {sum(found.wins for found in evidence.values()):,} plays won", flush=True)
    return 0


def measure(suits: int, number: int) -> Evidence:
    start = deal(suits, number)
    games = [player.play(start) for player in _players(suits)]
    points = (
        WIN_POINTS - len(turns) if won else TURNED_CARD_POINTS * (start.face_down - face_down)
        for won, face_down, turns in games
    )
    return Evidence(sum(game.won for game in games), sum(points))


@cache
def _players(suits: int) -> list[Simulator]:
    weights, manner = (
        {count: weights_for(count) for count in SUIT_COUNTS},
        Manner(BUDGET[suits], RESCUE_BUDGET),
    )
    return [
        Simulator(weights, manner._replace(is_hasty=True, whim=WHIM, whim_seed=seed))
        for seed in range(PLAYERS)
    ]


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
