"""The worker's jobs, and the queue that slices them. Requests and answers are JSON values."""

import time
from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any, NamedTuple

from solver.effort import relayed
from solver.fair import think, view_of
from solver.rewind import latest_winnable
from solver.search import solve
from solver.shorten import shorten
from spider import History, format_moves, parse_moves, parse_position

SLICE_SECONDS = 0.01

Answer = dict[str, Any]
Job = Generator[float, None, Answer]  # yields the share of its work that is done


def _solve(position: str, effort: int) -> Job:
    result = yield from relayed(solve(parse_position(position), effort), lambda seen: seen / effort)
    return {"verdict": result.verdict, "moves": format_moves(result.moves)}


def _hint(position: str) -> Job:
    hint = yield from relayed(think(view_of(parse_position(position))), lambda _: 0)
    return {"move": hint.move and str(hint.move), "reason": hint.reason.name}


def _shorten(position: str, moves: str, seconds: float) -> Job:
    best = parse_moves(moves)
    started = time.monotonic()
    with closing(shorten(parse_position(position), best)) as lines:
        for line in lines:
            best, share = line, (time.monotonic() - started) / seconds
            if share >= 1:
                break
            yield share
    return {"moves": format_moves(best)}


def _rewind(position: str, moves: str, effort: int) -> Job:
    history = History(parse_position(position), parse_moves(moves))
    index, line = yield from latest_winnable(history.positions, effort)
    return {"index": index, "moves": format_moves(line)}


KINDS: dict[str, Callable[..., Job]] = {
    "solve": _solve,
    "hint": _hint,
    "shorten": _shorten,
    "rewind": _rewind,
}


class _Entry(NamedTuple):
    priority: int
    job: Job


class Queue:
    """The most urgent job runs, and among equals the oldest."""

    def __init__(self) -> None:
        self._entries: dict[int, _Entry] = {}

    def __bool__(self) -> bool:
        return bool(self._entries)

    def add(self, number: int, kind: str, priority: int, arguments: dict[str, Any]) -> None:
        self._entries[number] = _Entry(priority, KINDS[kind](**arguments))

    def cancel(self, number: int) -> None:
        if entry := self._entries.pop(number, None):
            entry.job.close()

    def run_slice(self) -> dict[str, Any]:
        """Works for a moment, and reports `progress`, an `answer` or an `error`."""
        number = max(self._entries, key=lambda number: self._entries[number].priority)
        job, deadline = self._entries[number].job, time.monotonic() + SLICE_SECONDS
        report: dict[str, Any]
        try:
            while True:
                share = next(job)
                if time.monotonic() >= deadline:
                    return {"job": number, "progress": min(share, 1)}
        except StopIteration as stop:
            report = {"answer": stop.value}
        except Exception as error:  # One job's failure must not take the others with it.
            report = {"error": repr(error)}
        del self._entries[number]
        return {"job": number, **report}
