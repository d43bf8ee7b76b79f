"""This module builds the menu and the pause screen."""

from web.i18n.catalogue import _
from web.ui.actions import Command
from web.ui.markup import Markup, Screen, button, icon, join, primary, tag

NAME = "menu"


def _tile(symbol: str, label: str, command: Command, **attributes: object) -> Markup:
    return button(join([icon(symbol), tag("span", label)]), command, **attributes)


def _group(title: str, *tiles: Markup) -> Markup:
    return tag("fieldset", tag("legend", title), tag("div", *tiles, class_="tiles"))


def menu(
    *, has_sound: bool, shows_moves: bool, can_install: bool, can_give_up: bool, in_exercise: bool
) -> Screen:
    symbol, label = ("sound", _("Sound is on")) if has_sound else ("mute", _("Sound is off"))
    sound = button(icon(symbol), Command.MUTE, id="mute", aria_label=label, title=label)
    groups = tag(
        "div",
        _group(
            _("Help"),
            _tile("eye", _("Hide moves") if shows_moves else _("Show moves"), Command.SHOW_MOVES),
            _tile("solver", _("Can I still win?"), Command.CAN_I_WIN, disabled=in_exercise),
            _tile("review", _("Analyse"), Command.REVIEW, disabled=in_exercise),
        ),
        _group(
            _("This game"),
            _tile("pause", _("Pause"), Command.PAUSE, disabled=in_exercise),
            _tile("share", _("Share"), Command.SHARE),
            _tile("flag", _("Give up"), Command.GIVE_UP, disabled=not can_give_up),
        ),
        _group(
            _("Games"),
            _tile("learn", _("Learn"), Command.LEARN),
            _tile("daily", _("Daily game"), Command.DAILY),
            _tile("edit", _("Your own position"), Command.ENTER_POSITION),
        ),
        _group(
            _("General"),
            _tile("help", _("How to play"), Command.HELP),
            _tile("statistics", _("Statistics"), Command.STATISTICS),
            _tile("settings", _("Settings"), Command.SETTINGS),
        ),
        class_="groups",
    )
    links = [
        button(_("Your data"), Command.DATA),
        *[button(_("Install the app"), Command.INSTALL)] * can_install,
        tag("a", _("Credits and licences"), href="licenses.txt", target="_blank", rel="noopener"),
    ]
    return Screen(NAME, _("Menu"), [groups, tag("div", *links, class_="links")], sound)


def pause() -> Screen:
    return Screen(
        "pause",
        _("Paused"),
        [tag("p", _("The clock is stopped.")), primary(_("Continue"), Command.CLOSE, autofocus=True)],
    )
