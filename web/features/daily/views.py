"""This module builds the calendar of daily games."""

from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date, timedelta

from spider.cards import SUIT_COUNTS
from spider.game.daily import daily_streak
from spider.game.records import Outcome
from web.i18n import names
from web.i18n.catalogue import _, ngettext
from web.ui.actions import PlayDaily, ShowCalendar
from web.ui.markup import Markup, Screen, button, labelled_picture, note, pager, primary, tabs, tag

NAME = "daily"


def calendar(
    page: ShowCalendar, today: date, outcome_of: Callable[[date], Outcome | None], under_way: Collection[str]
) -> Screen:
    first = date.fromisoformat(page.month).replace(day=1)
    earlier, later = first - timedelta(days=1), (first + timedelta(days=31)).replace(day=1)

    def cell(day: date) -> Markup:
        outcome = outcome_of(day)
        if str(day) in under_way and not (outcome and outcome.is_win):
            outcome = Outcome.PLAYING
        label = names.long_date(day)
        if outcome:
            label = _("{date}: {outcome}").format(date=label, outcome=names.outcome(outcome))
        return button(
            labelled_picture(label, day.day),
            PlayDaily(page.suits, str(day)),
            class_=outcome,
            disabled=day > today and not outcome,
            aria_current="date" if day == today else None,
        )

    streak = daily_streak(outcome_of, today)
    about = ngettext(
        "Everyone gets the same game each day. Your streak is {count:,} day.",
        "Everyone gets the same game each day. Your streak is {count:,} days.",
        streak,
    )
    blanks = [""] * names.weekday_column(first)
    days = tag(
        "div",
        *(tag("span", name, aria_hidden=True) for name in (*names.weekdays(), *blanks)),
        *(cell(first + timedelta(days=offset)) for offset in range((later - first).days)),
        class_="calendar",
    )
    keys = (tag("span", names.outcome(outcome), class_=outcome) for outcome in reversed(Outcome))
    body = [
        tabs([(names.suit_count(suits), replace(page, suits=suits)) for suits in SUIT_COUNTS], page),
        primary(
            _("Continue today’s game") if str(today) in under_way else _("Play today’s game"),
            PlayDaily(page.suits),
        ),
        note(about.format(count=streak)),
        pager(
            names.month(first),
            (_("Previous month"), replace(page, month=str(earlier))),
            (_("Next month"), replace(page, month=str(later)) if later <= today else None),
        ),
        days,
        tag("p", *keys, class_="legend note", aria_hidden=True),
    ]
    return Screen(NAME, _("Daily game"), body)
