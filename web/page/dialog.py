"""The one modal dialog. It shows a screen, keeps the focus inside, and gives it back."""

import asyncio
from collections.abc import Callable

from web.page.dom import Event, by_id, document, listen
from web.screens.markup import Screen, framed

_FOCUSABLE = 'a[href], button:enabled, input:not([hidden]), [tabindex="0"]'


class Dialog:
    def __init__(self) -> None:
        self.element = by_id("dialog")
        self.on_toggle: list[Callable[[], None]] = []
        self._screen: Screen | None = None
        self._answer: asyncio.Future[str | None] | None = None
        listen(self.element, "cancel", self._cancel)
        listen(self.element, "close", lambda _: None if self.element.open else self.close())
        listen(self.element, "keydown", self._wrap_focus)
        listen(self.element, "click", self._close_from_backdrop)

    @property
    def is_open(self) -> bool:
        return self._screen is not None

    def show(self, screen: Screen) -> None:
        self._resolve(None)
        previous, self._screen = self._screen, screen
        # Another page of the same screen keeps the focus on the button that turned to it.
        pressed = document.activeElement.outerHTML if previous and previous.title == screen.title else ""
        self.element.className = screen.style
        self.element.innerHTML = framed(screen)
        if not previous:
            self.element.showModal()
            self._toggled()
        self._focus(pressed)

    def _focus(self, pressed: str) -> None:
        buttons = self.element.querySelectorAll("button[id]:enabled") if pressed else ()
        again = next((button for button in buttons if f'id="{button.id}"' in pressed), None)
        (again or self.element.querySelector("[autofocus]") or by_id("dialog-title")).focus()

    def ask(self, screen: Screen) -> "asyncio.Future[str | None]":
        """The value of the `answer` button pressed, or None if the screen goes away otherwise."""
        self.show(screen)
        self._answer = asyncio.get_running_loop().create_future()
        return self._answer

    def close(self, answer: str | None = None) -> None:
        if self._screen:
            self._screen = None
            self.element.close()
            self.element.innerHTML = ""
            self._resolve(answer)
            self._toggled()

    def _resolve(self, answer: str | None) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_result(answer)

    def _toggled(self) -> None:
        for listener in self.on_toggle:
            listener()

    def _cancel(self, event: Event) -> None:
        if event.target == self.element:  # A file picker's cancel bubbles up to here too.
            self.close()

    def _close_from_backdrop(self, event: Event) -> None:
        # The click that ends a winning tap, or a double click's second, lands on the new backdrop.
        if (
            event.target == self.element
            and event.detail == 1
            and self._screen
            and self._screen.style != "win"
        ):
            self.close()

    def _wrap_focus(self, event: Event) -> None:
        if event.key != "Tab":
            return
        stops = list(self.element.querySelectorAll(_FOCUSABLE))
        edge, other = (stops[0], stops[-1]) if event.shiftKey else (stops[-1], stops[0])
        if event.target == edge or (event.shiftKey and event.target.id == "dialog-title"):
            event.preventDefault()
            other.focus()
