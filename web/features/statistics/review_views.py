"""This module builds the part of Statistics that comes from reviews."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from solver.puzzles.lessons import Lesson
from spider.review import Lapse, Step
from web.features.analysis.words import LAPSES
from web.features.learn.lesson_words import lesson_title
from web.features.learn.mistakes import OwnMistake
from web.features.learn.views import mistakes_row
from web.i18n.catalogue import _
from web.ui.actions import StartLesson
from web.ui.markup import Markup, row_button, table, tag

MOST_KINDS = 3


class Reviews(NamedTuple):
    """This is what the analysed games say about the player, and what to do about it."""

    games: Sequence[Sequence[Step]]  # the player's own moves in each
    lesson: Lesson | None  # to take next
    mistakes: Sequence[OwnMistake]


def costliest_lapses(games: Sequence[Sequence[Step]]) -> dict[Lapse, list[Step]]:
    """Return the marked moves by their kind of mistake, with the kind that has cost most first."""
    kinds = defaultdict(list)
    for step in (step for steps in games for step in steps if step.mark):
        kinds[step.lapse or Lapse.OTHER].append(step)
    return dict(sorted(kinds.items(), key=lambda kind: -sum(step.points_lost for step in kind[1])))


def improvement(reviews: Reviews) -> list[Markup]:
    """Build the kinds of mistake that have cost most, and what to practise."""
    body = [tag("h3", _("How to get better"))]
    if kinds := list(costliest_lapses(reviews.games).items())[:MOST_KINDS]:
        rows = (
            [_(LAPSES[lapse]), len(steps), sum(step.points_lost for step in steps)] for lapse, steps in kinds
        )
        body.append(table([_("Your costliest mistakes"), _("Times"), _("Points of chance lost")], rows))
    lesson = reviews.lesson
    offers = (
        [row_button("learn", _("Suggested lesson"), lesson_title(lesson), StartLesson(lesson))]
        if lesson
        else []
    )
    body.append(tag("div", *offers, mistakes_row(reviews.mistakes), class_="rows"))
    return body
