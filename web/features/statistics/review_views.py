"""This module builds the part of Statistics that comes from reviews."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from solver.puzzles.lessons import Lesson
from spider.review import Lapse, Step, percentage
from web.features.analysis.words import LAPSES
from web.features.learn.lesson_words import lesson_title
from web.features.learn.mistakes import OwnMistake
from web.features.learn.views import mistakes_row
from web.i18n import names
from web.i18n.catalogue import _, ngettext
from web.ui.actions import StartLesson
from web.ui.markup import Markup, row_button, table, tag

MOST_BARS, MOST_KINDS = 20, 3
FEWEST_FOR_A_TREND = 4
_WIDTH, _HEIGHT, _MARGIN = 360, 60, 38


class Reviews(NamedTuple):
    """This is what the analysed games say about the player, and what to do about it."""

    games: Sequence[Sequence[Step]]  # the player's own moves in each, the earliest first
    lesson: Lesson | None  # to take next
    mistakes: Sequence[OwnMistake]


def costliest_lapses(games: Sequence[Sequence[Step]]) -> dict[Lapse, list[Step]]:
    """Return the marked moves by their kind of mistake, with the kind that has cost most first."""
    kinds = defaultdict(list)
    for step in (step for steps in games for step in steps if step.mark):
        kinds[step.lapse or Lapse.OTHER].append(step)
    return dict(sorted(kinds.items(), key=lambda kind: -sum(step.points_lost for step in kind[1])))


def improvement(reviews: Reviews) -> list[Markup]:
    """Build the kinds of mistake that have cost most, what to practise, and what play cost in each game."""
    body = [tag("h3", _("How to get better"))]
    if kinds := list(costliest_lapses(reviews.games).items())[:MOST_KINDS]:
        rows = (
            [_(LAPSES[lapse]), len(steps), sum(step.points_lost for step in steps)] for lapse, steps in kinds
        )
        body.append(table([_("Your costliest mistakes"), _("Times"), _("Points of chance lost")], rows))
    lesson = reviews.lesson
    offers = (
        [row_button("learn", _("Next lesson"), lesson_title(lesson), StartLesson(lesson))] if lesson else []
    )
    body.append(tag("div", *offers, mistakes_row(reviews.mistakes), class_="rows"))
    if costs := [sum(step.cost for step in steps) for steps in reviews.games]:
        body += [
            tag("h3", _("What your moves cost you")),
            _chart(costs[-MOST_BARS:]),
            tag("p", _trend(costs)),
        ]
    return body


def _trend(costs: Sequence[float]) -> str:
    def mean(some: Sequence[float]) -> int:
        return percentage(sum(some) / len(some))

    if len(costs) < FEWEST_FOR_A_TREND:
        text = ngettext(
            "On average, your moves lowered your chance of winning by {count} percentage point in each"
            " analysed game.",
            "On average, your moves lowered your chance of winning by {count} percentage points in each"
            " analysed game.",
            mean(costs),
        )
        return text.format(count=mean(costs))
    half = len(costs) // 2
    text = ngettext(
        "In the later half of your analysed games, your moves lowered your chance of winning by {count}"
        " percentage point on average. In the earlier half, it was {earlier}.",
        "In the later half of your analysed games, your moves lowered your chance of winning by {count}"
        " percentage points on average. In the earlier half, it was {earlier}.",
        mean(costs[half:]),
    )
    return text.format(count=mean(costs[half:]), earlier=mean(costs[:half]))


def _chart(costs: Sequence[float]) -> Markup:
    top, pitch = (percentage(max(costs)) // 20 + 1) * 20, (_WIDTH - _MARGIN) / max(len(costs), 10)
    bars = "".join(
        f"M{_MARGIN + (order + 0.15) * pitch:.1f} {_HEIGHT}"
        f"v{-max(_HEIGHT * percentage(cost) / top, 1):.1f}h{0.7 * pitch:.1f}V{_HEIGHT}z"
        for order, cost in enumerate(costs)
    )
    label = _("Points lost in each analysed game, the earliest first: {points}")
    return tag(
        "svg",
        tag("path", d=f"M{_MARGIN} 0H{_WIDTH}M{_MARGIN} {_HEIGHT}H{_WIDTH}", class_="axis"),
        *(tag("text", n, x=_MARGIN - 5, y=y + 5, text_anchor="end") for n, y in ((top, 0), (0, _HEIGHT))),
        tag("path", d=bars, class_="bar cost"),
        viewBox=f"0 -9 {_WIDTH} {_HEIGHT + 18}",
        class_="chart",
        role="img",
        aria_label=label.format(points=names.listed([str(percentage(cost)) for cost in costs])),
    )
