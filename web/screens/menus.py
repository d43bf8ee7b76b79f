"""The menu, and the small screens that it leads to."""

from web.model.backup import MAX_IMPORT_BYTES
from web.model.settings import CHOICES, Settings
from web.screens.markup import Markup, Screen, button, buttons, icon, join, radios, row_button, tag
from web.words import screens as words


def menu(current: Settings, *, can_install: bool) -> Screen:
    entries = [
        ("daily", words.DAILY, "daily"),
        ("statistics", words.STATISTICS, "statistics"),
        ("settings", words.SETTINGS, "settings"),
        ("help", words.HOW_TO_PLAY, "help"),
        ("play", words.TUTORIAL, "tutorial"),
        ("keys", words.KEYS, "keys"),
        ("share", words.SHARE, "share"),
        ("data", words.DATA, "data"),
        *([("install", words.INSTALL, "install")] if can_install else []),
    ]
    tiles = tag(
        "div",
        *(row_button(symbol, label, "", action) for symbol, label, action in entries),
        class_="rows tiles",
    )
    licences = tag("a", words.LICENCES, href="licenses.txt", target="_blank", rel="noopener")
    return Screen(
        words.MENU, [tiles, _switch("sound", current), tag("p", words.PROMISE, " ", licences, class_="note")]
    )


def _switch(name: str, current: Settings) -> Markup:
    label, note = words.SWITCHES[name]
    box = tag("input", type="checkbox", role="switch", name=name, checked=getattr(current, name))
    return tag("label", tag("span", label, tag("small", note) if note else ""), box, class_="switch")


def _option(name: str, value: str) -> Markup:
    swatch = tag("span", tag("span", tag("i"), class_="card"), class_=f"swatch back-{value}")
    return join([swatch if name == "back" else "", words.OPTIONS[value]])


def settings(current: Settings, *, can_vibrate: bool) -> Screen:
    groups = {
        words.TABLE: ["four_colours", "dim_blocked", "stock_right", "show_clock", "show_score"],
        words.PLAY: ["always_pick_up", "carry_mixed", "live_verdict"],
        words.FEEL: ["sound", "vibration"] if can_vibrate else ["sound"],
    }
    choices = [
        radios(label, name, {value: _option(name, value) for value in CHOICES[name]}, getattr(current, name))
        for name, label in words.CHOICE_LABELS.items()
    ]
    switches = [
        tag("fieldset", tag("legend", legend), *(_switch(name, current) for name in names))
        for legend, names in groups.items()
    ]
    return Screen(words.SETTINGS, choices + switches)


def share(links: dict[str, str]) -> Screen:
    def row(kind: str, address: str) -> Markup:
        field = tag("input", type="text", id=f"link-{kind}", value=address, readonly=True)
        copy = button(
            words.COPY,
            "copy",
            kind,
            class_="primary",
            aria_label=words.COPY_LINK.format(what=words.LINKS[kind]),
        )
        return tag("div", tag("label", words.LINKS[kind], field, class_="field"), copy, class_="link")

    note = tag("p", id="share-note", class_="note", role="status")
    return Screen(words.SHARE, [*(row(kind, address) for kind, address in links.items()), note])


def data() -> Screen:
    return Screen(
        words.DATA,
        [
            tag("p", words.DATA_NOTE.format(megabytes=MAX_IMPORT_BYTES // 10**6)),
            buttons(
                button(join([icon("install"), words.EXPORT]), "export", id="export"),
                button(join([icon("share"), words.IMPORT]), "import", id="import"),
            ),
            tag("input", type="file", id="import-file", accept=".json,application/json", hidden=True),
            tag("p", id="data-note", role="status"),
        ],
    )
