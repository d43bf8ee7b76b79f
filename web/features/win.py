"""The celebration and the win screen."""

from spider import Position
from spider.records import summarize
from web.features.app import App, Change
from web.page import motion
from web.page.dom import Timer
from web.page.status import Notice
from web.screens import results
from web.screens.markup import button
from web.words import screens as words

LAST_RUN_SECONDS = 1.0  # for it to reach its space


def install(app: App) -> None:
    celebration = Timer()

    def changed(change: Change, _: Position) -> None:
        celebration.cancel()
        if app.replay or not app.game.position.is_won:
            app.status.retract("won")
            return
        offers = [button(words.RESULT, "result"), button(words.NEW_GAME, "new", class_="primary")]
        app.status.post("won", Notice(words.YOU_WON, offers, "advice"))
        if change is Change.PLAYED:
            show_result("")
            if motion.wanted():
                celebration.after(LAST_RUN_SECONDS, app.board.celebrate)

    def show_result(_: str) -> None:
        game = app.game
        summary = summarize(entry for entry in app.library.entries() if entry.suits == game.suits)
        app.dialog.show(
            results.win(game, app.library.entry_of(game.attempt), summary, show_score=app.settings.show_score)
        )

    def stop_celebrating() -> None:
        if app.board.position.is_won:
            celebration.cancel()
            app.board.settle()

    app.action("result", show_result)
    app.on_change.append(changed)
    app.on_interrupt.append(stop_celebrating)
