"""This module builds HTML. It escapes anything that it did not build itself, so that text stays text."""

from collections.abc import Callable, Iterable, Mapping
from html import escape
from typing import NamedTuple

from spider import Card
from web.formats import typed_json
from web.i18n import names
from web.i18n.catalogue import _, retranslated
from web.ui.actions import Action, Command, DataAction

_VOID = ("input",)


class Markup(str):
    """This string is HTML that is safe to insert into the page."""


class _Button(Markup):
    """A button can be made again in another language, as a `Phrase` can."""

    retranslate: Callable[[], Markup]


class Screen(NamedTuple):
    """A screen is the content of the dialog."""

    name: str  # The pages of one screen share it. The dialog's class is NAME-screen.
    title: str
    body: list[Markup]
    tool: Markup = Markup()  # a button that stands beside Close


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
    """Build an element.

    `class_` becomes class, `aria_label` becomes aria-label, and None leaves an attribute out.
    """
    opening = f"<{element}{''.join(_attribute(*pair) for pair in attributes.items())}>"
    return Markup(opening if element in _VOID else f"{opening}{join(children)}</{element}>")


def icon(name: str) -> Markup:
    return tag("svg", tag("use", href=f"#icon-{name}"), aria_hidden=True)


def suit_symbol(suit: str, rank: str = "") -> Markup:
    return tag("b", rank, class_="face", data_face=f"A{suit}")


def card_face(card: Card) -> Markup:
    """Build a card's rank and suit, as they are printed in its corner."""
    return suit_symbol(card.suit, names.printed_ranks()[card.rank - 1])


def button(label: object, action: Action, **attributes: object) -> Markup:
    name, value = (
        (action, None) if isinstance(action, Command) else (type(action).__name__, typed_json.dumps(action))
    )
    made = _Button(tag("button", label, type="button", data_action=name, data_value=value, **attributes))
    made.retranslate = lambda: button(
        retranslated(label), action, **{k: retranslated(v) for k, v in attributes.items()}
    )
    return made


def labelled_picture(name: str, *picture: object) -> Markup:
    """Build a button's content, where a screen reader hears the name and everyone else sees the picture."""
    return join([tag("span", *picture, aria_hidden=True), tag("span", name, class_="unseen")])


def action_of(name: str, value: str) -> Action:
    """Return the action of a button, given its `data-action` and `data-value`."""
    if not value:
        return Command(name)
    action: Action = typed_json.loads(
        next(kind for kind in DataAction.__subclasses__() if kind.__name__ == name), value
    )
    return action


def primary(label: object, action: Action, **attributes: object) -> Markup:
    """Build the button that the player most likely wants."""
    return button(label, action, class_="primary", **attributes)


def button_row(*row: Markup) -> Markup:
    return tag("div", *row, class_="buttons")


def note(*text: object, **attributes: object) -> Markup:
    return tag("p", *text, class_="note", **attributes)


def _titled(label: object, detail: object) -> Markup:
    return tag("span", label, tag("small", detail) if detail else "")


def row_button(symbol: str, label: str, detail: str, action: Action, **attributes: object) -> Markup:
    return button(join([icon(symbol), _titled(label, detail)]), action, **attributes)


def switch(name: str, label: str, detail: str, *, on: bool) -> Markup:
    box = tag("input", type="checkbox", role="switch", name=name, checked=on)
    return tag("label", _titled(label, detail), box, class_="switch")


def tabs(pages: Iterable[tuple[object, Action]], chosen: Action, group: str = "page") -> Markup:
    """Build a row of buttons that turn to other pages of the same screen."""
    row = (
        button(label, action, id=f"{group}-{order}", aria_pressed=action == chosen)
        for order, (label, action) in enumerate(pages)
    )
    return tag("div", *row, class_="choices")


def folded(title: str, *content: Markup, is_open: bool = False) -> Markup:
    """Build a part of a screen that shows only its title until the player unfolds it."""
    return tag("details", tag("summary", title, icon("next")), tag("div", *content), open=is_open)


def pager(label: str, earlier: tuple[str, DataAction | None], later: tuple[str, DataAction | None]) -> Markup:
    """Build a label with an arrow on each side. An arrow that has no action is disabled."""
    back, forth = (
        button(icon(symbol), action or Command.CLOSE, id=symbol, aria_label=name, disabled=not action)
        for symbol, (name, action) in (("previous", earlier), ("next", later))
    )
    return tag("div", back, tag("span", label), forth, class_="pager")


def question(name: str, title: str, paragraphs: Iterable[str], no: str, *answers: Markup) -> Screen:
    """Build a question. The focus starts on the answer no, so that a slip of the finger loses nothing."""
    row = button_row(button(no, Command.CLOSE, autofocus=True), *answers)
    return Screen(name, title, [*(tag("p", text) for text in paragraphs), row])


def radios(legend: str, name: str, labels: Mapping[str, object], chosen: str, **attributes: object) -> Markup:
    options = (
        tag("label", tag("input", type="radio", name=name, value=value, checked=value == chosen), label)
        for value, label in labels.items()
    )
    return tag("fieldset", tag("legend", legend), tag("div", *options, class_="choices"), **attributes)


def numbers(figures: Iterable[tuple[str, object]]) -> Markup:
    """Build a row of large figures, each with its name."""
    cells = (tag("div", tag("dt", name), tag("dd", value)) for name, value in figures)
    return tag("dl", *cells, class_="numbers")


def table(headings: Iterable[object], rows: Iterable[Iterable[object]]) -> Markup:
    head = tag("tr", *(tag("th", heading, scope="col") for heading in headings))
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return tag("table", tag("thead", head), tag("tbody", *body))


def dialog_html(screen: Screen) -> Markup:
    title = tag("h2", screen.title, id="dialog-title", tabindex=-1)
    head = tag(
        "div",
        title,
        screen.tool,
        button(icon("close"), Command.CLOSE, aria_label=_("Close")),
        class_="dialog-head",
    )
    # Focusable, so that a keyboard can scroll it.
    body = tag(
        "div", *screen.body, class_="dialog-body", tabindex=0, role="group", aria_labelledby="dialog-title"
    )
    return join([head, body])
