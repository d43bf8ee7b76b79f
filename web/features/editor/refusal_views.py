"""This module builds what the editor shows for refused text: the fault, or the readings to choose from."""

from collections.abc import Collection, Mapping

from spider import Column, Position, Sketch, Unreadable
from spider.cards import UNKNOWN
from spider.errors import Place
from spider.formats.notation.reader import FaultyPosition
from spider.position import COLUMNS
from web.features.editor import words
from web.features.editor.fan_views import fan
from web.i18n.catalogue import _
from web.table.piles import STOCK
from web.ui.actions import TypeText
from web.ui.markup import Markup, button, card_face, join, tag


def refusal(error: Unreadable, text: str) -> Markup:
    table = error.table if isinstance(error, FaultyPosition) else Position((Column(),) * COLUMNS)
    shown = _preview(table, error.places)
    if isinstance(error, FaultyPosition) and error.readings:
        shown = _choices(error.readings, text)
    label = _("Clear the text") if text.strip() else _("Back to the table")
    return join([shown, button(label, TypeText(""), id="position-clear")])


def _choices(readings: Mapping[str, Sketch], text: str) -> Markup:
    """Build a button for each reading, which adds the line that settles the text."""
    tables = [sketch.position for sketch in readings.values()]
    tables_differ, stocks_differ = len(set(tables)) > 1, len({table.stock for table in tables}) > 1
    buttons = []
    for order, (line, sketch) in enumerate(readings.items()):
        picture = _preview(sketch.position, shows_stock=stocks_differ) if tables_differ else ""
        label = join([tag("span", words.reading(line, sketch)), picture])
        buttons.append(button(label, TypeText(f"{line}\n{text}"), id=f"reading-{order}"))
    if tables_differ:
        return tag("div", *buttons, class_="readings")
    return join([_preview(tables[0]), tag("div", *buttons, class_="answers")])


def _preview(position: Position, faults: Collection[Place] = (), *, shows_stock: bool = False) -> Markup:
    """Build a picture of the table with its faults marked, and of any row of the stock that has one."""

    def rows_at_fault(pile: int) -> list[int]:
        return [place.row for place in faults if place.pile == pile and place.row is not None]

    def column(index: int) -> Markup:
        is_faulty = any(place.pile == index for place in faults)
        cards = fan(position.columns[index], faults=rows_at_fault(index))
        return tag("span", tag("b", index + 1), cards, class_="faulty" if is_faulty else None)

    columns = tag("span", *map(column, range(COLUMNS)), class_="columns")
    stock = _stock_row(position, rows_at_fault(STOCK)) if shows_stock or rows_at_fault(STOCK) else ""
    return tag("span", columns, stock, class_="preview", aria_hidden=True)


def _stock_row(position: Position, faults: list[int]) -> Markup:
    row = min(faults, default=0) // COLUMNS
    cards = (
        tag("span", "?" if card == UNKNOWN else card_face(card), class_="fault" if at in faults else None)
        for at, card in enumerate(position.stock)
        if at // COLUMNS == row
    )
    return join(
        [tag("small", _("Stock, row {row}").format(row=row + 1)), tag("span", *cards, class_="stock-row")]
    )
