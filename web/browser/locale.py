"""This module implements the session's `Locale` port, with language.js and the browser's `Intl`."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property

import js
from pyodide.ffi import JsException

from web.browser.dom import Element, js_value
from web.i18n.catalogue import Catalogue, Language
from web.i18n.conventions import Conventions, DateStyle

_DATES = {
    "long": {"day": "numeric", "month": "long", "year": "numeric"},
    "short": {"day": "numeric", "month": "short"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "short"},
}


class IntlConventions(Conventions):
    """These conventions come from the browser, for the reader's language and region."""

    def __init__(self) -> None:
        self._formats: dict[str, Element] = {}

    @cached_property
    def _locale(self) -> Element:
        return js.languages.locale()

    def _format(self, kind: str, value: object, **options: object) -> str:
        """Format a value. An `Intl` format is slow to make, so each is made once, when it is first needed."""
        if (key := f"{kind} {options}") not in self._formats:
            self._formats[key] = getattr(js.Intl, kind).new(self._locale, js_value(options))
        return str(self._formats[key].format(value))

    def number(self, value: int) -> str:
        return self._format("NumberFormat", value)

    def percent(self, share: float) -> str:
        return self._format("NumberFormat", share, style="percent")

    def all_of(self, items: Sequence[str]) -> str:
        return self._format("ListFormat", js_value(items), style="narrow")

    def one_of(self, items: Sequence[str]) -> str:
        return self._format("ListFormat", js_value(items), type="disjunction")

    def day(self, day: date, style: DateStyle) -> str:
        # The calendar's grid is Gregorian, whatever the region prefers.
        options = _DATES[style] | {"timeZone": "UTC", "calendar": "gregory"}
        return self._format("DateTimeFormat", js.Date.new(day.isoformat()), **options)

    def first_weekday(self) -> int:
        return int(js.languages.firstWeekday()) - 1


class BrowserLocale:
    """The locale reads the language that language.js has chosen and fetched."""

    def __init__(self) -> None:
        self.names: dict[str, str] = js.languages.names.to_py()
        self.unknown: str = js.languages.unknown
        self.language = _current_language()

    async def switch(self, choice: str) -> None:
        try:
            await js.languages.switchTo(choice)
        except JsException as error:
            raise OSError(str(error)) from None
        self.language = _current_language()


def _current_language() -> Language:
    return Language(js.languages.tag, Catalogue(js.languages.catalogue), IntlConventions())
