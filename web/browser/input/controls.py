"""This module turns presses of buttons, changes to forms and dropped files into actions."""

from functools import partial

from spider import MAX_POSITION_BYTES
from web.browser.dom import Element, Event, by_id, document, listen, listen_to_controls
from web.browser.host import bytes_of
from web.core.session import Session
from web.ui.actions import ChangeSetting, ImportFile, NewGameForm, OpenPositionFile
from web.ui.markup import action_of


def install(session: Session) -> None:
    def clicked(event: Event) -> None:
        if button := event.target.closest("[data-action]"):
            session.dispatch(action_of(button.dataset.action, button.getAttribute("data-value") or ""))

    def new_game_form_changed(event: Event) -> None:
        if not (form := event.target.closest("#new-game")):
            return
        if sent := event.type == "submit":
            event.preventDefault()
        fields = form.elements
        fields.number.disabled = fields.pysol.disabled = fields.strict.checked
        fields.number.inputMode = "text" if fields.pysol.checked else "numeric"
        by_id("grades").disabled = not fields.strict.checked and bool(fields.number.value.strip())
        session.dispatch(
            NewGameForm(
                int(fields.suits.value),
                fields.grade.value,
                fields.number.value,
                fields.strict.checked,
                sent,
                fields.pysol.checked,
            )
        )
        if sent and (error := by_id("new-error")) and error.textContent:
            fields.number.focus()

    def open_file(file: Element) -> None:
        if session.dialogs.showing == "data":
            session.dispatch(ImportFile(file.size, partial(bytes_of, file)))
        else:
            session.dispatch(OpenPositionFile(partial(bytes_of, file.slice(0, MAX_POSITION_BYTES + 1))))

    def changed(event: Event) -> None:
        field = event.target
        if field.type == "file":
            if file := field.files.item(0):
                open_file(file)
                field.value = ""  # so that the same file can be chosen again, once it is mended
        elif field.name and not field.form:  # A named field outside any form is a setting.
            session.dispatch(
                ChangeSetting(field.name, field.checked if field.type == "checkbox" else field.value)
            )

    def dragged_over(event: Event) -> None:
        if "Files" in event.dataTransfer.types:
            event.preventDefault()  # The browser would leave the game to show the file.
            if event.type == "drop" and (file := event.dataTransfer.files.item(0)):
                open_file(file)

    listen_to_controls("click", clicked)
    listen(by_id("dialog"), "input submit", new_game_form_changed)
    listen(document, "change", changed)
    listen(document, "dragover drop", dragged_over)
