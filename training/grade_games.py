"""This command writes the difficulty grades, by ranking games on how weakened copies of the hint score."""

import argparse
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solver.bank import BANK_SIZE
from solver.cli.arguments import Parser, option, parse_count
from solver.cli.runner import run_command
from solver.fair.engine.network import VALUE_SCALE
from solver.grades import Grade
from spider import deal, parse_suits
from spider.cards import SUIT_COUNTS
from training.simulation import PlayerConfig, Simulator, shipped_weights
from training.workspace import DATA, write_atomically

PLAYERS = 8
NOISE = VALUE_SCALE // 20  # enough to change close choices
BUDGET = {1: 15, 2: 40, 4: 80}  # small enough that the players lose some games, and win some
FALLBACK_BUDGET = 1000

# A win scores WIN_POINTS minus its moves. A loss scores for each card that it turned, which comes to less.
WIN_POINTS, TURNED_CARD_POINTS = 1000, 10

HEADER = f"# Written by training/grade_games.py: game, grade, wins in {PLAYERS} plays, points.\n"


class Score(NamedTuple):
    """A game's score is its wins and points, summed over all the players."""

    wins: int
    points: int


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m training.grade_games", description=__doc__)
    parser.add_argument("--suits", type=option(parse_suits), help="only this suit count")
    parser.add_argument("--games", type=option(parse_count), default=BANK_SIZE, help="grade games 1 to this")
    parser.add_argument("--output", type=Path, default=DATA, help="the folder for the grades")
    return run_command(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    for suits in [arguments.suits] if arguments.suits else SUIT_COUNTS:
        scores = {number: measure(suits, number) for number in range(1, arguments.games + 1)}
        path = arguments.output / f"grades-{suits}.txt"
        write_atomically(path, grades_text(scores).encode())
        print(f"{path.name}: {sum(found.wins for found in scores.values()):,} plays won", flush=True)
    return 0


def measure(suits: int, number: int) -> Score:
    """Have every player play the game, and return the total score."""
    start = deal(suits, number)
    games = [player.play(start) for player in _players(suits)]
    points = (
        WIN_POINTS - len(records) if won else TURNED_CARD_POINTS * (start.face_down - face_down)
        for won, face_down, records in games
    )
    return Score(sum(game.won for game in games), sum(points))


@cache
def _players(suits: int) -> list[Simulator]:
    config = PlayerConfig(BUDGET[suits], FALLBACK_BUDGET, follows_plans=True, noise=NOISE)
    return [Simulator(shipped_weights(), config._replace(noise_seed=seed)) for seed in range(PLAYERS)]


def grades_text(scores: dict[int, Score]) -> str:
    """Return the text of a grades file. A third of the games get each grade, and most points is easiest."""
    ranked = sorted(scores, key=lambda number: (-scores[number].points, number))
    grades = {number: list(Grade)[len(Grade) * place // len(ranked)] for place, number in enumerate(ranked)}
    lines = (
        f"{number} {grades[number]} {wins} {points}\n" for number, (wins, points) in sorted(scores.items())
    )
    return HEADER + "".join(lines)


if __name__ == "__main__":
    sys.exit(main())
