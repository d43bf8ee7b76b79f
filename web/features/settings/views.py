"""This module builds the Settings dialog, and has the label of each setting."""

from web.i18n.catalogue import N_, _
from web.storage.settings import CHOICES, Settings
from web.ui.actions import Command
from web.ui.markup import (
    Markup,
    Screen,
    folded,
    icon,
    join,
    radios,
    switch,
    tabs,
    tag,
)

_OPTIONS = {
    **{"system": N_("System"), "light": N_("Light"), "dark": N_("Dark"), "contrast": N_("Contrast")},
    **{"ruby": N_("Ruby"), "ocean": N_("Ocean"), "plum": N_("Plum"), "onyx": N_("Onyx")},
    **{"green": N_("Green"), "blue": N_("Blue"), "wine": N_("Wine"), "slate": N_("Slate")},
    **{"left": N_("Top left"), "right": N_("Top right"), "bottom": N_("Bottom right")},
    **{"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast"), "instant": N_("Instant")},
}
_SWITCHES = {
    "sound": (N_("Sound"), ""),
    "show_moves": (N_("Always show moves"), N_("Puts a dot on each card that has a useful move")),
    "large_print": (N_("Large print"), N_("Bigger ranks and suits, on plain cards")),
    "four_colours": (N_("Four-colour deck"), N_("Blue diamonds and green clubs")),
    "dim_blocked": (N_("Darken cards that cannot move"), ""),
    "show_breaks": (
        N_("Mark breaks in a column"),
        N_("A dashed line where the suit changes, and a solid one where the order breaks"),
    ),
    "show_matches": (
        N_("Light up matching cards"),
        N_("Point at a card or hold it. It fits on the green cards, and the blue ones fit on it."),
    ),
    "show_counter": (
        N_("Count the unseen cards"),
        N_("By rank and suit, with a tick when a whole run of that suit is face up"),
    ),
    "show_clock": (N_("Show the clock"), ""),
    "show_score": (
        N_("Show the score"),
        N_("You start with 500. A move costs 1, and a finished run earns 100."),
    ),
    "always_pick_up": (N_("A tap only picks cards up"), N_("They move when you tap where they should go")),
    "carry_mixed": (
        N_("Move mixed suits together"),
        N_("When there is room, the game makes the separate moves for you. Each one counts."),
    ),
    "live_verdict": (N_("Check after every move"), N_("Every game will then count as played with help")),
    "vibration": (N_("Vibration"), ""),
}


def setting_switch(name: str, current: Settings) -> Markup:
    label, detail = _SWITCHES[name]
    return switch(name, _(label), detail and _(detail), on=getattr(current, name))


def _option(name: str, value: str) -> Markup:
    swatches = {"back": tag("span", tag("i"), class_="card"), "felt": ""}
    swatch = tag("span", swatches[name], class_=f"swatch {name}-{value}") if name in swatches else ""
    return join([swatch, _(_OPTIONS[value])])


def page(shown: Command, *body: Markup) -> Screen:
    """Build one page of Settings, below the tabs that lead to the others. It is named after its command."""
    pages = [
        (_("General"), Command.SETTINGS),
        (join([icon("language"), _("Language")]), Command.LANGUAGE),
        (_("Your data"), Command.DATA),
    ]
    return Screen(shown.value, _("Settings"), [tabs(pages, shown), *body])


def general(current: Settings, *, can_vibrate: bool) -> Screen:
    def choice(legend: str, name: str) -> Markup:
        return radios(
            legend, name, {value: _option(name, value) for value in CHOICES[name]}, getattr(current, name)
        )

    def switches(*names: str) -> Markup:
        return tag("div", *(setting_switch(name, current) for name in names))

    rarely_used = folded(
        _("More settings"),
        switches("dim_blocked", "show_breaks", "show_matches", "show_counter", "show_clock", "show_score"),
        switches("always_pick_up", "carry_mixed", *["vibration"] * can_vibrate),
        choice(_("Place of the stock"), "stock"),
        choice(_("Animation"), "speed"),
    )
    return page(
        Command.SETTINGS,
        switches("sound", "show_moves", "large_print", "four_colours"),
        choice(_("Theme"), "theme"),
        choice(_("Table colour"), "felt"),
        choice(_("Card back"), "back"),
        rarely_used,
    )
