"""This module plays the built site in Chromium through real pointer and key events."""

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

SUB_PATH = "/games/spider/"
DESKTOP: dict[str, Any] = {"viewport": {"width": 1440, "height": 900}}
PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

_BLANK_PAGE = '<link rel="icon" href="data:,">'
_CLOCK = Path(__file__).with_name("clock.js")
_QUICK_TAP_MS = 100

Point = tuple[float, float]


@contextmanager
def serve_site(site: Path) -> Iterator[SiteServer]:
    """Serve a folder on a free loopback port, under `SUB_PATH`, for the length of the block."""
    with SiteServer(site, prefix=SUB_PATH) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def stored(*games: Game, **settings: object) -> dict[str, str]:
    """Return the storage of a returning player with these games and settings.

    The last game is the one that was played last.
    """
    saves = {
        f"spider.game.{game.attempt.key}": str(Save.of(game, when)) for when, game in enumerate(games, 1)
    }
    return saves | {"spider.settings": SETTINGS.dumps({"tutorial_seen": True} | settings)}


_COLUMNS = """() => [...document.querySelectorAll('.column')].map(({dataset}) =>
    [...document.querySelectorAll(`.card[data-column="${dataset.column}"]`)]
        .sort((a, b) => a.dataset.row - b.dataset.row).map(card => card.dataset.card ?? '#'))"""


class Player:
    """A player drives one tab of the game, and reads what the tab shows. Columns are counted from 0."""

    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.url = url

    def install_clock(self) -> None:
        """Put the page's time under the control of `clock.js`, which the next five methods need."""
        self.page.add_init_script(path=_CLOCK)

    def advance_clock(self, seconds: float) -> None:
        """Move the page's time forward, and fire the timers that fall due."""
        self.page.evaluate("seconds => testClock.advance(1000 * seconds)", seconds)

    @contextmanager
    def paused_clock(self) -> Iterator[None]:
        """Within the block, let the page's time pass only in `advance_clock`."""
        self.page.evaluate("() => testClock.setPaused(true)")
        yield
        self.page.evaluate("() => testClock.setPaused(false)")

    @contextmanager
    def quick_taps(self) -> Iterator[None]:
        """Within the block, let two taps on one spot be a double tap. Outside it they never are."""
        swap = "ms => { const old = testClock.pressInterval; testClock.pressInterval = ms; return old }"
        usual = self.page.evaluate(swap, _QUICK_TAP_MS)
        yield
        self.page.evaluate(swap, usual)

    def wait_for_drawing(self) -> None:
        """Wait until the page has drawn every change so far. Cards may still be in flight."""
        self.page.evaluate("() => testClock.drawn()")

    def resize(self, width: int, height: int) -> None:
        """Resize the window, and wait until the table fits it."""
        if self.page.viewport_size != {"width": width, "height": height}:
            self.page.set_viewport_size({"width": width, "height": height})
            self.wait_for_drawing()

    def fill_storage(self, items: dict[str, str]) -> None:
        """Replace the contents of the site's storage, from an empty page on the site's origin."""
        blank = self.url + "blank"
        self.page.route(blank, lambda route: route.fulfill(content_type="text/html", body=_BLANK_PAGE))
        self.page.goto(blank)
        fill = "items => { localStorage.clear(); Object.assign(localStorage, JSON.parse(items)) }"
        self.page.evaluate(fill, json.dumps(items))
        self.page.unroute(blank)

    def open(self, query: str = "") -> None:
        """Go to the site with this query, and wait until a game is on the table."""
        self.page.goto(self.url + query)
        self.wait_for_state("playing", "won")

    def reload(self) -> None:
        self.page.reload()
        self.wait_for_state("playing", "won")

    def wait_for_state(self, *states: str) -> None:
        """Wait until the body's `data-state` is one of these."""
        self.page.wait_for_selector(",".join(f"body[data-state={state}]" for state in states), timeout=90_000)

    def wait_for_table(self) -> None:
        """Wait until no dialog covers the table. A game that is chosen in one opens just after the click."""
        self.page.wait_for_selector("dialog[open]", state="detached")

    def wait_for_animations(self) -> None:
        """Wait until no card is in flight."""
        self.page.wait_for_function("() => document.getAnimations().length === 0")

    def text(self, name: str) -> str:
        """Return the text of the element with this id."""
        return self.page.locator(f"#{name}").inner_text()

    def button(self, name: str) -> Locator:
        """Find a button by name: in any open dialog, or else in the offers or a pane."""
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open])) :is(#offers, .pane)")
        return scope.get_by_role("button", name=name)

    def choose(self, opener: str, *names: str) -> None:
        """Click the control with the id `opener`, and then each of the named buttons."""
        self.page.click(f"#{opener}")
        for name in names:
            self.button(name).click()

    def storage(self) -> dict[str, str]:
        items: dict[str, str] = self.page.evaluate("() => ({...localStorage})")
        return items

    def columns(self) -> list[list[str]]:
        """Return the cards as the page shows them, with # for one that is face down."""
        shown: list[list[str]] = self.page.evaluate(_COLUMNS)
        return shown

    def wait_for_position(self, position: Position, *, is_open: bool = False) -> None:
        """Wait until the table shows this position. An open game shows its face-down cards too."""
        wanted = [
            [*(str(card) if is_open else "#" for card in down), *map(str, up)]
            for down, up in position.columns
        ]
        self.page.wait_for_function(
            f"wanted => JSON.stringify(({_COLUMNS})()) === JSON.stringify(wanted)", arg=wanted
        )

    def card(self, column: int, row: int) -> Locator:
        return self.page.locator(f'.card[data-column="{column + 1}"][data-row="{row}"]')

    def card_point(self, column: int, size: int = 1) -> Point:
        """Return a point on the visible strip of the first of a column's last `size` cards, or in its gap."""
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
        """Pick up the last `size` cards of a column with the mouse, and hold them at a point."""
        self.page.mouse.move(*self.card_point(source, size))
        self.page.mouse.down()
        self.page.mouse.move(*to, steps=2)

    def drag(self, move: Move) -> None:
        self.wait_for_table()
        if move == DEAL:
            self.page.click("#stock")
        else:
            self.start_drag(move.source, move.size, self.card_point(move.target))
            self.page.mouse.up()

    def tap(self, point: Point, *, touch: bool = False) -> None:
        (self.page.touchscreen.tap if touch else self.page.mouse.click)(*point)

    def double_tap(self, point: Point, *, touch: bool = False) -> None:
        """Tap twice quickly. The first tap is never taken for the second half of an earlier one."""
        self.tap(point, touch=touch)
        with self.quick_taps():
            if touch:
                self.page.touchscreen.tap(*point)
            else:
                self.page.mouse.down(click_count=2)
                self.page.mouse.up(click_count=2)

    def tap_move(self, move: Move, *, touch: bool = False) -> None:
        """Make a move with two taps. This needs the setting by which a tap always picks up."""
        self.wait_for_table()
        if move == DEAL:
            self.tap(self.centre("#stock"), touch=touch)
        else:
            self.tap(self.card_point(move.source, move.size), touch=touch)
            self.tap(self.card_point(move.target), touch=touch)

    def key_move(self, position: Position, move: Move) -> None:
        """Make a move in the given position with the column keys."""
        self.wait_for_table()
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
            self.wait_for_animations()
            self.drag(move)
