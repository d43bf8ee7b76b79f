"""This module draws a progress bar on standard error, if that is a terminal and the run is not instant."""

import shutil
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import Self, TypeVar

T = TypeVar("T")

REDRAW_SECONDS = 0.25
BAR_WIDTH = 24


class Progress:
    """A progress bar is redrawn by its own thread, so that its clock also runs during one long game."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._done = 0
        self._started = time.monotonic()
        self._drawn = 0
        self._terminal = threading.RLock()
        self._finished = threading.Event()
        self._printing = False

    def __enter__(self) -> Self:
        if sys.stderr.isatty():
            threading.Thread(target=self._redraw_loop, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        self._draw("")

    def count(self, tasks: Iterable[T]) -> Iterator[T]:
        """Yield the tasks, counting each as done when the caller asks for the next."""
        for task in tasks:
            yield task
            self._done += 1

    def follow(self, answers: Iterable[T]) -> Iterator[T]:
        """Yield and count the answers, hiding the bar while the caller handles each one."""
        for answer in answers:
            self._done += 1
            self._printing = True
            self._draw("")
            yield answer
            self._printing = False

    def _redraw_loop(self) -> None:
        while not self._finished.wait(REDRAW_SECONDS):
            with self._terminal:
                if not self._printing and not self._finished.is_set():
                    self._draw(describe(self._done, self._total, time.monotonic() - self._started))

    def _draw(self, text: str) -> None:
        with self._terminal:
            if text or self._drawn:
                text = text[: shutil.get_terminal_size().columns - 1]
                print(f"\r{text:{self._drawn}}\r", end="", file=sys.stderr, flush=True)
                self._drawn = len(text)


def describe(done: int, total: int, seconds: float) -> str:
    """Return the text of the bar, with an estimate of the time left."""
    elapsed = timedelta(seconds=int(seconds))
    if total == 1:
        return f"working, {elapsed}"
    left = f", about {timedelta(seconds=int(seconds * (total - done) / done))} left" if done else ""
    return f"[{'#' * (BAR_WIDTH * done // total):.<{BAR_WIDTH}}] {done:,} of {total:,}, {elapsed}{left}"
