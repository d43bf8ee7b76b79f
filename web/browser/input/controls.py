"""This module turns presses of buttons, changes to forms and dropped files into actions."""

from functools import partial

from spider import MAX_POSITION_BYTES
from spider.game.records import Kind
from web.browser.dom import Element, Event, by_id, document, listen, listen_to_controls
from web.browser.host import bytes_of
from web.core.session import Session
from web.ui.actions import ChangeSetting, ImportFile, NewGameForm, OpenPositionFile, PlayPysol, SetComment
from web.ui.markup import action_of


def install(session: Session) -> None:
    def clicked(event: Event) -> None:
        if button := event.target.closest("[data-action]"):
            session.dispatch(action_of(button.dataset.action, button.getAttribute("data-value") or ""))

    def form_changed(event: Event) -> None:
        if not (form := event.target.closest("form")):
            return
        if sent := event.type == "submit":
            event.preventDefault()
        fields = form.elements
        if form.id == "new-game":
            session.dispatch(_read_new_game_form(fields, sent=sent))
        elif sent and form.id == "comment":
            session.dispatch(SetComment(fields.text.value))
        elif sent:
            session.dispatch(PlayPysol(int(fields.suits.value), fields.number.value))
        if sent and form.querySelector("[role=alert]:not(:empty)"):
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
    listen(by_id("dialog"), "input submit", form_changed)
    listen(document, "change", changed)
    listen(document, "dragover drop", dragged_over)


def _read_new_game_form(fields: Element, *, sent: bool) -> NewGameForm:
    """Read the form, and disable the fields that its other answers make pointless."""
    kind = Kind(fields.kind.value)
    fields.number.disabled = kind is Kind.STRICT
    by_id("grades").disabled = kind is not Kind.STRICT and bool(fields.number.value.strip())
    return NewGameForm(int(fields.suits.value), fields.grade.value, fields.number.value, kind, sent)
