"""This module builds the Your data dialog, and the question that is asked before erasing."""

from web.features.settings.views import page
from web.i18n.catalogue import _
from web.ui.actions import Command
from web.ui.markup import (
    Screen,
    button,
    button_row,
    icon,
    join,
    primary,
    question,
    tag,
)


def data(megabytes: int, outcome: str = "", *, offers_editor: bool = False) -> Screen:
    about = _(
        "Your games, records and settings stay on this device, and are sent nowhere. Export them to keep a"
        " copy, or to move them to another device. Importing a file adds to what is here, and removes"
        " nothing. The file can be up to {megabytes}\u00a0MB."
    )
    body = [
        tag("p", about.format(megabytes=megabytes)),
        button_row(
            button(join([icon("install"), _("Export")]), Command.EXPORT, id="export"),
            button(join([icon("share"), _("Import")]), Command.IMPORT, id="import"),
        ),
        tag("input", type="file", id="import-file", accept=".json,application/json", hidden=True),
        tag("p", outcome, id="data-note", class_="outcome", role="status"),
        *([primary(_("Your own position"), Command.ENTER_POSITION)] if offers_editor else []),
        button(_("Erase records…"), Command.ERASE, class_="quiet"),
    ]
    return page(Command.DATA, *body)


def confirm_erasing() -> Screen:
    text = _(
        "This erases all your statistics, finished games and progress in Learn on this device, and cannot be"
        " undone. Your unfinished games and settings stay. Export first if you want a copy."
    )
    erase = button(_("Erase records"), Command.YES, class_="danger")
    return question("erase", _("Erase your records?"), [text], _("Cancel"), erase)
