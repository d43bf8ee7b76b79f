"""Decides a position, seeing every card."""

from collections.abc import Generator
from random import Random

from solver.beam import attempt
from solver.exhaustive import exhaust
from solver.proof import proves
from solver.verdict import Result, Verdict
from solver.weights import QUICK, jittered, suits_in_play
from spider import Position

__all__ = ["Result", "Verdict", "solve"]


def solve(position: Position, effort: int | None = None) -> Generator[int, None, Result]:
    examined = reported = 0
    search = _decide(position)
    try:
        while effort is None or examined < effort:
            examined += next(search)
            if examined - reported >= 64:
                reported = examined
                yield examined
    except StopIteration as finished:
        result: Result = finished.value
        return result
    return Result(Verdict.UNKNOWN)


def _decide(position: Position) -> Generator[int, None, Result]:
    random = Random(0)
    weights = QUICK[suits_in_play(position)]
    exhaustive: Generator[int, None, Result] | None = exhaust(position)
    width = 8
    while True:
        line = yield from attempt(position, jittered(weights, 1.5 * (width > 8), random), width)
        if proves(position, line):
            return Result(Verdict.WON, line)
        budget = width * 200 // (1 + position.rows_left) ** 2
        try:
            while exhaustive and budget > 0:
                budget -= (examined := next(exhaustive))
                yield examined
        except StopIteration as finished:
            result: Result = finished.value
            if result.verdict is Verdict.LOST or proves(position, result.moves):
                return result
            exhaustive = None
        width = min(width * 3 // 2, 400)
