"""This module defines how a language writes numbers, lists and dates."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

DateStyle = Literal["long", "short", "month", "weekday"]

_DATES = {"long": "{0.day} {0:%B %Y}", "short": "{0.day} {0:%b}", "month": "{0:%B %Y}", "weekday": "{0:%a}"}


class Conventions:
    """These are the English conventions, for use outside a browser. The page overrides them from `Intl`."""

    def number(self, value: int) -> str:
        return f"{value:,}"

    def percent(self, share: float) -> str:
        return f"{share:.0%}"

    def all_of(self, items: Sequence[str]) -> str:
        return ", ".join(items)

    def one_of(self, items: Sequence[str]) -> str:
        return " or ".join(filter(None, [", ".join(items[:-1]), items[-1]]))

    def day(self, day: date, style: DateStyle) -> str:
        return _DATES[style].format(day)

    def first_weekday(self) -> int:
        """Return the day on which a week starts, where Monday is 0."""
        return 0
