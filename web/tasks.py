"""This module runs work in the background, and is the only way in which the page cancels such work."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

T = TypeVar("T")


def report(error: BaseException) -> None:
    """Pass an unexpected error to the event loop's handler, which tells the player and stops nothing."""
    asyncio.get_event_loop().call_exception_handler({"message": "unexpected error", "exception": error})


class TaskSlot:
    """A slot holds at most one task or delayed call.

    Filling it cancels what it held before, so an answer that is no longer wanted never arrives.
    """

    def __init__(self) -> None:
        self._work: asyncio.Task[Any] | asyncio.Handle | None = None

    @property
    def running(self) -> bool:
        return not self._work.done() if isinstance(self._work, asyncio.Task) else self._work is not None

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        """Run the coroutine in the background, and report any error that it raises."""
        self._fill(work).add_done_callback(_report_failure)

    async def run(self, work: Coroutine[Any, Any, T]) -> T | None:
        """Run the coroutine and return its result, or None if the slot is cancelled first."""
        task = self._fill(work)
        try:
            await asyncio.wait([task])
            return None if task.cancelled() else task.result()
        finally:
            task.cancel()  # The caller itself may have been cancelled.

    def call_later(self, seconds: float, function: Callable[[], object]) -> None:
        def call() -> None:
            self._work = None
            function()

        self.cancel()
        self._work = asyncio.get_event_loop().call_later(seconds, call)

    async def wait(self) -> None:
        """Wait until the task is over, however it ends."""
        if isinstance(self._work, asyncio.Task):
            await asyncio.wait([self._work])

    def cancel(self) -> None:
        if self._work:
            self._work.cancel()
        self._work = None

    def _fill(self, work: Coroutine[Any, Any, T]) -> "asyncio.Task[T]":
        self.cancel()
        self._work = task = asyncio.ensure_future(work)
        return task


def _report_failure(task: "asyncio.Task[object]") -> None:
    if not task.cancelled() and (error := task.exception()):
        report(error)
