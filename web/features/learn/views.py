"""This module builds the Learn screen."""

from collections.abc import Collection, Sequence

from solver.puzzles.lessons import Lesson
from solver.puzzles.puzzle import Theme
from web.features.learn.lesson_words import lesson_title
from web.features.learn.mistakes import OwnMistake
from web.features.learn.theme_words import theme_idea, theme_name
from web.i18n.catalogue import N_, _, ngettext
from web.storage.progress import Entry
from web.ui.actions import Command, PlayPuzzles, PractiseMistakes, StartLesson
from web.ui.markup import Markup, Screen, folded, note, row_button, tag

NAME = "learn"

_DAILY_SOLVED, _DAILY_HELPED = N_("You have solved it."), N_("You have solved it with help.")


def learn(
    lesson: Lesson | None,
    finished: Collection[str],
    rating: int,
    mistakes: Sequence[OwnMistake],
    daily_result: Entry | None,
) -> Screen:
    """Build the screen. `lesson` is the one to take next, and `finished` names those that have been taken."""
    own_rating = _("Chosen to suit your rating, which is {rating}").format(rating=rating)
    daily = ("daily", _("The same puzzle for everyone"))
    if daily_result:
        daily = ("check", _(_DAILY_SOLVED if daily_result.solved else _DAILY_HELPED))
    onward = _("Next lesson") if finished else _("Start here")
    offers = [
        *([row_button("learn", onward, lesson_title(lesson), StartLesson(lesson))] if lesson else []),
        row_button("puzzle", _("Puzzles"), own_rating, PlayPuzzles()),
        row_button(daily[0], _("Daily puzzle"), daily[1], Command.DAILY_PUZZLE),
        mistakes_row(mistakes),
    ]
    lessons = (row_button(*_state(each, is_finished=each in finished), StartLesson(each)) for each in Lesson)
    themes = (
        row_button("puzzle", theme_name(each), theme_idea(each), PlayPuzzles(theme=each)) for each in Theme
    )
    about = note(_("A puzzle’s rating is worked out from its solution. It has not been measured on people."))
    return Screen(
        NAME,
        _("Learn"),
        [
            _rows(*offers),
            tag(
                "div",
                folded(_("All lessons"), _rows(*lessons), is_open=not lesson),
                folded(_("Puzzles by theme"), _rows(*themes), about),
            ),
        ],
    )


def mistakes_row(mistakes: Sequence[OwnMistake]) -> Markup:
    """Build the button that practises the player's mistakes, which is disabled if none is due."""
    due = sum(each.is_due for each in mistakes)
    if due:
        text = ngettext("{count:,} position to practise today", "{count:,} positions to practise today", due)
    elif mistakes:
        text = _("None is due today. They will come back on another day.")
    else:
        text = _("There are none to practise. Analyse a normal or strict game to find some.")
    return row_button(
        "restart", _("Your mistakes"), text.format(count=due), PractiseMistakes(), disabled=not due
    )


def _state(lesson: Lesson, *, is_finished: bool) -> tuple[str, str, str]:
    return (
        ("check", lesson_title(lesson), _("Finished")) if is_finished else ("learn", lesson_title(lesson), "")
    )


def _rows(*rows: Markup) -> Markup:
    return tag("div", *rows, class_="rows")
