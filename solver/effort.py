"""Effort is counted in positions examined, so that it means the same on every machine.

Each part of the solver is a `Work`: a generator that yields how many more positions it has examined, often,
and returns its answer. Whoever drives it owns the clock.
"""

from collections.abc import Callable, Generator, Mapping
from typing import TypeAlias, TypeVar

S = TypeVar("S")
T = TypeVar("T")
U = TypeVar("U")
Work: TypeAlias = Generator[int, None, T]

SLICE = 64  # positions between reports: under a millisecond
TURN = 200  # positions that one work examines before another has its turn
PAUSE = 0  # yielded during a chore that examines nothing, to force a report


def metered(work: Work[T], effort: int | None) -> Generator[int, None, T | None]:
    """Yields the running total after each slice and at the end. Returns None if the effort runs out first."""
    examined = reported = 0
    answer: T | None = None
    try:
        while effort is None or examined <= effort:
            step = next(work)
            examined += step
            if step == PAUSE or examined - reported >= SLICE:
                reported = examined
                yield examined
    except StopIteration as finished:
        answer = finished.value
    finally:
        work.close()
    if examined > reported:
        yield examined
    return answer


def first_answer(shares: Mapping[Work[T | None], int]) -> Work[T | None]:
    """Runs works in turn, each with its share of the effort, until one has an answer or all have none."""
    spent = dict.fromkeys(shares, TURN)  # paid in advance, so that a small share waits for its first turn
    while spent:
        work = min(spent, key=lambda work: spent[work] // shares[work])
        turn_ends = spent[work] + TURN
        try:
            while spent[work] < turn_ends:
                examined = next(work)
                spent[work] += examined
                yield examined
        except StopIteration as finished:
            answer: T | None = finished.value
            if answer is not None:
                return answer
            del spent[work]
    return None


def run_out(work: Generator[object, None, T]) -> T:
    """The answer of a generator, for callers that can wait for it."""
    try:
        while True:
            next(work)
    except StopIteration as finished:
        answer: T = finished.value
        return answer


def map_yields(work: Generator[S, None, T], translate: Callable[[S], U]) -> Generator[U, None, T]:
    """The same work, reporting its progress in other terms."""
    try:
        while True:
            yield translate(next(work))
    except StopIteration as finished:
        answer: T = finished.value
        return answer
    finally:
        work.close()
