"""The page starts here. This module gives a session the browser's ports and opens the first game."""

import asyncio
import gc
import traceback
from collections.abc import Callable
from typing import Any

import js

from web.browser.dom import Event, by_id, document, listen
from web.browser.host import BrowserClock, BrowserHost
from web.browser.input import controls
from web.browser.input.double_taps import DoubleTapGuard
from web.browser.input.keyboard import Keyboard
from web.browser.input.pointer import Pointer
from web.browser.locale import BrowserLocale
from web.browser.storage import LocalStorage
from web.browser.view import PageView
from web.browser.worker import PyScriptWorker
from web.core.ports import Ports
from web.core.session import Session
from web.features.offline.browser import Offline
from web.features.startup.browser import EarlyInput, opening
from web.features.startup.router import Address
from web.storage.key_value_store import PREFIX
from web.storage.player_data import PREVIEW
from web.tasks import TaskSlot
from web.ui.actions import Dispatch
from web.ui.state import AnalysisState, EditorState, ExerciseState
from web.wiring import wire

WARM_UP_SECONDS = 1.5  # after the first deal has landed


def start() -> None:
    view: PageView = PageView(
        lambda action: session.dispatch(action), _editor_pane, _analysis_pane, _exercise_pane
    )
    ports = Ports(view, LocalStorage(), BrowserClock(), PyScriptWorker(), BrowserHost(), BrowserLocale())
    session: Session = Session(ports)
    _report_errors(session)
    _follow_page(session)
    controls.install(session)
    pointer = Pointer(session, view.board, DoubleTapGuard())
    inputs = pointer, Keyboard(session, view.board, pointer), EarlyInput(session), Offline(session)
    wire(session, *inputs).open_address(_address())
    TaskSlot().call_later(WARM_UP_SECONDS, lambda: by_id("warm-up").classList.add("begun"))
    document.body.dataset.python = "running"  # From here on, boot.js leaves failures to us.


def _editor_pane(dispatch: Dispatch) -> Callable[[EditorState | None], None]:
    from web.features.editor.browser import EditorPane

    return EditorPane(dispatch).show


def _analysis_pane(dispatch: Dispatch) -> Callable[[AnalysisState | None], None]:
    from web.features.analysis.browser import AnalysisPane

    return AnalysisPane(dispatch).show


def _exercise_pane(_dispatch: Dispatch) -> Callable[[ExerciseState | None], None]:
    from web.features.practice.browser import ExercisePane

    return ExercisePane().show


def _address() -> Address:
    visits = js.performance.getEntriesByType("navigation")
    reloaded = any(visit.type in ("reload", "back_forward") for visit in visits)
    attempt = str(getattr(js.history.state, "attempt", ""))
    return Address(js.location.search, js.location.hash.removeprefix("#"), reloaded, attempt, opening())


def _report_errors(session: Session) -> None:
    def show(_loop: object, context: dict[str, Any]) -> None:
        if error := context.get("exception"):
            js.console.error("".join(traceback.format_exception(error)))
            session.fail(error)

    asyncio.get_event_loop().set_exception_handler(show)


def _follow_page(session: Session) -> None:
    """Tell the session when the page is hidden or shown, and when another tab writes to storage."""

    def stored_elsewhere(event: Event) -> None:
        if event.key and event.key.startswith(PREFIX) and event.key != PREFIX + PREVIEW:
            session.storage_changed()

    def shown_or_hidden(event: Event) -> None:
        session.set_hidden(bool(document.hidden) or event.type == "pagehide")

    listen(js.window, "storage", stored_elsewhere)
    listen(js.window, "pagehide pageshow visibilitychange", shown_or_hidden)
    session.pause("hidden", bool(document.hidden))


start()
gc.freeze()
gc.enable()  # The standard library's pack switches it off, for a quicker start.
