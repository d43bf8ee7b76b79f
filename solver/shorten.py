"""Shortens a winning line, for as long as its caller allows."""

from collections.abc import Generator, Sequence
from random import Random

from solver.beam import attempt
from solver.proof import proves
from solver.weights import SHORT, jittered, suits_in_play
from spider import Move, Position


def shorten(
    position: Position, line: Sequence[Move], effort: int | None = None
) -> Generator[tuple[Move, ...], None, None]:
    best = tuple(line)
    random = Random(0)
    width, examined = 16, 0
    yield best
    while best and (effort is None or examined < effort):
        search = attempt(position, jittered(SHORT[suits_in_play(position)], 1, random), width)
        try:
            while True:
                examined += next(search)
                yield best
        except StopIteration as finished:
            if len(finished.value) < len(best) and proves(position, finished.value):
                best = finished.value
        width = min(width * 2, 400)
    yield best
