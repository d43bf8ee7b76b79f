"""This module shows the calendar, and opens the daily game of a date."""

from dataclasses import replace
from datetime import date

from spider.game.attempt import new_attempt
from spider.game.daily import daily_number
from web.core.events import Event, Signal
from web.core.feature import Feature
from web.core.session import Session
from web.features.daily import views
from web.features.dealing.controller import Dealer
from web.tasks import TaskSlot
from web.ui.actions import Command, PlayDaily, ShowCalendar

LOOK_AT_DATE_SECONDS = 10


class Daily(Feature):
    """A date's game is resumed if it is under way, and otherwise dealt."""

    def __init__(self, session: Session, dealer: Dealer) -> None:
        super().__init__(session)
        self._dealer = dealer
        self._drawn: tuple[ShowCalendar, date] | None = None  # and on what day
        self._midnight = TaskSlot()
        session.on_command(
            Command.DAILY, lambda: self._show(ShowCalendar(session.game.start.suits, str(self._today())))
        )
        session.on_action(ShowCalendar, self._show)
        session.on_action(PlayDaily, lambda action: dealer.start(self._play(action)))

    def on_event(self, event: Event) -> None:
        if event is Signal.PAGE_SHOWN:
            self._follow_date()

    def _today(self) -> date:
        return self._session.clock.date_of(self._session.clock.now())

    def _show(self, page: ShowCalendar) -> None:
        data, today = self._session.data, self._today()
        under_way = {save.attempt.daily for save in data.games.under_way() if save.suits == page.suits}
        screen = views.calendar(page, today, data.stats(page.suits).daily_outcome, under_way)
        self._session.dialogs.show(screen)
        self._drawn = page, today
        self._follow_date()

    def _follow_date(self) -> None:
        """Redraw the calendar when the date changes, since it may be left open overnight."""
        if self._drawn and self._session.dialogs.showing == views.NAME:
            page, day = self._drawn
            if day == self._today():
                self._midnight.call_later(LOOK_AT_DATE_SECONDS, self._follow_date)
            else:
                self._show(replace(page, month=str(self._today())))

    async def _play(self, action: PlayDaily) -> None:
        suits, day = action.suits, date.fromisoformat(action.day) if action.day else self._today()
        if not await self._dealer.resume(
            lambda save: (save.suits, save.attempt.daily) == (suits, str(day)) and not save.attempt.ending
        ):
            attempt = new_attempt()._replace(daily=str(day))
            await self._dealer.deal(suits, daily_number(day, suits), attempt)
