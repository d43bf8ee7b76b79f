"""This module builds the part of Statistics that comes from reviews."""

from collections.abc import Sequence

from spider.review import Step, commonest_lapse, percentage
from web.features.analysis.summary import describe_habit
from web.features.help.words import CHAPTER_OF
from web.i18n import names
from web.i18n.catalogue import _, ngettext
from web.ui.actions import Practise, ShowChapter
from web.ui.markup import Markup, button, button_row, primary, tag

MOST_BARS = 20
FEWEST_FOR_A_TREND = 4
_WIDTH, _HEIGHT, _MARGIN = 360, 60, 38


def progress(suits: int, games: Sequence[Sequence[Step]]) -> list[Markup]:
    """Build what play has cost and the commonest mistake, from games that are given the earliest first."""
    if not games:
        return []
    costs = [sum(step.cost for step in steps) for steps in games]
    body = [tag("h3", _("What your moves cost you")), _chart(costs[-MOST_BARS:]), tag("p", _trend(costs))]
    marked = [step for steps in games for step in steps if step.mark]
    practise = primary(_("Practise"), Practise(suits))
    if habit := commonest_lapse(marked):
        lesson = button(_("How to play"), ShowChapter(CHAPTER_OF[habit.lapse], habit.lapse))
        body += [tag("p", describe_habit(habit)), button_row(lesson, practise)]
    elif marked:
        body.append(button_row(practise))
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
