"""This module shows how the win rate has changed, and how far it can be trusted."""

from itertools import pairwise
from typing import NamedTuple

from solver.win_rates import interval
from web.i18n import names
from web.i18n.catalogue import _, ngettext, sentences
from web.ui.markup import Markup, note, tag

MOST_GROUPS, SMALLEST_GROUP = 8, 10
_WIDTH, _HEIGHT, _MARGIN = 360, 90, 60


class Group(NamedTuple):
    """A group is some games that ended one after another."""

    wins: int
    games: int

    @property
    def rate(self) -> float:
        return self.wins / self.games


def groups(results: str) -> list[Group]:
    """Split results into groups that differ in size by at most one game, the earliest first."""
    count = min(max(len(results) // SMALLEST_GROUP, 1), MOST_GROUPS)
    ends = [len(results) * each // count for each in range(count + 1)]
    return [Group(results.count("1", first, last), last - first) for first, last in pairwise(ends)]


def win_rate_over_time(results: str) -> list[Markup]:
    """Build a sentence about the latest games and, if there are enough, a chart of all of them."""
    if not results:
        return []
    *earlier, latest = found = groups(results)
    low, high = map(names.percent, interval(*latest))
    won = ngettext(
        "You won {wins} of your last {count} game.",
        "You won {wins} of your last {count} games.",
        latest.games,
    )
    margin = _("Allowing for luck, your true win rate is probably between {low} and {high}.")
    text = sentences([won.format(wins=latest.wins, count=latest.games), margin.format(low=low, high=high)])
    about = _(
        "Each dot is a group of games, with the latest on the right. Its bar is the 95% margin of error."
    )
    chart = [_chart(found), note(about)] if earlier else []
    return [tag("h3", _("Win rate over time")), tag("p", text), *chart]


def _chart(found: list[Group]) -> Markup:
    def level(rate: float) -> float:
        return round(_HEIGHT * (1 - rate), 1)

    pitch, shapes = (_WIDTH - _MARGIN) / len(found), []
    for rate in (0, 0.5, 1):
        shapes.append(tag("path", d=f"M{_MARGIN} {level(rate)}H{_WIDTH}", class_="axis"))
        shapes.append(tag("text", names.percent(rate), x=_MARGIN - 5, y=level(rate) + 5, text_anchor="end"))
    points = [(round(_MARGIN + (order + 0.5) * pitch, 1), group) for order, group in enumerate(found)]
    for x, group in points:
        low, high = map(level, interval(*group))
        shapes.append(tag("path", d=f"M{x} {low}V{high}", class_="margin"))
        shapes.append(tag("circle", cx=x, cy=level(group.rate), r=4))
    line = tag("path", d="M" + "L".join(f"{x} {level(group.rate)}" for x, group in points), class_="rate")
    rates = names.listed([names.percent(group.rate) for group in found])
    return tag(
        "svg",
        *shapes,
        line,
        viewBox=f"0 -9 {_WIDTH} {_HEIGHT + 18}",
        class_="chart",
        role="img",
        aria_label=_("Your win rate in each group of games, the earliest first: {rates}").format(rates=rates),
    )
