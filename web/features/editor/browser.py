"""This module draws the editor over the table, and turns typing, pasting and sliding in it into actions."""

from functools import partial

from spider import MAX_POSITION_BYTES, parse_card
from web.browser.dom import Element, Event, by_id, document, listen
from web.browser.host import bytes_of
from web.ui.actions import Command, Dispatch, OpenPositionFile, PickCard, PickDeck, PressKey, TypeText
from web.ui.keys import CARD_KEYS, key_name
from web.ui.state import EditorState

_CURSOR = '[id^="pile-"][aria-pressed="true"]'
_ENTER_PLAYS = f'body, select, {_CURSOR}, #editor [tabindex="-1"], .slots [aria-pressed="true"]'
_WHOLE_POSITION = 100  # characters. Such a paste replaces the text, where a shorter one is an edit to it.


class EditorPane:
    """The pane redraws only the parts that have changed, and puts the focus back afterwards."""

    def __init__(self, dispatch: Dispatch) -> None:
        self._dispatch = dispatch
        self._element = by_id("editor")
        self._frame = self._text = ""
        self._drawn: dict[str, str] = {}
        self._stroke: list[Element] = []  # the keys under the finger, the first pressed first
        self._stroke_began = 0.0  # how far across the page
        listen(document, "keydown", self._key, capture=True)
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
        if deck := by_id("editor-deck"):
            deck.value = deck.querySelector("[selected]").value  # after a refusal
        if (text := by_id("position-text")).value.strip() != state.text.strip():
            text.value = state.text if state.text.strip() else ""
        self._text = text.value
        # A grid must stay lined up.
        text.wrap = "off" if "\t" in state.text or "   " in state.text else "soft"
        # The focus follows the arrow keys, and outlives the buttons of a refusal.
        if focused.startswith(("pile-", "reading-", "position-clear")):
            self._focus_cursor()
        elif focused and (element := by_id(focused)):
            element.focus(preventScroll=True)
        if slot := self._element.querySelector('.slots [aria-pressed="true"]'):
            strip = slot.parentElement
            strip.scrollLeft = slot.offsetLeft - (strip.clientWidth - slot.offsetWidth) / 2

    def _focus_cursor(self) -> None:
        if cursor := self._element.querySelector(f"{_CURSOR}, #editor-refusal button"):
            cursor.focus(preventScroll=True)

    def _key(self, event: Event) -> None:
        """Let cards be typed wherever the focus is, and let Enter start the game."""
        if self._element.hidden or by_id("dialog").open or event.altKey:
            return
        key, target = key_name(str(getattr(event, "key", "")), str(getattr(event, "code", ""))), event.target
        control, in_text = event.ctrlKey or event.metaKey, target.id == "position-text"
        if key == "enter":
            # A text that is whole on one line needs no other.
            is_whole = in_text and target.value and "\n" not in target.value and not by_id("position-clear")
            if control or is_whole or target.matches(_ENTER_PLAYS):
                event.preventDefault()
                event.stopPropagation()  # The table would take it for its own.
                self._dispatch(Command.OPEN_POSITION)
        elif key in CARD_KEYS and not (control or in_text or (target.matches("select") and "arrow" in key)):
            self._focus_cursor()
            if target.matches("select"):  # It would choose the option that starts with this letter.
                event.preventDefault()
                self._dispatch(PressKey(key))

    def _changed(self, event: Event) -> None:
        # One insertion can raise several events, and a late one must not clear a refusal.
        if event.target.id == "position-text" and event.target.value != self._text:
            self._dispatch(TypeText(event.target.value))
        elif event.target.id == "editor-deck":
            self._dispatch(PickDeck(event.target.value))

    def _pasted(self, event: Event) -> None:
        if self._element.hidden or by_id("dialog").open:
            return
        text = event.clipboardData.getData("text")
        if not text and (file := event.clipboardData.files.item(0)):
            self._dispatch(OpenPositionFile(partial(bytes_of, file.slice(0, MAX_POSITION_BYTES + 1))))
        elif text and (len(text) > _WHOLE_POSITION or event.target.id != "position-text"):
            event.preventDefault()
            self._dispatch(TypeText(text))

    def _start_stroke(self, event: Event) -> None:
        self._stroke_began = event.x
        self._mark_stroke([key] if (key := event.target.closest(".keys button")) else [])

    def _follow_stroke(self, event: Event) -> None:
        if not self._stroke:
            return
        # A finger that only rolls over the edge of a key has not begun to slide.
        if len(self._stroke) == 1 and abs(event.x - self._stroke_began) < self._stroke[0].offsetWidth / 2:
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
