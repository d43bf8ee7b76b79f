"""This module draws the message line and its buttons."""

from collections.abc import Sequence

import js

from web.browser.dom import by_id, callback, document, set_attribute
from web.browser.frames import after_frame
from web.ui.state import Notice, Tone


class MessageLine:
    """The message line redraws only the parts of a notice that have changed."""

    def __init__(self) -> None:
        self._message, self._buttons, self._progress = by_id("message"), by_id("offers"), by_id("progress")
        self._wanted = Notice("")
        self._shown: Notice | None = None
        self._render_later = callback(self._render)

    def show(self, notice: Notice) -> None:
        """Draw the notice a moment later, so that a button that is removed and put back does not lose the
        focus.
        """
        self._wanted = notice
        if notice.tone is Tone.PLAIN:  # The cards say it first.
            after_frame(self._render)
        else:
            js.queueMicrotask(self._render_later)

    def _render(self) -> None:
        notice = self._wanted
        shown, self._shown = self._shown, notice
        if notice == shown:
            return
        self._message.textContent = notice.text
        set_attribute(self._message, "data-tone", notice.tone.value)
        if not shown or shown.busy != notice.busy:
            self._progress.hidden, self._progress.value = not notice.busy, 0
        if not shown or shown.buttons != notice.buttons:
            self._replace_buttons(notice.buttons)

    def _replace_buttons(self, buttons: Sequence[str]) -> None:
        focused = self._buttons.querySelector(":focus")
        self._buttons.innerHTML = "".join(buttons)
        if focused:
            same = f'#offers [data-action="{focused.dataset.action}"]'
            wanted = (same, "#offers button", '.column[tabindex="0"]')
            next(filter(None, map(document.querySelector, wanted))).focus()
