"""This module draws the pane beside an exercise, and moves the focus between it and the table."""

from web.browser.dom import by_id, set_attribute
from web.browser.pane import Pane, focus_table
from web.ui.state import ExerciseState


class ExercisePane:
    """The focus goes to the table whenever there is a move to find, and to the main button otherwise."""

    def __init__(self) -> None:
        self._pane = Pane("puzzle")
        self._drawn: ExerciseState | None = None

    def show(self, state: ExerciseState | None) -> None:
        old, self._drawn = self._drawn, state
        set_attribute(self._pane.element, "data-result", state and state.result)
        if not state:
            self._pane.hide()
            return
        self._pane.draw(state.frame, state.parts, fallback="#exercise-text")
        if old and (old.number, old.focus) == (state.number, state.focus):
            return
        if state.focus:
            by_id(state.focus).focus(preventScroll=True)
        else:
            focus_table()
