"""This module reads what boot.js painted and noted before Python was running."""

import json
from collections.abc import Iterator
from typing import Any

import js

from spider import parse_moves
from web.browser.dom import document
from web.core import events
from web.core.feature import Feature
from web.core.session import Session
from web.features.startup.early_input import EarlyCardInput, apply_early_input
from web.features.startup.router import FirstDeal
from web.table.gestures import DOUBLE_TAP_MS
from web.tasks import TaskSlot
from web.ui.actions import Command
from web.ui.keys import COLUMN_KEYS, key_name, shortcut


def _early() -> Any:
    return json.loads(js.JSON.stringify(js.early))


def opening() -> FirstDeal | None:
    shown = _early()["opening"]
    return FirstDeal(shown["suits"], shown["number"], parse_moves(shown["proof"])) if shown else None


def _inputs(get_tab_value: list[dict[str, Any]]) -> Iterator[Command | EarlyCardInput]:
    for last, each in zip([{}, *get_tab_value], get_tab_value, strict=False):
        is_soon = each.get("time", 0) - last.get("time", -DOUBLE_TAP_MS) < DOUBLE_TAP_MS
        if "key" in each:
            name = key_name(each["key"], each["code"])
            if name in COLUMN_KEYS and not each["control"]:
                yield EarlyCardInput(COLUMN_KEYS[name], 0, COLUMN_KEYS[name], by_key=True)
            elif command := shortcut(name, control=each["control"], shift=each["shift"]):
                yield command
        elif "column" in each:
            yield EarlyCardInput(
                each["column"], each["size"], each["to"], is_soon and last.get("to") == each["to"]
            )
        elif not (
            is_soon
            and last.get("action") == each["action"]
            and each["action"] not in (Command.UNDO, Command.REDO)
        ):
            yield Command(each["action"])


class EarlyInput(Feature):
    """The early input is applied once, just after the first game has opened."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._is_done = False

    def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.GameOpened) and not self._is_done:
            self._is_done = True
            TaskSlot().call_later(0, self._apply)  # once every feature has heard of the game

    def _apply(self) -> None:
        for button in list(document.querySelectorAll("button.held")):
            button.classList.remove("held")
        early = _early()
        apply_early_input(self._session, early["picture"], _inputs(early["inputs"]))
