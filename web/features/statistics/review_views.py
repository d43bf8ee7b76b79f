"""This module builds the part of Statistics that comes from reviews."""

from collections import Counter
from collections.abc import Sequence

from spider.review import Step
from web.features.help.words import CHAPTER_OF
from web.features.review.words import LAPSES, points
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
    body = [tag("h3", _("What your play costs")), _chart(costs[-MOST_BARS:]), tag("p", _trend(costs))]
    lapses = Counter(step.lapse for steps in games for step in steps if step.mark and step.lapse)
    for lapse, times in lapses.most_common(1):
        text = ngettext(
            "Your commonest mistake: {lapse} ({times} of {count:,} marked move).",
            "Your commonest mistake: {lapse} ({times} of {count:,} marked moves).",
            lapses.total(),
        )
        body += [
            tag("p", text.format(lapse=_(LAPSES[lapse]), times=times, count=lapses.total())),
            button_row(
                button(_("How to play"), ShowChapter(CHAPTER_OF[lapse], lapse)),
                primary(_("Practise"), Practise(suits)),
            ),
        ]
    return body


def _trend(costs: Sequence[float]) -> str:
    def mean(some: Sequence[float]) -> int:
        return points(sum(some) / len(some))

    if len(costs) < FEWEST_FOR_A_TREND:
        text = ngettext(
            "In the games that you have reviewed, your moves cost {count} point of winning chance a game.",
            "In the games that you have reviewed, your moves cost {count} points of winning chance a game.",
            mean(costs),
        )
        return text.format(count=mean(costs))
    half = len(costs) // 2
    text = ngettext(
        "In the later half of your reviewed games, your moves cost {count} point of winning chance a game,"
        " against {earlier} before.",
        "In the later half of your reviewed games, your moves cost {count} points of winning chance a game,"
        " against {earlier} before.",
        mean(costs[half:]),
    )
    return text.format(count=mean(costs[half:]), earlier=mean(costs[:half]))


def _chart(costs: Sequence[float]) -> Markup:
    top, pitch = (points(max(costs)) // 20 + 1) * 20, (_WIDTH - _MARGIN) / max(len(costs), 10)
    bars = "".join(
        f"M{_MARGIN + (order + 0.15) * pitch:.1f} {_HEIGHT}"
        f"v{-max(_HEIGHT * points(cost) / top, 1):.1f}h{0.7 * pitch:.1f}V{_HEIGHT}z"
        for order, cost in enumerate(costs)
    )
    label = _("Points lost in each reviewed game, the earliest first: {points}")
    return tag(
        "svg",
        tag("path", d=f"M{_MARGIN} 0H{_WIDTH}M{_MARGIN} {_HEIGHT}H{_WIDTH}", class_="axis"),
        *(tag("text", n, x=_MARGIN - 5, y=y + 5, text_anchor="end") for n, y in ((top, 0), (0, _HEIGHT))),
        tag("path", d=bars, class_="bar cost"),
        viewBox=f"0 -9 {_WIDTH} {_HEIGHT + 18}",
        class_="chart",
        role="img",
        aria_label=label.format(points=names.listed([str(points(cost)) for cost in costs])),
    )
