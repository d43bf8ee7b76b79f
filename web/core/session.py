"""A session is the state of one tab, and the only path by which the table changes.

An action goes to the feature that handles it, which asks the session for a move. The session then writes the
save, shows the board and emits an event, in that order.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, NoReturn, TypeVar

from spider import Move, Unreadable
from spider.game.game import Game
from spider.game.tree import Node
from web.core.dialogs import Dialogs
from web.core.events import (
    Event,
    GameOpened,
    Jumped,
    Listener,
    MoveMade,
    MoveRefused,
    PositionChanged,
    Signal,
)
from web.core.messages import Messages
from web.core.modes import ALWAYS, BESIDE_PANE, OPEN_PANE, WITH_GAME, Loading, Mode, Playing
from web.core.ports import Ports
from web.core.stopwatch import Stopwatch
from web.formats.errors import DataProblem
from web.i18n import catalogue, problems
from web.i18n.catalogue import _
from web.storage.player_data import PlayerData
from web.table.scene import Scene
from web.ui.actions import Action, Command, DataAction, Dismiss, NameCards
from web.ui.state import Tone
from web.worker.client import SolverClient, SolverDown

A = TypeVar("A", bound=DataAction)
Modes = tuple[type[Mode], ...]


class _Handler(NamedTuple):
    run: Callable[[Any], object]
    modes: Modes
    interrupts: bool


def raise_unhandled(action: Action) -> NoReturn:
    raise LookupError(f"no feature handles {action!r}")


class Session:
    """A session holds the mode and the scene, and the services that all features share."""

    def __init__(self, ports: Ports) -> None:
        self.view, self.clock, self.host = ports.view, ports.clock, ports.host
        self.locale = ports.locale
        catalogue.use(self.locale.language)
        self.messages = Messages(ports.view, lambda move: self.show(self._scene._replace(suggestion=move)))
        self.dialogs = Dialogs(ports.view, self._pause_or_resume)
        self.solver = SolverClient(ports.worker, lambda: self.messages.retract("solver"))
        self.stopwatch = Stopwatch(ports.clock)
        self.data = PlayerData(ports.storage, ports.clock.now, self._on_saving, self._on_unreadable)
        self.games, self.device = self.data.games, self.data.device
        self.data.on_low_room = lambda: self.view.after_frame(lambda: self.emit(Signal.STORAGE_LOW))
        self.settings = self.data.settings.load()
        self.listeners: tuple[Listener, ...] = ()
        self.on_unhandled: Callable[[Action], bool] = raise_unhandled
        self._mode: Mode = Loading()
        self._scene = Scene(self.settings)
        self._handlers: dict[object, list[_Handler]] = {}  # the latest first
        self._pauses: set[str] = set()
        self.show(self._scene)
        self.on_command(Command.YES, lambda: self.dialogs.close(answer=True), ALWAYS, interrupts=False)
        self.on_command(Command.CLOSE, self._dismiss_dialog, ALWAYS, interrupts=False)
        self.on_command(Command.BACK_TO_GAME, lambda: self.enter(Playing(self.game)), BESIDE_PANE)
        self.on_action(Dismiss, lambda action: self.messages.retract(action.topic), ALWAYS, interrupts=False)

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def scene(self) -> Scene:
        return self._scene

    @property
    def game(self) -> Game:
        """Return the player's own game, whatever is on the table."""
        assert self._mode.game, "no game is on the table yet"
        return self._mode.game

    @property
    def shown(self) -> Game:
        """Return the game on the table, which beside a pane is not the player's own."""
        assert self._mode.shown, "no game is on the table yet"
        return self._mode.shown

    @property
    def is_playing(self) -> bool:
        return isinstance(self._mode, Playing)

    def add_listeners(self, *listeners: Listener) -> None:
        """Add listeners, which get each event after those that were added before them."""
        self.listeners += listeners

    # Actions come in.

    def on_command(
        self,
        command: Command,
        run: Callable[[], object],
        modes: Modes = WITH_GAME,
        *,
        interrupts: bool = True,
    ) -> None:
        """Register the handler of a command, as `on_action` does for an action with arguments."""
        self._handlers.setdefault(command, []).insert(0, _Handler(lambda _: run(), modes, interrupts))

    def on_action(
        self, kind: type[A], run: Callable[[A], object], modes: Modes = WITH_GAME, *, interrupts: bool = True
    ) -> None:
        """Register the handler of a kind of action, for the given modes.

        Unless `interrupts` is false, whatever is moving by itself stops before the handler runs. An action
        may have different handlers in different modes.
        """
        self._handlers.setdefault(kind, []).insert(0, _Handler(run, modes, interrupts))

    def dispatch(self, action: Action) -> bool:
        """Run the action's handler, and return whether the present mode allowed it."""
        kind = action if isinstance(action, Command) else type(action)
        if not (handlers := self._handlers.get(kind)):
            return self.on_unhandled(action)
        handler = next((each for each in handlers if isinstance(self._mode, each.modes)), handlers[0])
        if handler.interrupts and self._mode.game:
            self.emit(Signal.INTERRUPTED)
            self.follow_other_tabs()
        if not isinstance(self._mode, handler.modes):
            if self._mode.refusal:
                self.messages.say(_(self._mode.refusal))
            return False
        handler.run(action)
        return True

    # Features change the table.

    def open(self, game: Game, *, dealt: bool = False) -> None:
        """Make a game the player's own. The previous one stays under way."""
        left = self._mode.game
        self.update_save()
        self._mode = Playing(game)
        self.host.set_tab_value(OPEN_PANE, None)
        self._scene = self._new_scene(dealt)
        self._position_changed(GameOpened(dealt), save=True)
        if left and left.attempt.key != game.attempt.key:
            self.data.discard_if_unplayed(left.attempt.key)

    def replace(self, game: Game, *superseded: str) -> None:
        """Put a copy in the place of the player's game, and remove the saves that it supersedes.

        The caller then shows it.
        """
        self._mode = Playing(game)
        self.data.save(game)
        for attempt in superseded:
            self.games.remove_replaced(attempt, replacement=game.attempt.key)
        self._set_stopwatch()
        self.emit(Signal.GAME_REPLACED)

    def enter(self, mode: Mode) -> None:
        """Change the mode. The player's own game stays the same."""
        before, self._mode = self.shown, mode
        self.host.set_tab_value(OPEN_PANE, None)  # A pane sets it again whenever it is drawn.
        if (before.start, before.attempt.open) != (self.shown.start, self.shown.attempt.open):
            self._scene = self._new_scene(dealt=False)
        self._position_changed(Jumped(before.node, self.shown.node), save=False)

    def play(self, move: Move) -> None:
        """Play the move in the game on the table, which beside a pane is not the player's own."""
        if refusal := self._mode.move_refusal(move):
            self.show(self._scene._replace(held=None, dragged=None, targets=()))
            self.messages.say(refusal, Tone.REFUSAL)
            self.emit(MoveRefused(move))
            return
        self.stopwatch.lap()
        if self.is_playing and self.game.attempt.is_lost:  # It stays as it was recorded.
            self.replace(self.game.continuation())
        game = self.shown
        if game.start.shows_unknown(game.position, move):
            self.dispatch(NameCards(move))
            return
        game.play(move, self.data.ending_time(game.start.suits) if game.position.play(move).is_won else 0)
        self._position_changed(MoveMade(game.node), save=self.is_playing)

    def go_to(self, node: Node) -> None:
        """Go to another node of the game on the table."""
        before = self.shown.node
        self.stopwatch.lap()
        self.shown.tree.go_to(node)
        self._position_changed(Jumped(before, node), save=self.is_playing)

    def step_forward(self, move: Move) -> None:
        """Show the position after the move, as Redo would, without counting it as a move of the player's."""
        self.go_to(self.shown.tree.child(self.shown.node, move))

    def show(self, scene: Scene) -> None:
        """Draw the scene. Features call this to change highlights, and not to change the position."""
        old, self._scene = self._scene, scene
        self.view.show_board(scene)
        if scene.position is old.position and (scene.held, scene.dragged) != (old.held, old.dragged):
            self.emit(Signal.HELD_CHANGED)

    def game_changed(self) -> None:
        """Save the game and tell the features, after a change to anything but its position."""
        self.update_save()
        self.emit(Signal.GAME_CHANGED)

    def mark_helped(self) -> None:
        """Mark the player's game as played with help, unless it is lost or its position is won."""
        attempt = self.game.attempt
        if not (attempt.helped or attempt.is_lost or self.game.position.is_won):
            self.game.mark_helped()
            self.game_changed()

    def change_settings(self, **changes: object) -> None:
        self.data.settings.change(changes)
        self._apply_settings()

    def pause(self, reason: str, paused: bool) -> None:
        """Add or remove a reason to stop the clock, which runs only while there is none."""
        self._pauses = self._pauses | {reason} if paused else self._pauses - {reason}
        self._pause_or_resume()

    def emit(self, event: Event) -> None:
        for listener in self.listeners:
            listener.on_event(event)

    def _position_changed(self, event: PositionChanged, *, save: bool) -> None:
        """Do everything that follows a change of position, in order."""
        if save:  # First, so that no fault in drawing can lose the move.
            self.data.save(self.game)
        self._set_stopwatch()
        self.messages.leave_position()
        self.show(self._scene.cleared(self.shown.position))
        self.emit(event)

    def _new_scene(self, dealt: bool) -> Scene:
        game = self.shown
        return Scene(self.settings, self._scene.table_id + 1, dealt, game.start.deck, game.attempt.open)

    # The page, and other tabs, report.

    def set_hidden(self, hidden: bool) -> None:
        self.pause("hidden", hidden)
        if hidden:
            self.emit(Signal.PAGE_HIDDEN)
        else:
            self.storage_changed()  # A frozen tab hears nothing.
            self.emit(Signal.PAGE_SHOWN)

    def storage_changed(self) -> None:
        self._apply_settings()
        self.follow_other_tabs()

    def fail(self, error: BaseException) -> None:
        """Tell the player about an error that nothing else has handled."""
        if isinstance(error, SolverDown):
            self.messages.warn("solver", problems.solver_down())
        else:
            self.messages.warn("error", problems.unexpected(error))

    def follow_other_tabs(self) -> None:
        """Merge in what another tab has done to the player's game, and go to where that tab is."""
        game = self._mode.game
        if game and self.is_playing and (replacement := self._find_replacement(game)):
            self._mode = Playing(replacement)
            self._scene = self._new_scene(dealt=False)
            self._position_changed(GameOpened(dealt=False), save=False)
            return
        if not game or not (node := self.games.merge_stored(game)):
            return
        before = game.node
        game.tree.go_to(node)
        if self.is_playing and node is not before:
            self._position_changed(Jumped(before, node), save=False)
        else:
            self._set_stopwatch()
            self.emit(Signal.GAME_CHANGED)
        self.games.restore_lost_lines(game)

    def _find_replacement(self, game: Game) -> Game | None:
        """Return the game to play on in, if another tab has erased this one or named a card in it."""
        if self.data.was_erased(game):
            return game.continuation()
        return self.games.find_replacement(game)

    def update_save(self) -> None:
        """Save the clock, par and the help mark, without making this the game that was last played."""
        if self._mode.game:
            self.follow_other_tabs()
            self.stopwatch.lap()
            self.data.save(self.game, only_update=True)

    def _apply_settings(self) -> None:
        if (settings := self.data.settings.load()) != self.settings:
            self.settings = settings
            self.show(self._scene._replace(settings=settings))
            self.emit(Signal.SETTINGS_CHANGED)

    def _pause_or_resume(self) -> None:
        if self._set_stopwatch():
            self.update_save()
            self.emit(Signal.CLOCK_TOGGLED)

    def _set_stopwatch(self) -> bool:
        """Start or stop the stopwatch as the situation requires, and return whether that changed it."""
        runs = self._mode.is_timed and not (
            self._pauses or self.dialogs.showing or self.game.position.is_won or self.game.attempt.is_lost
        )
        if (game := self.game if runs else None) is self.stopwatch.timing:
            return False
        self.stopwatch.time(game)
        return True

    def _dismiss_dialog(self) -> None:
        self.dialogs.close()
        self.emit(Signal.DIALOG_DISMISSED)

    def _on_saving(self, saving: bool) -> None:
        if saving:
            self.messages.retract("storage")
        else:
            self.messages.warn("storage", problems.not_saving())

    def _on_unreadable(self, error: Unreadable) -> None:
        self.messages.warn(
            "newer" if error.code is DataProblem.TOO_NEW else "damaged", problems.stored(error)
        )
