"""This module builds the advice for a browser that may delete the player's data."""

from web.core.ports import BrowserKind
from web.features.player_data.eviction import warning
from web.i18n.catalogue import _
from web.ui.actions import Command
from web.ui.markup import Screen, button, button_row, primary, tag


def advice(browser_kind: BrowserKind, *, can_install: bool) -> Screen:
    body = [tag("p", warning(browser_kind))]
    if browser_kind is BrowserKind.SAFARI:
        steps = [
            _("Press Export below, and save the file."),
            _("Press Safari’s Share button, then Add to Home Screen. On a Mac it is Add to Dock."),
            _("Open Spider from there. It starts empty, so open Settings, then Your data, and press Import."),
        ]
        body += [
            tag("p", _("An installed app keeps them for good:")),
            tag("ol", *(tag("li", step) for step in steps)),
        ]
    else:
        body.append(tag("p", _("Installing the game protects them, and an export is a copy of your own.")))
    install = [button(_("Install the app"), Command.INSTALL)] if can_install else []
    return Screen(
        "safekeeping",
        _("Keep your games"),
        [*body, button_row(*install, primary(_("Export"), Command.EXPORT))],
    )
