"""Work in the background. An unexpected error goes to the event loop's handler, and stops nothing else."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any


def report(error: BaseException) -> None:
    asyncio.get_event_loop().call_exception_handler({"message": "unexpected error", "exception": error})


class Errand:
    """At most one background task. Starting another cancels it, so a stale answer never arrives."""

    def __init__(self) -> None:
        self._task: asyncio.Task[object] | None = None

    @property
    def running(self) -> bool:
        return self._task is not None and not self._task.done()

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        self.cancel()
        self._task = asyncio.ensure_future(work)
        self._task.add_done_callback(self._finished)

    async def wait(self) -> None:
        """Until the task is over, however it ends."""
        if self._task:
            await asyncio.wait([self._task])

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    @staticmethod
    def _finished(task: "asyncio.Task[object]") -> None:
        if not task.cancelled() and (error := task.exception()):
            report(error)


class Timer:
    """At most one call that is waiting for its time."""

    def __init__(self) -> None:
        self._handle: asyncio.Handle | None = None

    def after(self, seconds: float, function: Callable[[], object]) -> None:
        def fire() -> None:
            self._handle = None
            function()

        self.cancel()
        self._handle = asyncio.get_event_loop().call_later(seconds, fire)

    @property
    def is_set(self) -> bool:
        return self._handle is not None

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()
            self._handle = None
