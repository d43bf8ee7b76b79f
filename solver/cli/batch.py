"""Runs one function over many games: in order, on several cores, with a progress bar."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from solver.cli.progress import Progress

if TYPE_CHECKING:
    from multiprocessing.pool import AsyncResult

Task = TypeVar("Task")
Answer = TypeVar("Answer")

# Tasks handed out ahead for each process: enough that one hard game does not idle the others.
BACKLOG = 256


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
    from multiprocessing import Pool  # slow to import, and seldom needed

    # Ctrl+C reaches every process. The workers ignore it, and leaving the pool ends them.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield _in_order((pool.apply_async(work, (task,)) for task in tasks), jobs * BACKLOG)


def _in_order(started: Iterable["AsyncResult[Answer]"], backlog: int) -> Iterator[Answer]:
    """Unlike `Pool.imap`, this does not swallow a range of two billion games before it answers."""
    pending: deque[AsyncResult[Answer]] = deque()
    for result in started:
        pending.append(result)
        if len(pending) >= backlog:
            yield pending.popleft().get()
    while pending:
        yield pending.popleft().get()
