"""This module runs searches in small steps, limits their effort, and shares it between them.

Effort is the number of positions that a search may examine, so it means the same on every machine. A `Search`
is a generator that often yields how many more positions it has examined, and returns its answer. Its caller
decides how long it runs.
"""

from collections.abc import Callable, Generator, Mapping
from typing import TypeAlias, TypeVar

S = TypeVar("S")
T = TypeVar("T")
U = TypeVar("U")
Search: TypeAlias = Generator[int, None, T]

REPORT_INTERVAL = 64  # positions between reports of progress, which take under a millisecond
POSITIONS_PER_TURN = 200  # positions that one search examines before another takes over
CHECKPOINT = 0  # yielded during slow housekeeping, so that the caller regains control


def limit_effort(search: Search[T], effort: int | None) -> Generator[int, None, T | None]:
    """Run a search, yielding the total of positions examined at intervals and at the end.

    Return its answer, or None if the effort runs out first.
    """
    examined = reported = 0
    answer: T | None = None
    try:
        while effort is None or examined <= effort:
            step = next(search)
            examined += step
            if step == CHECKPOINT or examined - reported >= REPORT_INTERVAL:
                reported = examined
                yield examined
    except StopIteration as finished:
        answer = finished.value
    finally:
        search.close()
    if examined > reported:
        yield examined
    return answer


def interleave(shares: Mapping[Search[T | None], int]) -> Search[T | None]:
    """Run searches in turns, in proportion to their shares, and return the first answer that is not None."""
    # Charging a turn in advance makes the searches with small shares start later.
    spent = dict.fromkeys(shares, POSITIONS_PER_TURN)
    while spent:
        search = min(spent, key=lambda search: spent[search] // shares[search])
        turn_ends = spent[search] + POSITIONS_PER_TURN
        try:
            while spent[search] < turn_ends:
                examined = next(search)
                spent[search] += examined
                yield examined
        except StopIteration as finished:
            answer: T | None = finished.value
            if answer is not None:
                return answer
            del spent[search]
    return None


def run_out(search: Generator[object, None, T]) -> T:
    """Run a generator to its end, and return its result."""
    try:
        while True:
            next(search)
    except StopIteration as finished:
        answer: T = finished.value
        return answer


def map_yields(search: Generator[S, None, T], translate: Callable[[S], U]) -> Generator[U, None, T]:
    """Run a generator, passing each value that it yields through `translate`, and return its result."""
    try:
        while True:
            yield translate(next(search))
    except StopIteration as finished:
        answer: T = finished.value
        return answer
    finally:
        search.close()
