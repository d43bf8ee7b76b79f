"""This module implements the session's `Display` port."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias, TypeVar

from spider.verdict import Verdict
from web.browser.back_button import BackButton
from web.browser.board.board import Board
from web.browser.board.preview import save_preview
from web.browser.dialog import Dialog
from web.browser.dom import by_id, document, set_attribute, static_element
from web.browser.frames import after_frame
from web.browser.message_line import MessageLine
from web.browser.sound import Sound
from web.core.modes import Analysing, Practising
from web.table.scene import Scene
from web.tasks import TaskSlot
from web.ui.actions import Command, Dispatch
from web.ui.markup import Markup, Screen
from web.ui.state import AnalysisState, EditorState, ExerciseState, HeaderState, Notice, SoundCue

PREVIEW_DELAY_SECONDS = 0.25  # off the path from input to picture

S = TypeVar("S")
# Imports a pane at its first use, and returns the function that draws it.
MakePane: TypeAlias = Callable[[Dispatch], Callable[[S | None], None]]


class PageView:
    """The view hands each value to the part of the page that draws it."""

    def __init__(
        self,
        dispatch: Dispatch,
        make_editor: MakePane[EditorState],
        make_analysis: MakePane[AnalysisState],
        make_exercise: MakePane[ExerciseState],
    ) -> None:
        self.board = Board()
        self._editor_pane = cache(lambda: make_editor(dispatch))
        self._analysis_pane = cache(lambda: make_analysis(dispatch))
        self._exercise_pane = cache(lambda: make_exercise(dispatch))
        self._dialog = Dialog(lambda: dispatch(Command.CLOSE))
        self._back_button = BackButton(dispatch)
        self._message_line, self._sound = MessageLine(), Sound(lambda: self._scene.settings)
        self._scene, self._header = Scene(), HeaderState("loading", "game", {})
        self._badge: tuple[str, Verdict | None] = ("", None)
        self._previewing = TaskSlot()

    def show_board(self, scene: Scene) -> None:
        old, self._scene = self._scene, scene
        self.board.show(scene)
        if (scene.settings, scene.table_id, scene.position) != (old.settings, old.table_id, old.position):
            after_frame(self._preview_soon)

    def _preview_soon(self) -> None:
        self._previewing.call_later(PREVIEW_DELAY_SECONDS, self._save_preview)

    def _save_preview(self) -> None:
        if self._scene.table_id and self._header.mode == "game":
            save_preview(self.board, self._scene, self._header.texts)

    def show_header(self, header: HeaderState) -> None:
        old, self._header = self._header, header
        for name, text in header.texts.items() - old.texts.items():
            static_element(name).textContent = text
        for name in header.disabled ^ old.disabled:
            set_attribute(static_element(name), "aria-disabled", name in header.disabled)
        if (header.state, header.mode) != (old.state, old.mode):
            document.body.dataset.state, document.body.dataset.mode = header.state, header.mode
            document.body.classList.toggle("has-pane", header.mode in (Analysing.name, Practising.name))
            self._back_button.set_mode(header.mode)
        if header.helped != old.helped:
            by_id("helped").hidden = not header.helped

    def show_notice(self, notice: Notice) -> None:
        self._message_line.show(notice)

    def show_badge(self, text: str, verdict: Verdict | None) -> None:
        if (text, verdict) != self._badge:
            self._badge, badge = (text, verdict), by_id("verdict")
            badge.hidden, badge.textContent = not text, text
            set_attribute(badge, "data-verdict", verdict)

    def show_dialog(self, screen: Screen | None) -> None:
        self._dialog.show(screen)
        self._back_button.set_dialog(is_open=screen is not None)

    def show_analysis(self, state: AnalysisState | None) -> None:
        self._analysis_pane()(state)

    def show_exercise(self, state: ExerciseState | None) -> None:
        self._exercise_pane()(state)

    def show_address(self, address: str, attempt: str) -> None:
        self._back_button.set_address(address, attempt)

    def show_editor(self, state: EditorState | None) -> None:
        self._editor_pane()(state)

    def show_progress(self, element: str, share: float) -> None:
        if bar := by_id(element):
            bar.value = share

    def fill(self, element: str, content: Markup) -> None:
        if target := by_id(element):
            target.innerHTML = content

    def retranslate(self) -> None:
        self.board.retranslate()
        self.announce("")
        self._preview_soon()

    def announce(self, text: str) -> None:
        by_id("announcer").textContent = text

    def play(self, cue: SoundCue) -> None:
        after_frame(lambda: self._sound.play(cue))

    def after_frame(self, work: Callable[[], object]) -> None:
        after_frame(work)
