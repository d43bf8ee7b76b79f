"""The first-visit tutorial. It talks from the message line, so the real board stays in play."""

from enum import IntEnum

from spider import DEAL, Move, Position
from spider.tapping import sensible_targets
from web.features.app import App, Change
from web.page.status import Notice, Rank
from web.screens.markup import button
from web.words import guidebook as words

MOVES_TO_KNOW_BETTER = 15  # A player who gets this far past it has no need of it.
_TOPIC = "tutorial"


class Step(IntEnum):
    MOVE = 0
    RUNS = 1
    GAPS = 2
    STOCK = 3
    HELP = 4


class Tutorial:
    def __init__(self, app: App) -> None:
        self._app = app
        self._step = None if app.settings.tutorial_seen else Step.MOVE
        self._moves_ignored = 0
        app.action("tutorial", self._begin)
        app.action("tutorial-next", lambda _: self._advance())
        app.action("tutorial-end", lambda _: self._end())
        app.on_change.append(self._changed)

    def _begin(self, _: str) -> None:
        self._app.dialog.close()
        self._step, self._moves_ignored = Step.MOVE, 0
        self._app.status.say("")
        self._show()

    def _end(self) -> None:
        self._step = None
        self._app.status.retract(_TOPIC)
        self._app.marks.suggest(None)
        self._app.configure(tutorial_seen=True)

    def _advance(self) -> None:
        if self._step is None or self._step is Step.HELP:
            self._end()
        else:
            self._step, self._moves_ignored = Step(self._step + 1), 0
            self._app.status.say("")
            self._show()

    def _changed(self, change: Change, before: Position) -> None:
        if self._step is None:
            return
        played = change is Change.PLAYED
        self._moves_ignored += played
        dealt = self._app.game.position.rows_left < before.rows_left
        if played and (self._step is Step.MOVE or (self._step is Step.STOCK and dealt)):
            self._step = Step(self._step + 1)
        if self._moves_ignored > MOVES_TO_KNOW_BETTER:
            self._end()
        else:
            self._show()

    def _show(self) -> None:
        step = self._step
        if step is None:
            return
        suggestion = _any_move(self._app.shown.position) if step is Step.MOVE else None
        self._app.marks.suggest(DEAL if step is Step.STOCK else suggestion)
        offers = [button(words.DONE if step is Step.HELP else words.NEXT, "tutorial-next", class_="primary")]
        if step is not Step.HELP:
            offers.append(button(words.SKIP, "tutorial-end"))
        self._app.status.post(_TOPIC, Notice(words.TUTORIAL[step], offers, rank=Rank.ASIDE))


def _any_move(position: Position) -> Move | None:
    """For choice, one that a single tap would make."""
    choices = [(sensible_targets(position, i, column.run), i) for i, column in enumerate(position.columns)]
    for targets, source in sorted(choices, key=lambda choice: len(choice[0])):
        if targets:
            return Move(source, targets[0], position.columns[source].run)
    return None
