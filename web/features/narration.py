"""Says and sounds what has just happened on the table."""

from spider import DEAL, Position
from web.features.app import App, Change
from web.page.dom import Timer
from web.words import table as words


def install(app: App) -> None:
    def narrate(change: Change, before: Position) -> None:
        game = app.shown
        history, after = game.history, game.position
        if change in (Change.DEALT, Change.RESUMED):
            app.status.announce(words.game_opened(game))
            if change is Change.DEALT:
                app.sound.play("deal")
        elif history.can_undo and history.positions[history.cursor - 1] is before:
            move = history.moves[history.cursor - 1]
            won, lifted = after.is_won and not app.replay, after.runs_finished > before.runs_finished
            app.status.announce(words.move_made(before, move, after, won=won))
            app.sound.play("win" if won else "run" if lifted else "deal" if move == DEAL else "move")
        elif after != before:
            app.status.announce(words.went_to(history))
            app.sound.play("pick")

    timer = Timer()
    app.on_change.append(lambda *news: timer.after_frame(lambda: narrate(*news)))
