"""This module draws a pane beside the table, part by part."""

from collections.abc import Mapping

from web.browser.dom import Element, by_id, document


class Pane:
    """A pane redraws only the parts that have changed, and puts the focus back afterwards."""

    def __init__(self, name: str) -> None:
        self.element = by_id(name)
        self._frame = ""
        self._parts: Mapping[str, str] = {}

    def draw(self, frame: str, parts: Mapping[str, str], *, fallback: str) -> None:
        """Fill the frame's elements. `fallback` selects what takes the focus if nothing else is suitable."""
        focused = self.element.querySelector(":focus")
        self.element.hidden = False
        if frame != self._frame:
            self.element.innerHTML, self._parts = frame, {}
        for name, markup in parts.items():
            if self._parts.get(name) != markup:
                by_id(name).innerHTML = markup
        self._frame, self._parts = frame, parts
        if focused and not focused.isConnected:
            self._refocus(focused, fallback)

    def hide(self) -> None:
        had_focus = self.element.querySelector(":focus")
        self.element.hidden, self.element.innerHTML, self._frame = True, "", ""
        if had_focus:
            focus_table()

    def _refocus(self, gone: Element, fallback: str) -> None:
        """Focus the element that replaced the focused one, or else the main button, or else the fallback."""
        like = f"#{gone.id}" if gone.id else f'[data-action="{gone.dataset.action}"]'
        found = filter(None, map(self.element.querySelector, (like, ".buttons .primary", fallback)))
        next(element for element in found if element.checkVisibility()).focus(preventScroll=True)


def focus_table() -> None:
    document.querySelector('.column[tabindex="0"]').focus(preventScroll=True)
