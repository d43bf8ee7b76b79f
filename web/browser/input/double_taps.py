"""This module ignores the second tap of a double tap on a control."""

from web.browser.dom import Event, by_id, document, listen, listen_to_controls
from web.table.gestures import Tap
from web.table.layout import Point
from web.ui.actions import Command, Skip

_STEPS = (Command.UNDO, Command.REDO, Command.PLAY_WINNING_MOVE, Command.TUTORIAL_NEXT)
_REPEATING = ",".join(
    [*(f'[data-action="{step}"]' for step in (*_STEPS, Skip.__name__)), ".pager button", ".repeats"]
)


class DoubleTapGuard:
    """The guard stops a double tap from pressing whatever its first tap put under the finger."""

    def __init__(self) -> None:
        self._last: Tap | None = None
        self._step = self._screen = ""  # what the last click pressed, if that repeats, and in which dialog
        self._by_mouse = False
        listen(document, "pointerdown", self._note_pointer, capture=True)
        listen_to_controls("click", self._click, capture=True)

    def is_second_tap(self, event: Event) -> bool:
        """Return whether the event is the second half of a double tap that began on a control."""
        point = Point(event.clientX, event.clientY)
        return self._last is not None and self._last.is_doubled_by(point, event.timeStamp)

    def _note_pointer(self, event: Event) -> None:
        self._by_mouse = event.pointerType == "mouse"
        if not self.is_second_tap(event):
            self._last = None  # Two taps with another between them are no double.

    def _click(self, event: Event) -> None:
        target = event.target
        # The keyboard's clicks have no detail, a label clicks its input, and text may be selected.
        if not event.detail or (target.matches("input") and not self._is_new_screen):
            return
        button = target.closest(_REPEATING)
        step = button.dataset.action if button else ""
        # A mouse counts its own clicks. Browsers differ over taps.
        is_counted = event.detail > 1 or not self._by_mouse
        if self.is_second_tap(event) and is_counted and not (step and step == self._step):
            event.preventDefault()
            event.stopPropagation()
        else:
            self._step, self._screen = step, by_id("dialog").className
        self._last = Tap(Point(event.clientX, event.clientY), event.timeStamp)

    @property
    def _is_new_screen(self) -> bool:
        return bool(by_id("dialog").className != self._screen)
