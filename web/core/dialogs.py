"""This module tracks the page's one modal dialog."""

import asyncio
from collections.abc import Callable

from web.core.ports import Display
from web.ui.markup import Screen


class Dialogs:
    """At most one screen is open at a time. Showing another answers any open question with no."""

    def __init__(self, view: Display, on_toggle: Callable[[], None]) -> None:
        self._view = view
        self._on_toggle = on_toggle
        self._answer: asyncio.Future[bool] | None = None
        self.showing = ""  # the screen's name

    def show(self, screen: Screen) -> None:
        self._change(screen, answer=False)

    def close(self, *, answer: bool = False) -> None:
        if self.showing:
            self._change(None, answer)

    async def confirm(self, question: Screen) -> bool:
        """Show a question, and return whether the player says yes before it is closed."""
        self.show(question)
        self._answer = asyncio.get_running_loop().create_future()
        return await self._answer

    def _change(self, screen: Screen | None, answer: bool) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_result(answer)
        was_open, self.showing = bool(self.showing), screen.name if screen else ""
        self._view.show_dialog(screen)
        if was_open != bool(screen):
            self._on_toggle()
