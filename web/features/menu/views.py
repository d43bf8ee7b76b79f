"""This module builds the menu and the pause screen."""

from web.features.settings.views import setting_switch
from web.i18n.catalogue import _
from web.storage.settings import Settings
from web.ui.actions import Command
from web.ui.markup import (
    Screen,
    note,
    primary,
    row_button,
    tag,
)


def menu(current: Settings, *, can_install: bool, can_give_up: bool) -> Screen:
    entries = [
        ("daily", _("Daily game"), Command.DAILY),
        ("lines", _("Lines"), Command.LINES),
        ("review", _("Review"), Command.REVIEW),
        *([("flag", _("Give up"), Command.GIVE_UP)] if can_give_up else []),
        ("pause", _("Pause"), Command.PAUSE),
        ("coach", _("Coach"), Command.COACH),
        ("edit", _("Your own position"), Command.ENTER_POSITION),
        ("statistics", _("Statistics"), Command.STATISTICS),
        ("share", _("Share"), Command.SHARE),
        ("settings", _("Settings"), Command.SETTINGS),
        ("language", _("Language"), Command.LANGUAGE),
        ("data", _("Your data"), Command.DATA),
        ("help", _("How to play"), Command.HELP),
        ("play", _("Tutorial"), Command.TUTORIAL),
        ("keys", _("Keys"), Command.KEYS),
        *([("install", _("Install the app"), Command.INSTALL)] if can_install else []),
    ]
    tiles = tag(
        "div",
        *(row_button(symbol, label, "", action) for symbol, label, action in entries),
        class_="rows tiles",
    )
    licences = tag("a", _("Credits and licences"), href="licenses.txt", target="_blank", rel="noopener")
    promise = note(_("Every game is proven winnable. No ads, no tracking."), " ", licences)
    return Screen("menu", _("Menu"), [tiles, setting_switch("sound", current), promise])


def pause() -> Screen:
    return Screen(
        "pause",
        _("Paused"),
        [tag("p", _("The clock is stopped.")), primary(_("Continue"), Command.CLOSE, autofocus=True)],
    )
