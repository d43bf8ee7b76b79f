"""This module draws the page's one modal dialog."""

from collections.abc import Callable

from web.browser.dom import Event, by_id, document, listen
from web.ui.markup import Screen, dialog_html

_FOCUSABLE = 'a[href], button:enabled:not([tabindex="-1"]), input:enabled, summary, [tabindex="0"]'


class Dialog:
    """The dialog shows a screen, holds the focus inside it, and gives the focus back when it closes."""

    def __init__(self, dismiss: Callable[[], object]) -> None:
        """Set up the dialog. `dismiss` is called when the player asks to close it."""
        self.element = by_id("dialog")
        self._dismiss = dismiss
        self._showing = ""
        self._pressed_backdrop = False
        listen(self.element, "cancel close", self._cancel)
        listen(self.element, "keydown", self._wrap_focus)
        listen(self.element, "pointerdown click", self._close_from_backdrop)

    def show(self, screen: Screen | None) -> None:
        previous, self._showing = self._showing, screen.name if screen else ""
        if not screen:
            self.element.close()
            self.element.innerHTML = self.element.className = ""
            return
        # Another page keeps the focus on the button that turned to it, if it has that button too.
        pressed = document.activeElement.id if previous else ""
        self.element.className = f"{screen.name}-screen"
        self.element.innerHTML = dialog_html(screen)
        if not previous:
            self.element.showModal()
        wanted = (*[f"#{pressed}:enabled"] * bool(pressed), "[autofocus]", "#dialog-title")
        next(filter(None, map(self.element.querySelector, wanted))).focus()

    def _cancel(self, event: Event) -> None:
        # A file picker's cancel bubbles up to here too, and a close may be news of one long past.
        if (
            event.target == self.element
            and self._showing
            and (event.type == "cancel" or not self.element.open)
        ):
            self._dismiss()

    def _close_from_backdrop(self, event: Event) -> None:
        on_backdrop = event.target == self.element
        if event.type == "pointerdown":
            self._pressed_backdrop = on_backdrop
        elif on_backdrop and self._pressed_backdrop:
            self._dismiss()

    def _wrap_focus(self, event: Event) -> None:
        if event.key != "Tab":
            return
        stops = [each for each in self.element.querySelectorAll(_FOCUSABLE) if each.checkVisibility()]
        edge, other = (stops[0], stops[-1]) if event.shiftKey else (stops[-1], stops[0])
        if event.target == edge or (event.shiftKey and event.target.id == "dialog-title"):
            event.preventDefault()
            other.focus()
