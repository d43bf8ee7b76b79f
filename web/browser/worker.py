"""This module implements the `Worker` port: it starts the second Pyodide, and carries text to it and back."""

import asyncio
from collections.abc import Callable
from itertools import count

import js
from pyscript import create_named_worker

from web.browser.dom import Element, Event, app_file, callback, document, listen
from web.browser.host import download


class PyScriptWorker:
    """Each start makes a new PyScript worker under a new name."""

    def __init__(self) -> None:
        self._names = (f"solver-{number}" for number in count(1))  # PyScript resolves each name only once.
        self._name = ""
        self._worker: Element = None
        self._on_message: Callable[[str], None] = lambda _: None
        self._listener = callback(self._receive)
        self._starting: asyncio.Future[object] | None = None
        listen(js.window, "worker-failed", lambda _: self._starting and self._starting.cancel())

    async def start(self, on_message: Callable[[str], None]) -> None:
        self._name, self._on_message = next(self._names), on_message
        await download("worker.py")  # PyScript would wait for ever for a script that it cannot fetch.
        # PyScript's promise never rejects, so runtime.js reports a failure with an event.
        self._starting = asyncio.ensure_future(create_named_worker(app_file("worker.py"), self._name))
        await asyncio.wait([self._starting])
        if self._starting.cancelled():
            raise OSError("the worker could not start")
        self._starting.result()
        self._worker = self._script().xworker
        self._worker.addEventListener("message", self._listener)

    def post(self, message: str) -> None:
        self._worker.postMessage(message)

    def stop(self) -> None:
        if script := self._script():
            if worker := getattr(script, "xworker", None):
                worker.terminate()
            script.remove()

    def _script(self) -> Element:
        return document.querySelector(f'script[name="{self._name}"]')

    def _receive(self, event: Event) -> None:
        if isinstance(event.data, str):  # PyScript has messages of its own.
            self._on_message(event.data)
