"""This module builds the list of languages, each under its own name."""

from collections.abc import Mapping

from web.features.settings.views import page
from web.i18n.catalogue import _
from web.ui.actions import ChooseLanguage, Command
from web.ui.markup import Screen, button, note, tag

_FOLDER, _GUIDE = "web/i18n/languages", "docs/contributing.md"


def languages(own_names: Mapping[str, str], spoken: str, is_chosen: bool) -> Screen:
    choices = (
        button(name, ChooseLanguage(code), id=f"language-{code}", lang=code, aria_pressed=code == spoken)
        for code, name in own_names.items()
    )
    automatic = [button(_("Follow the browser’s language"), ChooseLanguage(""))] if is_chosen else []
    caveat = _(
        "The translations were made by an AI model, and no native speaker has checked them. To correct"
        " one, edit its file in {folder}, in the game’s source code; {guide} says how."
    )
    body = [
        tag("div", *choices, class_="languages"),
        *automatic,
        note(caveat.format(folder=_FOLDER, guide=_GUIDE)),
    ]
    return page(Command.LANGUAGE, *body)
