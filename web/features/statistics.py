"""The statistics screen."""

from web.features.app import App
from web.model.library import PAST
from web.screens import results


def install(app: App) -> None:
    def show(value: str) -> None:
        suits = int(value or app.game.suits)
        entries = [entry for entry in app.library.entries() if entry.suits == suits]
        replayable = {key.removeprefix(PAST) for key in app.store.keys(PAST)}
        app.dialog.show(results.statistics(suits, entries, replayable))

    app.action("statistics", show)
