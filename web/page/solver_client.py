"""The page's side of the worker. A worker that dies or hangs is replaced, and its jobs are asked again."""

import asyncio
import json
from collections.abc import Callable
from enum import IntEnum
from itertools import count
from typing import Any, NamedTuple

from pyscript import create_named_worker

from web.page.dom import Element, Errand, Event, app_file, callback, document

# Counted in ticks of the page's own timer, so that a sleeping tab never blames the worker.
SILENT_SECONDS = 4
STARTING_SECONDS = 40
MOST_RESTARTS = 3  # in a row, with no answer between them


class Priority(IntEnum):
    BACKGROUND = 0
    WAITED_FOR = 1
    INSTANT = 2


class SolverDown(Exception):
    """The worker could not be kept running, or the job failed in it."""


class _Pending(NamedTuple):
    request: str
    answer: "asyncio.Future[dict[str, Any]]"
    on_progress: Callable[[float], None] | None


class SolverClient:
    def __init__(self) -> None:
        self._numbers = count(1)
        self._pending: dict[int, _Pending] = {}
        self._name = ""
        self._worker: Element = None  # once it is ready
        self._starting, self._watchdog = Errand(), Errand()
        self._silence = self._restarts = 0
        self._on_message = callback(self._receive)

    async def ask(
        self,
        kind: str,
        priority: Priority,
        on_progress: Callable[[float], None] | None = None,
        **arguments: object,
    ) -> dict[str, Any]:
        """Runs one of `web.model.jobs.KINDS`. Cancelling the caller cancels the job."""
        number = next(self._numbers)
        request = json.dumps({"job": number, "kind": kind, "priority": priority, "arguments": arguments})
        pending = _Pending(request, asyncio.get_running_loop().create_future(), on_progress)
        self._pending[number] = pending
        if self._worker:
            self._worker.postMessage(request)
        elif not self._name:
            self._start()
        if not self._watchdog.running:
            self._watchdog.start(self._watch())
        try:
            return await pending.answer
        finally:
            del self._pending[number]
            if pending.answer.cancelled() and self._worker:
                self._worker.postMessage(json.dumps({"job": number}))

    def _script(self) -> Element:
        return document.querySelector(f'script[name="{self._name}"]')

    def _start(self) -> None:
        # PyScript resolves each name only once.
        self._name, self._silence = f"solver-{next(self._numbers)}", 0
        self._starting.start(self._connect())

    async def _connect(self) -> None:
        try:
            await create_named_worker(app_file("worker.py"), self._name)
        except Exception:  # Whatever stopped it, the watchdog's next tick tries again.
            self._silence = STARTING_SECONDS
            return
        self._worker, self._silence = self._script().xworker, 0
        self._worker.addEventListener("message", self._on_message)
        for pending in self._pending.values():
            self._worker.postMessage(pending.request)

    def _receive(self, event: Event) -> None:
        if not isinstance(event.data, str):
            return
        self._silence = 0
        report = json.loads(event.data)
        pending = self._pending.get(report["job"])
        if not pending or pending.answer.done():
            return
        if "answer" in report:
            self._restarts = 0
            pending.answer.set_result(report["answer"])
        elif "error" in report:
            pending.answer.set_exception(SolverDown(report["error"]))
        elif pending.on_progress:
            pending.on_progress(report["progress"])

    async def _watch(self) -> None:
        while self._pending:
            await asyncio.sleep(1)
            self._silence += 1
            if self._pending and self._silence > (SILENT_SECONDS if self._worker else STARTING_SECONDS):
                self._replace()
        self._silence = 0

    def _replace(self) -> None:
        self._starting.cancel()
        if script := self._script():
            if worker := getattr(script, "xworker", None):
                worker.terminate()
            script.remove()
        self._worker, self._name = None, ""
        self._restarts += 1
        if self._restarts <= MOST_RESTARTS:
            self._start()
            return
        self._restarts = 0
        for pending in self._pending.values():
            if not pending.answer.done():
                pending.answer.set_exception(SolverDown("the worker keeps stopping"))
