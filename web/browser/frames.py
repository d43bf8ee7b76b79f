"""This module delays work until the next frame has been painted, so that it cannot hold that frame up."""

from collections.abc import Callable

import js

from web.browser.dom import callback
from web.tasks import report

_WAIT_MS = 30

_waiting: dict[Callable[[], object], None] = {}


def after_frame(work: Callable[[], object]) -> None:
    """Run the work after the next frame, in the order asked for, and once however often it is asked for."""
    if not _waiting:
        _set_timeout(_run_waiting, _WAIT_MS)
    _waiting[work] = None


def _run() -> None:
    due = list(_waiting)
    _waiting.clear()
    for work in due:
        try:
            work()
        except Exception as error:  # The rest must still run, or the board would stay half drawn.
            report(error)


_set_timeout, _run_waiting = js.setTimeout, callback(_run)
