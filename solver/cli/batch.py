"""This module runs a function over many games on several cores, with a progress bar."""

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

# This many tasks are queued for each process, so that one hard game does not leave the others idle.
BACKLOG = 256


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the garbage collector, which would only slow the searches, as they make no cycles."""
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
    """Provide an iterator of `work(task)` for each task, in order.

    The progress bar is hidden while the caller handles an answer. With several jobs, `work` must be
    picklable, such as a module's function or a `partial` of one.
    """
    with _answers(work, tasks, min(jobs, total)) as answers, Progress(total) as bar:
        yield bar.follow(answers)


@contextmanager
def _answers(work: Callable[[Task], Answer], tasks: Iterable[Task], jobs: int) -> Iterator[Iterator[Answer]]:
    """Provide the answers from this process or from a pool, and stop the pool's workers afterwards."""
    if jobs <= 1:
        yield map(work, tasks)
        return
    # These are slow to import, and seldom needed.
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import active_children

    other_children = set(active_children())
    with ProcessPoolExecutor(jobs, initializer=_initialize_worker) as pool:
        try:
            yield _in_order((pool.submit(work, task) for task in tasks), jobs * BACKLOG)
        except BrokenExecutor:
            raise ChildProcessError("a worker process was killed, perhaps for lack of memory") from None
        finally:
            for worker in set(active_children()) - other_children:
                worker.terminate()  # the pool would wait for the whole backlog


def _initialize_worker() -> None:
    """Make a worker leave Ctrl+C to its parent, and exit when the parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _in_order(started: Iterable["Future[Answer]"], backlog: int) -> Iterator[Answer]:
    """Yield the results in order with a bounded backlog.

    The pool's own `map` would submit every task first.
    """
    pending: deque[Future[Answer]] = deque()
    for future in started:
        pending.append(future)
        if len(pending) >= backlog:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()
