"""This module chooses the daily game, and counts a streak of daily wins."""

from collections.abc import Callable
from datetime import date, timedelta

from spider.game.records import Outcome

# These fix which game falls on which date for everyone, so they can never change. Daily games are
# banked ones, since those need no search. The stride shares no factor with the cycle, so none
# repeats for 1,000 days.
_CYCLE, _STRIDE, _SUIT_OFFSET = 1000, 617, 211


def daily_number(day: date, suits: int) -> int:
    return (day.toordinal() * _STRIDE + suits * _SUIT_OFFSET) % _CYCLE + 1


def daily_streak(outcome_of: Callable[[date], Outcome | None], today: date) -> int:
    """Count the days won in a row.

    Today cannot end the streak yet, and a win with help neither extends nor ends it.
    """
    streak, day = 0, today
    while (outcome := outcome_of(day) or Outcome.PLAYING).is_win or day == today:
        streak += outcome is Outcome.WON
        day -= timedelta(days=1)
    return streak
