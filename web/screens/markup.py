"""A small HTML builder. Anything that it did not build itself is escaped, so text stays text."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from web.words import screens as words

_VOID = ("input",)


class Markup(str):
    """HTML that is safe to insert."""


class Screen(NamedTuple):
    title: str
    body: list[Markup]
    style: str = ""


def join(parts: Iterable[object]) -> Markup:
    return Markup("".join(part if isinstance(part, Markup) else escape(str(part)) for part in parts))


def _attribute(name: str, value: object) -> str:
    name = name.rstrip("_").replace("_", "-")
    if isinstance(value, bool) and name.startswith("aria-"):
        value = str(value).lower()
    if value is None or value is False:
        return ""
    return f" {name}" if value is True else f' {name}="{escape(str(value))}"'


def tag(element: str, /, *children: object, **attributes: object) -> Markup:
    """`class_` is class and `aria_label` is aria-label. An attribute that is None is left out."""
    opening = f"<{element}{''.join(_attribute(*pair) for pair in attributes.items())}>"
    return Markup(opening if element in _VOID else f"{opening}{join(children)}</{element}>")


def icon(name: str) -> Markup:
    return tag("svg", tag("use", href=f"#icon-{name}"), aria_hidden=True)


def button(label: object, action: str, value: object = None, **attributes: object) -> Markup:
    return tag("button", label, type="button", data_action=action, data_value=value, **attributes)


def buttons(*row: Markup) -> Markup:
    return tag("div", *row, class_="buttons")


def row_button(symbol: str, label: str, note: str, action: str, value: object = None) -> Markup:
    return button(join([icon(symbol), tag("span", label, tag("small", note) if note else "")]), action, value)


def tabs(action: str, labels: dict[str, str], chosen: str) -> Markup:
    """Buttons that turn to another page of the same screen."""
    pages = (
        button(label, action, value, id=f"page-{order}", aria_pressed=value == chosen)
        for order, (value, label) in enumerate(labels.items())
    )
    return tag("div", *pages, class_="choices")


def radios(legend: str, name: str, labels: dict[str, Markup], chosen: str, **attributes: object) -> Markup:
    options = (
        tag("label", tag("input", type="radio", name=name, value=value, checked=value == chosen), label)
        for value, label in labels.items()
    )
    return tag("fieldset", tag("legend", legend), tag("div", *options, class_="choices"), **attributes)


def numbers(figures: dict[str, object]) -> Markup:
    cells = (tag("div", tag("dt", name), tag("dd", value)) for name, value in figures.items())
    return tag("dl", *cells, class_="numbers")


def table(headings: Iterable[object], rows: Iterable[Iterable[object]]) -> Markup:
    head = tag("tr", *(tag("th", heading, scope="col") for heading in headings))
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return tag("table", tag("thead", head), tag("tbody", *body))


def framed(screen: Screen) -> Markup:
    title = tag("h2", screen.title, id="dialog-title", tabindex=-1)
    head = tag("div", title, button(icon("close"), "close", aria_label=words.CLOSE), class_="dialog-head")
    # Focusable, so that a keyboard can scroll it.
    body = tag(
        "div", *screen.body, class_="dialog-body", tabindex=0, role="group", aria_labelledby="dialog-title"
    )
    return join([head, body])
