"""Puts the features together, and deals."""

import js

from web.features import (
    daily,
    history,
    housekeeping,
    narration,
    new_game,
    preferences,
    sharing,
    statistics,
    transfer,
    win,
)
from web.features.app import App, Needs
from web.features.clock import Clock
from web.features.coach import Coach
from web.features.dealer import Dealer
from web.features.endings import Endings
from web.features.figures import Figures
from web.features.hand import Hand
from web.features.hints import Hints
from web.features.keyboard import Keyboard
from web.features.offline import Offline
from web.features.pointer import Pointer
from web.features.tutorial import Tutorial
from web.features.watching import Watching
from web.page import dom
from web.page.solver_client import SolverDown
from web.words import problems

WARM_UP_SECONDS = 1.5  # after the first deal has landed


def start() -> None:
    app = App()
    _route_buttons(app)
    dom.error_listeners.append(lambda error: _show_error(app, error))

    hand = Hand(app)
    Keyboard(app, hand, Pointer(app, hand))
    Clock(app, Figures(app))
    Hints(app)
    Coach(app, Watching(app))
    Endings(app)
    Tutorial(app)
    Offline(app)
    for feature in (history, housekeeping, narration, preferences, sharing, statistics, transfer, win):
        feature.install(app)

    dealer = Dealer(app)
    new_game.install(app, dealer)
    daily.install(app, dealer)
    dealer.arrive(js.location.search)
    dom.Timer().after(WARM_UP_SECONDS, lambda: dom.by_id("warm-up").classList.add("begun"))
    dom.document.body.dataset.python = "running"  # From here on, boot.js leaves failures to us.


def _route_buttons(app: App) -> None:
    def clicked(event: dom.Event) -> None:
        if button := event.target.closest("[data-action]"):
            app.act(button.dataset.action, button.getAttribute("data-value") or "")

    dom.listen(dom.document, "click", clicked)
    app.action("answer", app.dialog.close, Needs.NOTHING)
    app.action("close", lambda _: app.dialog.close(), Needs.NOTHING)
    app.action("dismiss", app.status.retract, Needs.NOTHING)


def _show_error(app: App, error: BaseException) -> None:
    if isinstance(error, SolverDown):
        app.status.warn("error", problems.SOLVER_DOWN)
    else:
        app.status.warn("error", problems.UNEXPECTED.format(cause=f"{type(error).__name__}: {error}"[:120]))
