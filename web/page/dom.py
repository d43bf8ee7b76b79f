"""Listeners, timers and background tasks. Each reports an unexpected error, and none stops the game."""

import asyncio
import json
import traceback
from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias

import js
from pyodide.ffi import create_proxy

# JavaScript objects. JavaScript's null is falsy but is not None, so test these for truth.
Element: TypeAlias = Any
Event: TypeAlias = Any

document = js.document
error_listeners: list[Callable[[BaseException], None]] = []

_parse_json, _set_timeout, _clear_timeout = js.JSON.parse, js.setTimeout, js.clearTimeout


def by_id(name: str) -> Element:
    return document.getElementById(name)


def plain(value: object) -> Any:
    """Lists and dicts as JavaScript arrays and objects."""
    return _parse_json(json.dumps(value))


def report(error: BaseException) -> None:
    js.console.error("".join(traceback.format_exception(error)))
    for listener in error_listeners:
        listener(error)


def callback(function: Callable[..., object]) -> Any:
    """A function for JavaScript to call. It is never freed, so make each one once."""

    def guarded(*arguments: object) -> None:
        try:
            function(*arguments)
        except Exception as error:
            report(error)

    return create_proxy(guarded)


def listen(target: Element, kinds: str, handler: Callable[[Event], object], **options: bool) -> None:
    proxy = callback(handler)
    for kind in kinds.split():
        target.addEventListener(kind, proxy, plain(options))


def set_attribute(element: Element, name: str, value: object) -> None:
    """None removes it."""
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, str(value).lower() if isinstance(value, bool) else str(value))


def app_file(name: str) -> str:
    """The address of a file that belongs to this version of the app."""
    return f"./{document.body.dataset.app}/{name}"


class Timer:
    """At most one call that is waiting for its time."""

    def __init__(self) -> None:
        self._handle = 0
        self._function: Callable[[], object] = lambda: None
        self._fire = callback(lambda: self._function())

    def after(self, seconds: float, function: Callable[[], object]) -> None:
        self.cancel()
        self._function, self._handle = function, _set_timeout(self._fire, seconds * 1000)

    def after_frame(self, function: Callable[[], object]) -> None:
        """For work that must not delay the picture."""
        self.after(0.03, function)

    def cancel(self) -> None:
        if self._handle:
            _clear_timeout(self._handle)
            self._handle = 0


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

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    @staticmethod
    def _finished(task: "asyncio.Task[object]") -> None:
        if not task.cancelled() and (error := task.exception()):
            report(error)
