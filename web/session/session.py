"""The table, and the one path by which it changes. It has no browser in it, only ports.

action → a feature asks for a move → the save is written → the board is shown → the features hear of it
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from spider import Move, Unreadable
from spider.game.game import Game
from spider.game.tree import Node
from web.model.actions import Action, Command, Dismiss, NameCards
from web.model.flaws import DataProblem
from web.model.scene import Scene
from web.session.dialogs import Dialogs
from web.session.events import Event, Jumped, Listener, Moved, MoveMade, Opened, Signal
from web.session.messages import Messages
from web.session.modes import ALWAYS, AT_TABLE, Loading, Mode, Playing
from web.session.ports import Ports
from web.session.solver_client import SolverClient, SolverDown
from web.session.stopwatch import Stopwatch
from web.storage.library import Library
from web.words import catalogue, problems

A = TypeVar("A", bound=Action)
Modes = tuple[type[Mode], ...]


class _Route(NamedTuple):
    run: Callable[[Any], object]
    modes: Modes
    interrupts: bool


class Session:
    def __init__(self, ports: Ports) -> None:
        self.view, self.clock, self.host = ports.view, ports.clock, ports.host
        self.locale = ports.locale
        catalogue.use(self.locale.language)
        self.messages = Messages(ports.view)
        self.dialogs = Dialogs(ports.view, self._pause_or_resume)
        self.solver = SolverClient(ports.worker, lambda: self.messages.retract("solver"))
        self.stopwatch = Stopwatch(ports.clock)
        self.library = Library(ports.storage, ports.clock.now, self._on_saving, self._on_unreadable)
        self.settings = self.library.choices.settings()
        self.listeners: Sequence[Listener] = ()  # in the order in which they hear
        self.find_feature: Callable[[Action], bool] = lambda _: False  # for an action that has no route yet
        self._mode: Mode = Loading()
        self._scene = Scene(self.settings)
        self._routes: dict[object, list[_Route]] = {}  # the latest first
        self._pauses: set[str] = set()
        self.show(self._scene)
        self.on(Command.YES, lambda: self.dialogs.close(answer=True), ALWAYS, interrupts=False)
        self.on(Command.CLOSE, self._dismiss_dialog, ALWAYS, interrupts=False)
        self.on_each(Dismiss, lambda action: self.messages.retract(action.topic), ALWAYS, interrupts=False)

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def scene(self) -> Scene:
        return self._scene

    @property
    def game(self) -> Game:
        """The player's own."""
        assert self._mode.game, "no game is on the table yet"
        return self._mode.game

    @property
    def shown(self) -> Game:
        assert self._mode.shown, "no game is on the table yet"
        return self._mode.shown

    @property
    def is_playing(self) -> bool:
        return isinstance(self._mode, Playing)

    # Actions come in.

    def on(
        self, command: Command, run: Callable[[], object], modes: Modes = AT_TABLE, *, interrupts: bool = True
    ) -> None:
        self._routes.setdefault(command, []).insert(0, _Route(lambda _: run(), modes, interrupts))

    def on_each(
        self, kind: type[A], run: Callable[[A], object], modes: Modes = AT_TABLE, *, interrupts: bool = True
    ) -> None:
        self._routes.setdefault(kind, []).insert(0, _Route(run, modes, interrupts))

    def act(self, action: Action) -> bool:
        """Whether the mode allowed it."""
        kind = action if isinstance(action, Command) else type(action)
        if not (routes := self._routes.get(kind)):
            return self.find_feature(action)
        route = next((each for each in routes if isinstance(self._mode, each.modes)), routes[0])
        if route.interrupts and self._mode.game:
            self.tell(Signal.INTERRUPTED)
            self.catch_up()
        if not isinstance(self._mode, route.modes):
            if self._mode.excuse:
                self.messages.say(self._mode.excuse)
            return False
        route.run(action)
        return True

    # Features change the table.

    def open(self, game: Game, *, dealt: bool = False) -> None:
        """Makes a game the player's own. The one before stays under way."""
        left = self._mode.game
        self.save_quietly()
        self._mode = Playing(game)
        self._scene = self._laid_out(dealt)
        self._moved(Opened(dealt), save=True)
        if left and left.attempt.key != game.attempt.key:
            self.library.discard_if_unplayed(left.attempt.key)

    def revise(self, game: Game) -> None:
        """Puts a game with a card named in the place of the player's own. The caller then shows it."""
        left, self._mode = self.game, Playing(game)
        self.library.keep(game)
        self.library.shelf.retire(left.attempt.key, heir=game.attempt.key)
        self._set_stopwatch()
        self.tell(Signal.REVISED)

    def enter(self, mode: Mode) -> None:
        """Changes what the table is for, with the same game as the player's own."""
        before, self._mode = self.shown, mode
        if before.start != self.shown.start:
            self._scene = self._laid_out(dealt=False)
        self._moved(Jumped(before.node, self.shown.node), save=False)

    def play(self, move: Move) -> None:
        """In whichever game shows."""
        self.stopwatch.lap()
        game = self.shown
        if game.start.shows_unknown(game.position, move):
            self.act(NameCards(move))
            return
        game.play(move, self.library.ending_time(game.start.suits) if game.position.play(move).is_won else 0)
        self._moved(MoveMade(game.node), save=self.is_playing)

    def go_to(self, node: Node) -> None:
        """In whichever game shows."""
        before = self.shown.node
        self.stopwatch.lap()
        self.shown.tree.go_to(node)
        self._moved(Jumped(before, node), save=self.is_playing)

    def show(self, scene: Scene) -> None:
        """For marks, and the like. The position follows the game."""
        self._scene = scene
        self.view.show_board(scene)

    def note(self) -> None:
        """Something about the game is new, other than its position."""
        self.save_quietly()
        self.tell(Signal.NOTED)

    def configure(self, **changes: object) -> None:
        self.library.choices.choose(changes)
        self._apply_settings()

    def pause(self, reason: str, paused: bool) -> None:
        """The clock runs while there is no reason for it to stop."""
        self._pauses = self._pauses | {reason} if paused else self._pauses - {reason}
        self._pause_or_resume()

    def tell(self, event: Event) -> None:
        for listener in self.listeners:
            listener.hear(event)

    def _moved(self, event: Moved, *, save: bool) -> None:
        """All that follows a change of position, in order."""
        if save:  # First, so that no fault in drawing can lose the move.
            self.library.keep(self.game)
        self._set_stopwatch()
        self.messages.say("")
        self.show(self._scene.cleared(self.shown.position))
        self.tell(event)

    def _laid_out(self, dealt: bool) -> Scene:
        return Scene(self.settings, self._scene.table + 1, dealt, self.shown.start.deck)

    # The page, and other tabs, report.

    def set_hidden(self, hidden: bool) -> None:
        self.pause("hidden", hidden)
        if not hidden:
            self.storage_changed()  # A frozen tab hears nothing.
            self.tell(Signal.RETURNED)

    def storage_changed(self) -> None:
        self._apply_settings()
        self.catch_up()

    def fail(self, error: BaseException) -> None:
        if isinstance(error, SolverDown):
            self.messages.warn("solver", problems.solver_down())
        else:
            self.messages.warn("error", problems.unexpected(error))

    def catch_up(self) -> None:
        """Follows another tab that has played this same game."""
        game = self._mode.game
        if game and self.is_playing and (heir := self.library.shelf.heir_of(game)):
            self._mode = Playing(heir)
            self._scene = self._laid_out(dealt=False)
            self._moved(Opened(dealt=False), save=False)
            return
        if not game or not (node := self.library.shelf.catch_up(game)):
            return
        before = game.node
        game.tree.go_to(node)
        if self.is_playing and node is not before:
            self._moved(Jumped(before, node), save=False)
        else:
            self.tell(Signal.NOTED)
        self.library.shelf.restore_lost_lines(game)

    def save_quietly(self) -> None:
        """Saves the clock, par or the help mark. That does not make this the game last played."""
        if self._mode.game:
            self.catch_up()
            self.stopwatch.lap()
            self.library.keep(self.game, quietly=True)

    def _apply_settings(self) -> None:
        if (settings := self.library.choices.settings()) != self.settings:
            self.settings = settings
            self.show(self._scene._replace(settings=settings))
            self.tell(Signal.CONFIGURED)

    def _pause_or_resume(self) -> None:
        if self._set_stopwatch():
            self.save_quietly()
            self.tell(Signal.CLOCKED)

    def _set_stopwatch(self) -> bool:
        """Whether that started or stopped it."""
        runs = self.is_playing and not (self._pauses or self.dialogs.showing or self.game.position.is_won)
        if (game := self.game if runs else None) is self.stopwatch.timing:
            return False
        self.stopwatch.time(game)
        return True

    def _dismiss_dialog(self) -> None:
        self.dialogs.close()
        self.tell(Signal.DISMISSED)

    def _on_saving(self, saving: bool) -> None:
        if saving:
            self.messages.retract("storage")
        else:
            self.messages.warn("storage", problems.not_saving())

    def _on_unreadable(self, error: Unreadable) -> None:
        self.messages.warn(
            "newer" if error.code is DataProblem.TOO_NEW else "damaged", problems.stored(error)
        )
