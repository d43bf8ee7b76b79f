"""This module handles shortcuts, and the cursor with which the game is played without a pointer."""

from spider.position import COLUMNS
from web.browser.board.board import Board
from web.browser.board.sprite import card_id
from web.browser.dom import Event, by_id, document, listen, set_attribute
from web.browser.frames import after_frame
from web.browser.input.pointer import Pointer
from web.core import events
from web.core.modes import Analysing, Editing, Practising
from web.core.session import Session
from web.table.layout import Selection
from web.ui.actions import ChooseCards, Command, HoldCards, PointAt, PressKey, Spread
from web.ui.keys import ANALYSIS_KEYS, CARD_KEYS, COLUMN_KEYS, NAMING, key_name, shortcut

_REPEATABLE = (Command.UNDO, Command.REDO)
_SIDEWAYS = {"arrowleft": -1, "arrowright": 1}
_UPWARDS = {"arrowup": 1, "arrowdown": -1}


class Keyboard:
    """The keyboard's cursor is a selection in the column that has the focus."""

    def __init__(self, session: Session, board: Board, pointer: Pointer) -> None:
        self._session, self._board, self._pointer = session, board, pointer
        self._column = 0
        self._size: int | None = None  # None stands for all the cards that lift.
        self._keyboard_has_focus = False
        self._was_naming = False  # whether the last key went to the question about a card
        for index, column in enumerate(board.columns):
            set_attribute(column, "role", "listbox")
            set_attribute(column, "tabindex", -1 if index else 0)
        listen(document, "keydown", self._key)
        listen(document, "pointerdown", self._pointer_used, capture=True)
        listen(by_id("columns"), "focusin", self._focused)

    @property
    def _cursor(self) -> Selection:
        """Return the cards under the cursor. They are worked out at each use, so they are never stale."""
        column = self._session.scene.position.columns[self._column]
        return Selection(self._column, min(self._size or column.run, column.height))

    def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.PositionChanged):
            self._size = None
            after_frame(self._show_cursor)

    def _pointer_used(self, _: Event) -> None:
        self._note_focus(by_keyboard=False)

    def _note_focus(self, *, by_keyboard: bool) -> None:
        """Note whether the keyboard put the focus where it is.

        Only then does the cursor show, or Space press a button.
        """
        if by_keyboard != self._keyboard_has_focus:
            self._keyboard_has_focus = by_keyboard
            self._board.table.classList.toggle("by-keyboard", by_keyboard)

    def _key(self, event: Event) -> None:
        # Autofill sends neither.
        key = key_name(str(getattr(event, "key", "")), str(getattr(event, "code", "")))
        if key == "tab":
            self._note_focus(by_keyboard=True)
        if event.altKey or event.target.matches("input, textarea, select"):
            return
        control, dialog = event.ctrlKey or event.metaKey, self._session.dialogs.showing
        is_editing = not dialog and isinstance(self._session.mode, Editing)
        was_naming, self._was_naming = self._was_naming, dialog == NAMING
        if was_naming and not dialog and key == self._session.scene.deck.lower():
            return  # With one suit the rank has already named the card, so its suit's letter is no shortcut.
        if (is_editing or dialog == NAMING) and key in CARD_KEYS and not control:
            event.preventDefault()
            self._session.dispatch(PressKey(key))
            return
        if dialog or (is_editing and shortcut(key, control=control, shift=event.shiftKey) not in _REPEATABLE):
            return
        if not control and key == " " and self._keyboard_has_focus and event.target.matches("button"):
            return
        if not control and self._play_key(key, event):
            event.preventDefault()
            return
        action = shortcut(key, control=control, shift=event.shiftKey)
        if action:
            event.preventDefault()
            if key == " " and event.target.matches("button"):
                event.target.blur()  # Some browsers would press it as the key comes up.
            if not event.repeat or action in _REPEATABLE:
                self._session.dispatch(action)

    def _play_key(self, key: str, event: Event) -> bool:
        """Handle a key that acts on the board, and return whether it was one."""
        session = self._session
        if not session.mode.game:
            return False
        on_board, is_holding = event.target.matches(".column"), session.scene.held or session.scene.dragged
        # A click on a card also gives its column the focus, but that must not stop the keys from stepping.
        uses_cursor = on_board and self._keyboard_has_focus
        if isinstance(session.mode, Analysing) and key in ANALYSIS_KEYS and not uses_cursor:
            session.dispatch(ANALYSIS_KEYS[key])
        elif isinstance(session.mode, Analysing) and key == "escape" and not is_holding:
            session.dispatch(Command.ANALYSIS_BACK)
        elif isinstance(session.mode, Practising) and key == "escape" and not is_holding:
            session.dispatch(Command.CLOSE_EXERCISE)
        elif key == "escape":
            self._pointer.cancel()
            session.dispatch(Command.PUT_DOWN)
        elif key in _SIDEWAYS:
            self._focus((self._column + _SIDEWAYS[key] * on_board) % COLUMNS)
        elif key in ("home", "end"):
            self._focus(0 if key == "home" else COLUMNS - 1)
        elif key in _UPWARDS:
            self._focus(self._column)
            self._climb(_UPWARDS[key] * on_board)
        elif key == "s":
            session.dispatch(Spread(self._column))
        elif key in COLUMN_KEYS or (key == "enter" and on_board):
            if not event.repeat and session.dispatch(Command.TOUCH):
                self._focus(COLUMN_KEYS.get(key, self._column))
                session.dispatch(ChooseCards(self._cursor))
        else:
            return False
        return True

    def _focus(self, column: int) -> None:
        self._note_focus(by_keyboard=True)
        self._board.columns[column].focus(preventScroll=True)

    def _focused(self, event: Event) -> None:
        if (column := int(event.target.dataset.column) - 1) != self._column:
            self._point_at(column)

    def _climb(self, step: int) -> None:
        """Move the cursor up or down its column.

        It may pass the cards that lift, so that all can be read out.
        """
        index = self._column
        column = self._session.scene.position.columns[index]
        readable = column.height - self._board.layout.dimensions.backs_in(column)
        self._point_at(index, max(1, min(self._cursor.size + step, readable)))
        if (held := self._session.scene.held) and held.column == index:
            self._session.dispatch(HoldCards(self._cursor))

    def _point_at(self, index: int, size: int | None = None) -> None:
        """Put the cursor on that many cards of a column, or by default on all the cards that lift."""
        board, previous = self._board, self._column
        self._column, self._size = index, size
        if index != previous:
            set_attribute(board.columns[previous], "tabindex", -1)
            set_attribute(board.columns[previous], "aria-activedescendant", None)
            set_attribute(board.columns[index], "tabindex", 0)
        self._show_cursor()
        self._session.dispatch(PointAt(self._cursor))

    def _show_cursor(self) -> None:
        (index, size), scene = self._cursor, self._session.scene
        card = card_id(index, scene.position.columns[index].height - size) if size else None
        set_attribute(self._board.columns[index], "aria-activedescendant", card)
        self._session.show(scene._replace(cursor=self._cursor))
