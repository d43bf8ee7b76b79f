"""The one modal dialog. It shows a screen, keeps the focus inside, and gives it back."""

import asyncio
from collections.abc import Callable

from web.model.gestures import Tap
from web.model.layout import Point
from web.page.dom import Event, by_id, document, listen
from web.screens.markup import Screen, framed

_FOCUSABLE = 'a[href], button:enabled, input:not([hidden]), [tabindex="0"]'


class Dialog:
    def __init__(self) -> None:
        self.element = by_id("dialog")
        self.on_toggle: list[Callable[[], None]] = []
        self._screen: Screen | None = None
        self._answer: asyncio.Future[str | None] | None = None
        self._last_click: Tap | None = None
        self._new_since_click = self._pressed_backdrop = False
        listen(self.element, "cancel", self._cancel)
        listen(self.element, "close", lambda _: None if self.element.open else self.close())
        listen(self.element, "keydown", self._wrap_focus)
        listen(self.element, "pointerdown click", self._close_from_backdrop)
        listen(document, "click", self._ignore_second_tap, capture=True)

    @property
    def is_open(self) -> bool:
        return self._screen is not None

    def show(self, screen: Screen) -> None:
        self._resolve(None)
        previous, self._screen = self._screen, screen
        is_new = not previous or previous.title != screen.title
        self._new_since_click |= is_new
        # Another page of the same screen keeps the focus on the button that turned to it.
        pressed = "" if is_new else document.activeElement.id
        self.element.className = screen.style
        self.element.innerHTML = framed(screen)
        if not previous:
            self.element.showModal()
            self._toggled()
        wanted = (f"#{pressed}:enabled" if pressed else "[autofocus]", "#dialog-title")
        next(filter(None, map(self.element.querySelector, wanted))).focus()

    def ask(self, screen: Screen) -> "asyncio.Future[str | None]":
        """The value of the `answer` button pressed, or None if the screen goes away otherwise."""
        self.show(screen)
        self._answer = asyncio.get_running_loop().create_future()
        return self._answer

    async def confirm(self, question: Screen) -> bool:
        return await self.ask(question) == "yes"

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

    def _ignore_second_tap(self, event: Event) -> None:
        """A double tap must not press whatever its first tap has put under the finger."""
        point, last = Point(event.clientX, event.clientY), self._last_click
        by_pointer, just_opened = event.detail > 0, self.is_open and self._new_since_click
        if by_pointer and just_opened and last and last.is_doubled_by(point, event.timeStamp):
            event.preventDefault()
            event.stopPropagation()
        else:
            self._last_click, self._new_since_click = Tap(point, event.timeStamp), False

    def _close_from_backdrop(self, event: Event) -> None:
        on_backdrop = event.target == self.element
        if event.type == "pointerdown":
            self._pressed_backdrop = on_backdrop
        elif on_backdrop and self._pressed_backdrop:
            self.close()

    def _wrap_focus(self, event: Event) -> None:
        if event.key != "Tab":
            return
        stops = list(self.element.querySelectorAll(_FOCUSABLE))
        edge, other = (stops[0], stops[-1]) if event.shiftKey else (stops[-1], stops[0])
        if event.target == edge or (event.shiftKey and event.target.id == "dialog-title"):
            event.preventDefault()
            other.focus()
