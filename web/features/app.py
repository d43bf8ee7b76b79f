"""The game on the table, the services around it, and the one path by which it changes.

event → intent → the game applies a move → the board draws the difference → the save is written
"""

import time
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any

from spider import Move, Position, Unreadable
from spider.game import Game
from web.model.documents import TooNew
from web.model.library import Library
from web.model.saves import Save
from web.model.settings import Settings
from web.model.store import Store
from web.page.board import Board
from web.page.dialog import Dialog
from web.page.dom import document
from web.page.marks import Marks
from web.page.solver_client import SolverClient
from web.page.sound import Sound
from web.page.status import Status
from web.page.storage import LocalStorage
from web.words import problems
from web.words import table as words


class Change(Enum):
    DEALT = auto()  # a new game
    RESUMED = auto()  # another game, as it was left
    PLAYED = auto()
    SOUGHT = auto()  # undo, redo and the like


class Needs(Enum):
    """What an action needs before it can run."""

    NOTHING = auto()
    TABLE = auto()  # any game, even a replay
    OWN_GAME = auto()


class App:
    game: Game  # set once `ready`

    def __init__(self) -> None:
        self.status = Status()
        self.dialog = Dialog()
        self.store = Store(LocalStorage(), self._on_saving)
        self.library = Library(self.store, lambda: time.time_ns() // 10**6, self._on_unreadable)
        self.settings = self.library.settings(Settings())
        document.documentElement.className = self.settings.look
        self.board = Board()
        self.marks = Marks(self.board)
        self.solver = SolverClient()
        self.sound = Sound(lambda: self.settings)

        self.ready = False
        self.replay: Game | None = None  # shown in place of the game, which it leaves untouched
        self._saved: Save | None = None
        self._actions: dict[str, tuple[Callable[[str], object], Needs]] = {}

        self.on_change: list[Callable[[Change, Position], None]] = []  # with the position before
        self.on_settings: list[Callable[[], None]] = []
        self.on_interrupt: list[Callable[[], None]] = []
        self.before_draw: list[Callable[[], None]] = []
        self.before_save: list[Callable[[], None]] = []

    @property
    def shown(self) -> Game:
        return self.replay or self.game

    def action(self, name: str, handler: Callable[[str], object], needs: Needs = Needs.TABLE) -> None:
        """Names something that a button's `data-action` or a key can do. The handler gets `data-value`."""
        self._actions[name] = (handler, needs)

    def act(self, name: str, value: str = "") -> None:
        handler, needs = self._actions[name]
        if needs is Needs.NOTHING or self.take_control(needs):
            handler(value)

    def take_control(self, needs: Needs) -> bool:
        """The player steps in: whatever moves by itself stops. Whether there is what they need."""
        if not self.ready:
            return False
        for listener in self.on_interrupt:
            listener()
        self.catch_up()
        if needs is Needs.OWN_GAME and self.replay:
            self.status.say(words.ONLY_WATCHING)
            return False
        return True

    def open(self, game: Game, change: Change) -> None:
        if self.ready:
            self.save_quietly()
        self.game, self.replay, self.ready = game, None, True
        self._changed(change)
        self._saved = self.library.keep(game, changed=False)

    def watch(self, replay: Game | None) -> None:
        """Shows a replay, or with None the game again."""
        before, self.replay = self.shown, replay
        same_deal = (before.suits, before.number) == (self.shown.suits, self.shown.number)
        self._changed(Change.SOUGHT if same_deal else Change.RESUMED)

    def play(self, move: Move) -> None:
        self.game.play(move)
        self._changed(Change.PLAYED, save=True)

    def take_over(self, played: Sequence[Move]) -> None:
        """Ends the replay, and makes those moves from the deal the player's own."""
        self.replay = None
        self.game.history.seek(0)
        for move in played:
            self.game.play(move)
        self._changed(Change.PLAYED, save=True)

    def seek(self, cursor: int) -> None:
        self.shown.history.seek(cursor)
        self._changed(Change.SOUGHT, save=not self.replay)

    def _changed(self, change: Change, *, save: bool = False) -> None:
        if save:  # First, so that no fault in drawing can lose the move.
            self._prepare_save()
            self._saved = self.library.keep(self.game)
        for prepare in self.before_draw:
            prepare()
        before, shown = self.board.position, self.shown
        self.marks.clear()
        self.status.say("")
        if change in (Change.DEALT, Change.RESUMED):
            self.board.lay_out(shown.suits, shown.position, deal=change is Change.DEALT)
        else:
            self.board.draw(shown.position)
        self.show_state()
        for listener in self.on_change:
            listener(change, before)

    def show_state(self) -> None:
        won = self.ready and not self.replay and self.game.position.is_won
        document.body.dataset.state = "won" if won else "playing" if self.ready else "loading"

    def _prepare_save(self) -> None:
        for listener in self.before_save:
            listener()

    def save_quietly(self) -> None:
        """Saves the clock, the par or the help mark, unless another tab has moved on from this copy."""
        if self._saved and self.library.save_of(self.game.attempt) == self._saved:
            self._prepare_save()
            self._saved = Save.of(self.game, self._saved.changed, self._saved.opened)
            self.library.put(self._saved)

    def catch_up(self) -> None:
        """Follows another tab that has played this same game."""
        stored = self.library.save_of(self.game.attempt) if self.ready else None
        if stored and stored != self._saved and (game := self.library.restore(stored)):
            self._saved, self.game = stored, game
            self._changed(Change.SOUGHT)

    def configure(self, **changes: Any) -> None:
        # Starting from what is stored keeps another tab's choices.
        settings = self.library.settings(self.settings)._replace(**changes)
        self.library.keep_settings(settings)
        self.apply(settings)

    def apply(self, settings: Settings) -> None:
        self.settings = settings
        document.documentElement.className = settings.look
        self.board.refit()
        for listener in self.on_settings:
            listener()

    def _on_saving(self, saving: bool) -> None:
        if saving:
            self.status.retract("storage")
        else:
            self.status.warn("storage", problems.NOT_SAVING)

    def _on_unreadable(self, error: Unreadable) -> None:
        if isinstance(error, TooNew):
            self.status.warn("newer", problems.NEWER_SAVE)
        else:
            self.status.warn("damaged", problems.DAMAGED_SAVE.format(cause=error))
