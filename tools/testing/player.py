"""Plays the built site in Chromium through real pointer and key events."""

import json
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Locator, Page

from spider import DEAL, Move, Position
from spider.game.game import Game
from tools.launcher.server import SiteServer
from web.storage.saves import Save
from web.storage.settings_store import SETTINGS
from web.table.gestures import DOUBLE_TAP_MS

SUB_PATH = "/games/spider/"
DESKTOP: dict[str, Any] = {"viewport": {"width": 1440, "height": 900}}
PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SIDEWAYS: dict[str, Any] = PHONE | {"viewport": {"width": 667, "height": 375}}

_BLANK_PAGE = '<link rel="icon" href="data:,">'

Point = tuple[float, float]


@contextmanager
def serving(site: Path) -> Iterator[SiteServer]:
    with SiteServer(site, prefix=SUB_PATH) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def stored(*games: Game, **settings: object) -> dict[str, str]:
    """Storage as a returning player would have it. The last game is the last played."""
    saves = {
        f"spider.game.{game.attempt.key}": str(Save.of(game, when)) for when, game in enumerate(games, 1)
    }
    return saves | {"spider.settings": SETTINGS.dumps({"tutorial_seen": True} | settings)}


class Player:
    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.url = url
        self._last_tap: Point = (-99, -99)

    def seed(self, items: dict[str, str]) -> None:
        """Fills storage from an empty page on the site's origin."""
        blank = self.url + "blank"
        self.page.route(blank, lambda route: route.fulfill(content_type="text/html", body=_BLANK_PAGE))
        self.page.goto(blank)
        fill = "items => { localStorage.clear(); Object.assign(localStorage, JSON.parse(items)) }"
        self.page.evaluate(fill, json.dumps(items))
        self.page.unroute(blank)

    def open(self, query: str = "") -> None:
        self.page.goto(self.url + query)
        self.wait_for("playing", "won")

    def reload(self) -> None:
        self.page.reload()
        self.wait_for("playing", "won")

    def wait_for(self, *states: str) -> None:
        self.page.wait_for_selector(",".join(f"body[data-state={state}]" for state in states), timeout=90_000)

    def settle(self) -> None:
        """Waits until no card is in flight."""
        self.page.wait_for_function("() => document.getAnimations().length === 0")

    def text(self, name: str) -> str:
        return self.page.locator(f"#{name}").inner_text()

    def button(self, name: str) -> Locator:
        """In the open dialog if there is one, else among the offers or in the review."""
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open])) :is(#offers, #review)")
        return scope.get_by_role("button", name=name)

    def choose(self, opener: str, *names: str) -> None:
        """Presses a control, and then buttons by name."""
        self.page.click(f"#{opener}")
        for name in names:
            self.button(name).click()

    def storage(self) -> dict[str, str]:
        items: dict[str, str] = self.page.evaluate("() => ({...localStorage})")
        return items

    def columns(self) -> list[list[str]]:
        """The cards as the page shows them, with # for one that is face down."""
        shown: list[list[str]] = self.page.evaluate(
            """() => [...document.querySelectorAll('.column')].map(({dataset}) =>
                [...document.querySelectorAll(`.card[data-column="${dataset.column}"]`)]
                    .sort((a, b) => a.dataset.row - b.dataset.row).map(card => card.dataset.card ?? '#'))"""
        )
        return shown

    def shows(self, position: Position) -> bool:
        return self.columns() == [["#"] * len(c.down) + list(map(str, c.up)) for c in position.columns]

    def card(self, column: int, row: int) -> Locator:
        return self.page.locator(f'.card[data-column="{column + 1}"][data-row="{row}"]')

    def grip(self, column: int, size: int = 1) -> Point:
        """A point on the visible strip of the first of a column's last `size` cards, or in its gap."""
        x, y = self.page.evaluate(
            """([index, size]) => {
                const column = document.querySelectorAll('.column')[index];
                const box = ([...column.children].at(-size) ?? column).getBoundingClientRect();
                return [box.x + box.width / 2, box.y + 3];
            }""",
            [column, size],
        )
        return x, y

    def centre(self, selector: str) -> Point:
        box = self.page.locator(selector).bounding_box()
        assert box, f"{selector} does not show"
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def start_drag(self, source: int, size: int, to: Point) -> None:
        self.page.mouse.move(*self.grip(source, size))
        self.page.mouse.down()
        self.page.mouse.move(*to, steps=2)

    def drag(self, move: Move) -> None:
        if move == DEAL:
            self.page.click("#stock")
        else:
            self.start_drag(move.source, move.size, self.grip(move.target))
            self.page.mouse.up()

    def tap(self, point: Point, *, touch: bool = False) -> None:
        """A single tap: it waits, where the last was so near that the two would be a double."""
        if abs(point[0] - self._last_tap[0]) < 20 and abs(point[1] - self._last_tap[1]) < 20:
            self.page.wait_for_timeout(DOUBLE_TAP_MS)
        self._last_tap = point
        (self.page.touchscreen.tap if touch else self.page.mouse.click)(*point)

    def tap_move(self, move: Move, *, touch: bool = False) -> None:
        """For when a tap always picks up."""
        if move == DEAL:
            self.tap(self.centre("#stock"), touch=touch)
        else:
            self.tap(self.grip(move.source, move.size), touch=touch)
            self.tap(self.grip(move.target), touch=touch)

    def key_move(self, position: Position, move: Move) -> None:
        if move == DEAL:
            self.page.keyboard.press("d")
            return
        spare = position.columns[move.source].run - move.size
        self.press(str((move.source + 1) % 10), *["ArrowDown"] * spare, str((move.target + 1) % 10))

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)

    def drag_all(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self.settle()
            self.drag(move)
