"""Shortcuts, and play without a pointer: a cursor that moves over the columns and their cards."""

from spider.position import COLUMNS
from web.features.app import App, Needs
from web.features.hand import Hand
from web.features.pointer import Pointer
from web.model.layout import Spot
from web.page.dom import Event, by_id, document, listen, set_attribute
from web.page.sprite import card_id

SHORTCUTS = {
    **{"d": "deal", " ": "deal", "z": "undo", "u": "undo", "y": "redo", "h": "hint", "r": "restart"},
    **{"n": "new", "c": "coach", "m": "mute", "?": "keys"},
}
_REPEATABLE = ("undo", "redo")
_DIGITS = {digit: index for index, digit in enumerate("1234567890")}
_SIDEWAYS = {"arrowleft": -1, "arrowright": 1}
_UPWARDS = {"arrowup": 1, "arrowdown": -1}


class Keyboard:
    def __init__(self, app: App, hand: Hand, pointer: Pointer) -> None:
        self._app, self._hand, self._pointer = app, hand, pointer
        self._cursor = Spot(0, 1)
        self._keyboard_has_focus = False
        for index, column in enumerate(app.board.columns):
            set_attribute(column, "role", "listbox")
            set_attribute(column, "tabindex", -1 if index else 0)
        listen(document, "keydown", self._key)
        listen(document, "pointerdown", self._pointer_used, capture=True)
        listen(by_id("columns"), "focusin", self._focused)
        app.on_change.append(lambda *_: self._point_at(self._cursor.column))

    def _pointer_used(self, _: Event) -> None:
        self._note_focus(by_keyboard=False)

    def _note_focus(self, *, by_keyboard: bool) -> None:
        """The cursor shows, and Space presses a button, only where the keyboard put the focus."""
        if by_keyboard != self._keyboard_has_focus:
            self._keyboard_has_focus = by_keyboard
            self._app.board.table.classList.toggle("by-keyboard", by_keyboard)

    def _key(self, event: Event) -> None:
        key = str(getattr(event, "key", "")).lower()  # Autofill sends key events that have no key.
        if key == "tab":
            self._note_focus(by_keyboard=True)
        if self._app.dialog.is_open or event.altKey or event.target.matches("input"):
            return
        if event.ctrlKey or event.metaKey:
            action = {"z": "redo" if event.shiftKey else "undo", "y": "redo"}.get(key)
        elif key == " " and self._keyboard_has_focus and event.target.matches("button"):
            return
        elif self._play_key(key, event):
            event.preventDefault()
            return
        else:
            action = SHORTCUTS.get(key)
        if action:
            event.preventDefault()
            if key == " " and event.target.matches("button"):
                event.target.blur()  # Some browsers would press it as the key comes up.
            if not event.repeat or action in _REPEATABLE:
                self._app.act(action)

    def _play_key(self, key: str, event: Event) -> bool:
        """Whether the key is one that plays on the board."""
        app = self._app
        if not app.ready:
            return False
        on_board = event.target.matches(".column")
        if key == "escape":
            self._pointer.cancel()
            app.act("put-down")
        elif key in _SIDEWAYS:
            self._focus((self._cursor.column + _SIDEWAYS[key] * on_board) % COLUMNS)
        elif key in ("home", "end"):
            self._focus(0 if key == "home" else COLUMNS - 1)
        elif key in _UPWARDS:
            self._focus(self._cursor.column)
            self._climb(_UPWARDS[key] * on_board)
        elif key == "s":
            self._hand.toggle_spread(self._cursor.column)
        elif key in _DIGITS or (key == "enter" and on_board):
            if not event.repeat and app.take_control(Needs.OWN_GAME):
                self._focus(_DIGITS.get(key, self._cursor.column))
                self._hand.do(self._hand.reader.choose(self._cursor, self._hand.held))
        else:
            return False
        return True

    def _focus(self, column: int) -> None:
        self._note_focus(by_keyboard=True)
        self._app.board.columns[column].focus(preventScroll=True)

    def _focused(self, event: Event) -> None:
        if (column := int(event.target.dataset.column) - 1) != self._cursor.column:
            self._point_at(column)

    def _climb(self, step: int) -> None:
        """Up takes in one more card. Going past what lifts is allowed, so that all can be read out."""
        index = self._cursor.column
        column = self._app.board.position.columns[index]
        self._point_at(index, max(1, min(self._cursor.size + step, len(column.up))))
        held = self._hand.held
        if held and held.column == index and not self._hand.reader.lift_refusal(self._cursor):
            self._hand.hold(self._cursor)

    def _point_at(self, index: int, size: int | None = None) -> None:
        """With no size, at all the cards that lift."""
        board, previous = self._app.board, self._cursor.column
        column = board.position.columns[index]
        self._cursor = Spot(index, min(size or column.run, column.height))
        if index != previous:
            set_attribute(board.columns[previous], "tabindex", -1)
            set_attribute(board.columns[previous], "aria-activedescendant", None)
            set_attribute(board.columns[index], "tabindex", 0)
        card = card_id(index, column.height - self._cursor.size) if self._cursor.size else None
        set_attribute(board.columns[index], "aria-activedescendant", card)
        self._app.marks.put("cursor", [self._cursor])
