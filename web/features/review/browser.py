"""This module draws the review's pane part by part, and makes its graph work as a slider."""

from web.browser.dom import Element, Event, by_id, document, listen, set_attribute
from web.ui.actions import Dispatch, Seek
from web.ui.state import ReviewState


class ReviewPane:
    """The pane redraws only the parts that have changed, and puts the focus back afterwards."""

    def __init__(self, dispatch: Dispatch) -> None:
        self._dispatch, self._pane = dispatch, by_id("review")
        self._drawn: ReviewState | None = None
        listen(self._pane, "pointerdown", self._press)
        listen(self._pane, "pointermove", self._slide)

    def show(self, state: ReviewState | None) -> None:
        old, self._drawn = self._drawn, state
        focused = self._pane.querySelector(":focus")
        self._pane.hidden = not state
        if not state:
            self._pane.innerHTML = ""
            if focused:
                document.querySelector('.column[tabindex="0"]').focus(preventScroll=True)
            return
        is_new = not old or old.frame != state.frame
        if is_new:
            self._pane.innerHTML = state.frame
        for name, markup in state.parts.items():
            if is_new or (old and old.parts[name] != markup):
                by_id(name).innerHTML = markup
        slider, (value, most, text) = by_id("review-slider"), state.slider
        for name, fact in (("max", most), ("now", value), ("text", text)):
            set_attribute(slider, f"aria-value{name}", fact)
        slider.style.setProperty("--at", value / most)
        is_elsewhere = not old or old.slider.value != value
        if is_elsewhere and (moment := self._pane.querySelector("[aria-current]")):
            moment.scrollIntoView(block="nearest")
        if not old or (focused and not focused.isConnected):
            self._refocus(focused)

    def _refocus(self, gone: Element) -> None:
        """Focus the element that replaced the focused one, or the slider if there is none."""
        like = gone and (f"#{gone.id}" if gone.id else f'[data-action="{gone.dataset.action}"]')
        ((like and self._pane.querySelector(like)) or by_id("review-slider")).focus(preventScroll=True)

    def _press(self, event: Event) -> None:
        if event.button == 0 and (slider := event.target.closest("#review-slider")):
            slider.setPointerCapture(event.pointerId)
            self._seek(event, always=True)

    def _slide(self, event: Event) -> None:
        if event.buttons and by_id("review-slider").hasPointerCapture(event.pointerId):
            self._seek(event, always=False)

    def _seek(self, event: Event, *, always: bool) -> None:
        if self._drawn:
            (value, most, _text), box = self._drawn.slider, by_id("review-slider").getBoundingClientRect()
            played = min(max(round((event.clientX - box.x) / box.width * most), 0), most)
            if always or played != value:
                self._dispatch(Seek(played))
