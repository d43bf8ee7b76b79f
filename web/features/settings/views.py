"""This module builds the Settings dialog, and has the label of each setting."""

from web.i18n.catalogue import N_, _
from web.storage.settings import CHOICES, Settings
from web.ui.markup import (
    Markup,
    Screen,
    join,
    radios,
    switch,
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
    "large_print": (N_("Large print"), N_("Bigger ranks and suits, on plain cards")),
    "four_colours": (N_("Four-colour deck"), N_("Blue diamonds and green clubs")),
    "dim_blocked": (N_("Dim cards that cannot lift"), N_("A deeper shade than usual")),
    "show_counter": (
        N_("Count the unseen cards"),
        N_("By rank and suit, with a tick for a suit that is all face up"),
    ),
    "show_clock": (N_("Show the clock"), ""),
    "show_score": (N_("Show the score"), N_("500, less one a move, plus 100 a run")),
    "always_pick_up": (N_("A tap always picks up"), N_("It never moves a card by itself")),
    "carry_mixed": (N_("Carry mixed suits"), N_("When there is room, as several counted moves")),
    "live_verdict": (
        N_("Always show if I can still win"),
        N_("Sees hidden cards, so it marks every game as played with help"),
    ),
    "sound": (N_("Sound"), ""),
    "vibration": (N_("Vibration"), ""),
}


def setting_switch(name: str, current: Settings) -> Markup:
    label, detail = _SWITCHES[name]
    return switch(name, _(label), detail and _(detail), on=getattr(current, name))


def _option(name: str, value: str) -> Markup:
    swatches = {"back": tag("span", tag("i"), class_="card"), "felt": ""}
    swatch = tag("span", swatches[name], class_=f"swatch {name}-{value}") if name in swatches else ""
    return join([swatch, _(_OPTIONS[value])])


def settings(current: Settings, *, can_vibrate: bool) -> Screen:
    def choice(legend: str, name: str) -> Markup:
        return radios(
            legend, name, {value: _option(name, value) for value in CHOICES[name]}, getattr(current, name)
        )

    def switches(legend: str, *names: str) -> Markup:
        return tag("fieldset", tag("legend", legend), *(setting_switch(name, current) for name in names))

    body = [
        switches(_("Cards"), "large_print", "four_colours", "dim_blocked"),
        choice(_("Theme"), "theme"),
        choice(_("Felt"), "felt"),
        choice(_("Card back"), "back"),
        choice(_("Stock"), "stock"),
        switches(_("Table"), "show_clock", "show_score", "show_counter"),
        switches(_("Playing"), "always_pick_up", "carry_mixed", "live_verdict"),
        choice(_("Animation"), "speed"),
        switches(_("Sound and feel"), "sound", *["vibration"] * can_vibrate),
    ]
    return Screen("settings", _("Settings"), body)
