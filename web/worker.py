"""The worker's entry point: runs the job queue, and breathes between slices so that it hears cancels."""

import asyncio
import gc
import json
import time
from typing import Any

from polyscript import xworker

from web.model.jobs import Queue

PROGRESS_SECONDS = 0.1  # Progress is also the heartbeat that the page watches for.

queue = Queue()
has_work = asyncio.Event()


def receive(event: Any) -> None:
    request = json.loads(event.data)
    if "kind" in request:
        queue.add(request["job"], request["kind"], request["priority"], request["arguments"])
        has_work.set()
    else:
        queue.cancel(request["job"])
        xworker.postMessage(json.dumps({"job": request["job"], "cancelled": True}))


async def work() -> None:
    last_report = 0.0
    while await has_work.wait():
        gc.disable()  # Searches make no cycles, and a full collection would delay a cancel.
        while queue:
            report = queue.run_slice()
            if "progress" not in report or time.monotonic() - last_report > PROGRESS_SECONDS:
                xworker.postMessage(json.dumps(report))
                last_report = time.monotonic()
            await asyncio.sleep(0)
        gc.enable()
        has_work.clear()


xworker.onmessage = receive
task = asyncio.ensure_future(work())  # noqa: RUF006 - a global, so it is never collected
