"""This module runs the `solve` command of one or more checkouts, and replays every line that it reports."""

import json
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from solver.proof import proves
from spider import Position, parse_move
from spider.verdict import Verdict
from tools.bench.process import measure

GAMES_AT_ONCE = 25  # The checkouts take turns, so that a busy spell on the machine slows both alike.


class Solved(NamedTuple):
    """This holds the verdict and the measurements for one position."""

    verdict: Verdict
    moves: int
    seconds: float
    megabytes: float  # the peak of the process that it was solved in


def solve_all(checkouts: Sequence[Path], positions: Sequence[Position], *options: str) -> list[list[Solved]]:
    """Return each checkout's results. Raise ValueError if one wins a position that another calls lost."""
    results: list[list[Solved]] = [[] for _ in checkouts]
    for start in range(0, len(positions), GAMES_AT_ONCE):
        for checkout, own in zip(checkouts, results, strict=True):
            own += _solve(checkout, positions[start : start + GAMES_AT_ONCE], options)
    for position, *solved in zip(positions, *results, strict=True):
        if {Verdict.WON, Verdict.LOST} <= {each.verdict for each in solved}:
            raise ValueError(f"this position was both won and called lost:\n{position}")
    return results


def _solve(checkout: Path, positions: Sequence[Position], options: Sequence[str]) -> list[Solved]:
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, str(index)) for index in range(len(positions))]
        for file, position in zip(files, positions, strict=True):
            file.write_text(str(position))
        command = [sys.executable, "-m", "solver", "solve", "--json", *options, *map(str, files)]
        measured = measure(command, folder=checkout)
    results = []
    for position, line in zip(positions, measured.output.splitlines(), strict=True):
        result = json.loads(line)
        verdict, moves = Verdict(result["verdict"]), [parse_move(move) for move in result["moves"]]
        if verdict is Verdict.WON and not proves(position, moves):
            raise ValueError(f"the line for this position does not win:\n{position}")
        results.append(Solved(verdict, len(moves), result["seconds"], measured.megabytes))
    return results
