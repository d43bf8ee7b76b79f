"""Runs one function over many games: in order, on several cores, with a progress bar."""

import gc
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from solver.cli.progress import Progress

if TYPE_CHECKING:
    from concurrent.futures import Future

Task = TypeVar("Task")
Answer = TypeVar("Answer")

# Tasks handed out ahead for each process: enough that one hard game does not idle the others.
BACKLOG = 256


@contextmanager
def collector_paused() -> Iterator[None]:
    """The searches make no reference cycles, so the garbage collector would only slow them."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def batch(
    work: Callable[[Task], Answer], tasks: Iterable[Task], total: int, jobs: int = 1
) -> Iterator[Iterator[Answer]]:
    """Gives `work(task)` for each task, in order. The bar steps aside while the caller prints an answer.

    With several jobs, `work` must pickle: a module's function, or a `partial` of one.
    """
    with _answers(work, tasks, min(jobs, total)) as answers, Progress(total) as bar:
        yield bar.follow(answers)


@contextmanager
def _answers(work: Callable[[Task], Answer], tasks: Iterable[Task], jobs: int) -> Iterator[Iterator[Answer]]:
    if jobs <= 1:
        yield map(work, tasks)
        return
    # These are slow to import, and seldom needed.
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import active_children

    bystanders = set(active_children())
    with ProcessPoolExecutor(jobs, initializer=_become_a_worker) as pool:
        try:
            yield _in_order((pool.submit(work, task) for task in tasks), jobs * BACKLOG)
        except BrokenExecutor:
            raise ChildProcessError("a worker process was killed, perhaps for lack of memory") from None
        finally:
            for worker in set(active_children()) - bystanders:
                worker.terminate()  # the pool would wait for the whole backlog


def _become_a_worker() -> None:
    """Ctrl+C reaches every process, and is left to the parent. A worker ends when the parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _in_order(started: Iterable["Future[Answer]"], backlog: int) -> Iterator[Answer]:
    """Unlike the pool's own `map`, this does not swallow a range of two billion games before it answers."""
    pending: deque[Future[Answer]] = deque()
    for future in started:
        pending.append(future)
        if len(pending) >= backlog:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()
