"""This module draws the editor over the table, and turns its text box, its list and slides over keys into
actions.
"""

from spider import parse_card
from web.browser.dom import Element, Event, by_id, document, listen
from web.ui.actions import Dispatch, PickCard, PickDeck, TypeText
from web.ui.state import EditorState

_WHOLE_POSITION = 100  # characters. Such a paste replaces the text, where a shorter one is an edit to it.


class EditorPane:
    """The pane redraws only the parts that have changed, and puts the focus back afterwards."""

    def __init__(self, dispatch: Dispatch) -> None:
        self._dispatch = dispatch
        self._element = by_id("editor")
        self._frame = ""
        self._drawn: dict[str, str] = {}
        self._stroke: list[Element] = []  # the keys under the finger, the first pressed first
        listen(self._element, "input", self._changed)
        listen(self._element, "focusout", lambda event: event.target.scrollTo(0, 0))  # as the text folds up
        listen(self._element, "pointerdown", self._start_stroke)
        listen(self._element, "pointermove", self._follow_stroke)
        listen(document, "pointerup pointercancel", self._end_stroke)
        listen(document, "paste", self._pasted)

    def show(self, state: EditorState | None) -> None:
        was_hidden, self._element.hidden = self._element.hidden, not state
        if not state:
            self._element.innerHTML, self._drawn = "", {}
            return
        focused = "pile-0" if was_hidden else document.activeElement.id
        if was_hidden or state.frame != self._frame:  # as it does with the language
            self._element.innerHTML, self._frame, self._drawn = state.frame, state.frame, {}
        for name, markup in state.parts.items() - self._drawn.items():
            by_id(name).innerHTML = markup
        self._drawn = state.parts
        by_id("editor-deck").value = by_id("editor-deck").querySelector("[selected]").value  # after a refusal
        if (text := by_id("position-text")).value.strip() != state.text.strip():
            text.value = state.text
        if focused.startswith("pile-"):  # The focus follows the arrow keys.
            self._element.querySelector('[id^="pile-"][aria-pressed="true"]').focus(preventScroll=True)
        elif focused and (element := by_id(focused)):
            element.focus(preventScroll=True)
        if slot := self._element.querySelector('.slots [aria-pressed="true"]'):
            strip = slot.parentElement
            strip.scrollLeft = slot.offsetLeft - (strip.clientWidth - slot.offsetWidth) / 2

    def _changed(self, event: Event) -> None:
        if event.target.id == "position-text":
            self._dispatch(TypeText(event.target.value))
        elif event.target.id == "editor-deck":
            self._dispatch(PickDeck(event.target.value))

    def _pasted(self, event: Event) -> None:
        if self._element.hidden or by_id("dialog").open:
            return
        text = event.clipboardData.getData("text")
        if text and (len(text) > _WHOLE_POSITION or event.target.id != "position-text"):
            event.preventDefault()
            self._dispatch(TypeText(text))

    def _start_stroke(self, event: Event) -> None:
        self._mark_stroke([key] if (key := event.target.closest(".keys button")) else [])

    def _follow_stroke(self, event: Event) -> None:
        if not self._stroke:
            return
        keys, under = (
            list(self._stroke[0].parentElement.children),
            document.elementFromPoint(event.x, event.y),
        )
        if under and (key := under.closest(".keys button")) in keys:
            first, last = keys.index(self._stroke[0]), keys.index(key)
            self._mark_stroke(keys[first : last + 1] or keys[last : first + 1][::-1])

    def _end_stroke(self, event: Event) -> None:
        """End a slide across the keys. One that stayed on a single key is left to make an ordinary click."""
        cards = [parse_card(key.id.removeprefix("key-")) for key in self._stroke]
        self._mark_stroke([])
        if len(cards) > 1 and event.type == "pointerup":
            self._dispatch(PickCard(cards[0], through=cards[-1].rank))

    def _mark_stroke(self, keys: list[Element]) -> None:
        for key in self._stroke:
            key.classList.remove("stroked")
        for key in keys:
            key.classList.add("stroked")
        self._stroke = keys
