"""This module draws the analysis pane, and handles its graph and its listed moves."""

import js

from web.browser.dom import Event, by_id, callback, listen, set_attribute
from web.browser.pane import Pane
from web.ui.actions import Dispatch, PointAtMove, Seek
from web.ui.state import AnalysisState


def _list_state(state: AnalysisState) -> object:
    """Return all that can move the marked row of the list out of sight."""
    return state.current_move, state.section, state.parts["analysis-moves"], state.parts["analysis-text"]


class AnalysisPane:
    """The analysis pane adds a slider and a current row to what every pane does."""

    def __init__(self, dispatch: Dispatch) -> None:
        self._dispatch, self._pane = dispatch, Pane("analysis")
        self._drawn: AnalysisState | None = None
        self._pointed = ""
        self._send_pointed = callback(lambda: self._drawn and dispatch(PointAtMove(self._pointed)))
        listen(self._pane.element, "pointerdown", self._press)
        listen(self._pane.element, "pointermove", self._slide)
        listen(self._pane.element, "pointerover focusin pointerleave", self._point)

    def show(self, state: AnalysisState | None) -> None:
        old, self._drawn = self._drawn, state
        if not state:
            self._pane.hide()
            return
        self._pane.draw(state.frame, state.parts, fallback="#analysis-slider")
        slider, (value, most, text) = by_id("analysis-slider"), state.slider
        for name, fact in (("max", most), ("now", value), ("text", text)):
            set_attribute(slider, f"aria-value{name}", fact)
        slider.style.setProperty("--at", value / max(most, 1))
        self._mark_row(state.current_move, scroll=not old or _list_state(old) != _list_state(state))
        if not old:
            slider.focus(preventScroll=True)

    def _mark_row(self, name: str, *, scroll: bool) -> None:
        if marked := self._pane.element.querySelector("[aria-current]"):
            set_attribute(marked, "aria-current", None)
            set_attribute(marked, "tabindex", -1)
        if name and (row := by_id(name)):
            set_attribute(row, "aria-current", True)
            set_attribute(row, "tabindex", 0)
            if scroll:
                row.scrollIntoView(block="nearest")

    def _point(self, event: Event) -> None:
        row = event.type != "pointerleave" and event.target.closest("[data-candidate]")
        if (move := row.dataset.candidate if row else "") != self._pointed and self._drawn:
            self._pointed = move
            # Not at once, since giving the focus back during drawing also leads here.
            js.queueMicrotask(self._send_pointed)

    def _press(self, event: Event) -> None:
        if event.button == 0 and (slider := event.target.closest("#analysis-slider")):
            slider.setPointerCapture(event.pointerId)
            self._seek(event, always=True)

    def _slide(self, event: Event) -> None:
        if event.buttons and by_id("analysis-slider").hasPointerCapture(event.pointerId):
            self._seek(event, always=False)

    def _seek(self, event: Event, *, always: bool) -> None:
        if self._drawn:
            (value, most, _text), box = self._drawn.slider, by_id("analysis-slider").getBoundingClientRect()
            played = min(max(round((event.clientX - box.x) / box.width * most), 0), most)
            if always or played != value:
                self._dispatch(Seek(played))
