"""The daily game's calendar."""

from datetime import date, timedelta

from spider.records import Outcome
from web.model.daily import daily_streak
from web.screens.markup import Markup, Screen, button, icon, tabs, tag
from web.words import screens as words
from web.words.table import SUIT_COUNTS, count


def calendar(suits: int, month: date, today: date, outcomes: dict[str, Outcome]) -> Screen:
    first = month.replace(day=1)
    earlier, later = first - timedelta(days=1), (first + timedelta(days=31)).replace(day=1)

    def cell(day: date) -> Markup:
        outcome = outcomes.get(day.isoformat())
        return button(
            day.day,
            "play-daily",
            f"{suits} {day}",
            class_=outcome,
            disabled=day > today,
            aria_label=words.day_label(day, outcome),
            aria_current="date" if day == today else None,
        )

    heading = tag(
        "div",
        button(icon("previous"), "daily", f"{suits} {earlier}", id="earlier", aria_label=words.EARLIER),
        tag("span", words.month(first)),
        button(
            icon("next"),
            "daily",
            f"{suits} {later}",
            id="later",
            aria_label=words.LATER_MONTH,
            disabled=later > today,
        ),
        class_="month",
    )
    days = tag(
        "div",
        *(tag("span", name, aria_hidden=True) for name in (*words.WEEKDAYS, *[""] * first.weekday())),
        *(cell(first + timedelta(days=offset)) for offset in range((later - first).days)),
        class_="calendar",
    )
    return Screen(
        words.DAILY,
        [
            tabs(
                "daily",
                {f"{number} {month}": name for number, name in SUIT_COUNTS.items()},
                f"{suits} {month}",
            ),
            button(words.PLAY_TODAY, "play-daily", f"{suits} {today}", class_="primary"),
            tag(
                "p",
                words.DAILY_NOTE.format(streak=count(daily_streak(outcomes, today), "day")),
                class_="note",
            ),
            heading,
            days,
        ],
    )
