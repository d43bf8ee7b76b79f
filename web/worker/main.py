"""The worker starts here. It runs the job queue in slices, and reads its messages between them."""

import asyncio
import gc
import time
from collections.abc import Generator
from typing import Any

import js
from polyscript import xworker
from pyodide.ffi import create_proxy

from web.formats import typed_json
from web.worker.jobs import Queue
from web.worker.protocol import Working

PROGRESS_SECONDS = 0.1


class Runner:
    """The runner connects the queue to the worker's messages and timers."""

    def __init__(self, queue: Queue) -> None:
        self._queue = queue
        self._is_running = False
        self._last_report = 0.0
        self._on_timer = create_proxy(self._run_slice)

    def receive(self, event: Any) -> None:
        if reply := self._queue.receive(event.data):
            xworker.postMessage(typed_json.dumps(reply))
        if self._queue and not self._is_running:
            self._is_running = True
            gc.disable()  # Searches make no cycles, and a full collection would delay a cancel.
            self._run_slice()

    def _run_slice(self) -> None:
        if not self._queue:
            self._is_running = False
            gc.enable()
            return
        # A timer waits 4 ms at least, as asyncio does in Safari. Set now, its wait passes during the slice.
        js.setTimeout(self._on_timer, 0)
        report = self._queue.run_slice()
        if not isinstance(report, Working) or time.monotonic() - self._last_report > PROGRESS_SECONDS:
            xworker.postMessage(typed_json.dumps(report))
            self._last_report = time.monotonic()


async def fetch(name: str) -> bytes:
    response = await js.fetchThroughPage(name)  # interpreter.js says why.
    if not response.ok:
        raise OSError(f"{name}: {response.status}")
    data: bytes = (await response.arrayBuffer()).to_bytes()
    return data


def download(name: str) -> Generator[float, None, bytes]:
    """Fetch one of the app's files, yielding while it waits so that other jobs can run."""
    fetching = asyncio.ensure_future(fetch(name))
    try:
        while not fetching.done():
            yield 0
        return fetching.result()
    finally:
        fetching.cancel()


xworker.onmessage = Runner(Queue(download)).receive
gc.freeze()
gc.enable()
