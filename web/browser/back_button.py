"""This module writes the tab's history, so that Back closes what is open before it leaves the game."""

import js

from web.browser.dom import Event, callback, js_value, listen
from web.core.modes import Analysing, Editing, Practising
from web.ui.actions import Command, Dispatch

_LEAVE_MODE = {
    Editing.name: Command.LEAVE_EDITOR,
    Analysing.name: Command.BACK_TO_GAME,
    Practising.name: Command.BACK_TO_GAME,
}


class BackButton:
    """The history has one entry for the table, and one more for each layer that is open above it.

    A layer is the dialog, or a mode such as the editor. An entry's *depth* is its number of layers. Each
    layer gets its entry as it opens, because browsers skip an entry that is added in answer to Back.
    """

    def __init__(self, dispatch: Dispatch) -> None:
        self._dispatch = dispatch
        self._mode, self._has_dialog = "", False
        self._address = self._attempt = ""
        self._depth = _current_depth()  # A reload keeps the entries, but not the layers.
        self._is_going_back = False
        self._update_later = callback(self._update)
        listen(js.window, "popstate", self._on_entry_changed)

    def set_address(self, address: str, attempt: str) -> None:
        self._address, self._attempt = address, attempt
        if not self._is_going_back:
            self._write_entry()
        self._schedule_update()

    def set_mode(self, name: str) -> None:
        self._mode = name
        self._schedule_update()

    def set_dialog(self, *, is_open: bool) -> None:
        self._has_dialog = is_open
        self._schedule_update()

    def _layers(self) -> list[Command]:
        """Return the command that closes each open layer, from the lowest up."""
        layers = _LEAVE_MODE.get(self._mode), Command.CLOSE if self._has_dialog else None
        return [command for command in layers if command]

    def _schedule_update(self) -> None:
        """Update once the present action is over, so that a layer that replaces another takes its entry."""
        js.queueMicrotask(self._update_later)

    def _update(self) -> None:
        """Add entries, or go back over them, until there is one for each layer."""
        if self._is_going_back or not self._address:  # Until a game is open, Back leaves the page.
            return
        wanted = len(self._layers())
        if wanted < self._depth:
            js.history.go(wanted - self._depth)
            self._depth, self._is_going_back = wanted, True
        while self._depth < wanted:
            self._depth += 1
            js.history.pushState(self._state(), "")

    def _on_entry_changed(self, _: Event) -> None:
        """Close the layers that the player has gone back over. Forward reopens nothing, and is undone."""
        expected, self._depth, self._is_going_back = self._depth, _current_depth(), False
        if self._address:
            self._write_entry()  # Another game may have opened since this entry was left.
        for command in reversed(self._layers()[self._depth : expected]):
            self._dispatch(command)
        self._schedule_update()

    def _write_entry(self) -> None:
        js.history.replaceState(self._state(), "", self._address)

    def _state(self) -> object:
        """Return the state for an entry, including the link's language that language.js stores there."""
        ours = js_value({"attempt": self._attempt, "depth": self._depth})
        return js.Object.assign(js_value({}), js.history.state, ours)


def _current_depth() -> int:
    """Return the current entry's depth. A restored tab may have lost the entries below it."""
    return min(int(getattr(js.history.state, "depth", 0)), int(js.history.length) - 1)
