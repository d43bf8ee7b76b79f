"""The daily game and its calendar."""

from datetime import date

import js

from web.features.app import App
from web.features.dealer import Dealer
from web.model.daily import best_by_day, daily_number
from web.screens.calendar import calendar


def _today() -> date:
    now = js.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def install(app: App, dealer: Dealer) -> None:
    def chosen(value: str) -> tuple[int, date]:
        suits, _, day = value.partition(" ")
        return (int(suits), date.fromisoformat(day)) if value else (app.game.suits, _today())

    def show(value: str) -> None:
        suits, month = chosen(value)
        outcomes = best_by_day(entry for entry in app.library.entries() if entry.suits == suits)
        app.dialog.show(calendar(suits, month, _today(), outcomes))

    def play(value: str) -> None:
        suits, day = chosen(value)
        dealer.deal_daily(suits, daily_number(day, suits), day.isoformat())

    app.action("daily", show)
    app.action("play-daily", play)
