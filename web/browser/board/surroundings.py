"""This module draws what surrounds the cards: labels, spread buttons, the stock and the tables below."""

from web.browser.board.unseen_cards import counter, stock_rows
from web.browser.dom import Element, by_id, document, set_attribute
from web.i18n.catalogue import _
from web.table import words
from web.table.layout import Layout
from web.table.scene import Scene
from web.ui.actions import Spread
from web.ui.markup import button, icon, join


class Surroundings:
    """Each part is redrawn only when its value changes."""

    def __init__(self, columns: list[Element]) -> None:
        self._columns = columns
        self._drawn: dict[object, object] = {}

    def draw(self, scene: Scene, layout: Layout) -> None:
        position = scene.position
        for index, (element, column) in enumerate(zip(self._columns, position.columns, strict=True)):
            if self._differs(index, (column, scene.is_open)):
                set_attribute(element, "aria-label", words.column(index, column, is_open=scene.is_open))
        self._draw_spreaders(layout)
        if scene.table_id:
            self._draw_top_row(position.rows_left, position.runs_finished)
        self.draw_below_columns(scene)

    def draw_below_columns(self, scene: Scene) -> None:
        """Draw the rows of an open game's stock, or else the counter if the player wants it."""
        position = scene.position
        has_counter = scene.settings.show_counter and not scene.is_open
        if self._differs("counter", has_counter and (position, scene.deck)):
            by_id("counter").innerHTML = counter(position, scene.deck) if has_counter else ""
        if self._differs("stock-rows", stock := position.stock if scene.is_open else ()):
            by_id("stock-rows").innerHTML = stock_rows(position) if stock else ""

    def _differs(self, key: object, value: object) -> bool:
        """Return whether the value differs from the last one under that key, and remember it."""
        differs = self._drawn.get(key) != value
        self._drawn[key] = value
        return differs

    def _draw_spreaders(self, layout: Layout) -> None:
        spread = layout.spread_column
        crowded = [index for index, fan in enumerate(layout.fans) if fan.crowded or index == spread]
        if not self._differs("spreaders", (crowded, spread)):
            return
        by_id("table").classList.toggle("spreading", spread is not None)
        for index, element in enumerate(self._columns):
            element.classList.toggle("spread", index == spread)
            element.classList.toggle("crowded", index in crowded)
        spreaders = by_id("spreaders")
        spreaders.innerHTML = join(
            button(
                icon("spread"),
                Spread(index),
                aria_label=_("Spread out column {column}").format(column=index + 1),
                aria_expanded=index == spread,
                tabindex=-1,
            )
            for index in crowded
        )
        for index, element in zip(crowded, spreaders.children, strict=True):
            element.style.setProperty("--column", index)

    def _draw_top_row(self, rows: int, runs: int) -> None:
        if self._differs("rows", rows):
            stock = by_id("stock")
            by_id("rows-left").textContent = str(rows)
            stock.classList.toggle("empty", not rows)
            set_attribute(stock, "aria-label", words.stock(rows))
        if self._differs("runs", runs):
            for index, space in enumerate(document.querySelectorAll(".space")):
                space.classList.toggle("lit", index < runs)
