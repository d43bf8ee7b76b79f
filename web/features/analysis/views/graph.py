"""This module draws the chance of winning, and beneath it a strip of what is known with every card seen."""

import math
from collections.abc import Iterator

from spider import DEAL
from spider.review import NEGLIGIBLE_COST, Mark
from web.features.analysis.reviewed_line import ReviewedLine
from web.i18n import names
from web.i18n.catalogue import _
from web.ui.markup import Markup, join, tag

_RADII = {Mark.INACCURACY: 4, Mark.MISTAKE: 5.5, Mark.BLUNDER: 7}


def graph(line: ReviewedLine, *, evaluates: bool) -> Markup:
    """Draw the graph.

    A move's cost is a sheer drop where it is made, and its luck is the slope that follows.
    """
    if not line.length:
        return tag("svg", class_="plot unevaluated")
    if not evaluates:
        return tag("svg", _stretched(line, _deals(line)), *_forks(line), class_="plot unevaluated")
    top = _ceiling(line)
    scale = tag("div", *(tag("span", names.percent(chance)) for chance in (top, 0)), class_="axis")
    label = tag("p", _("Chance of winning, move by move"), class_=f"label {_free_corner(line, top)}")
    shapes = _stretched(line, _deals(line), *_curves(line, top)), *_forks(line), *_marks(line, top)
    plot = tag("svg", *shapes, class_="plot")
    return join([scale, plot, label, tag("svg", _stretched(line, *_strip(line)), class_="strip")])


def _free_corner(line: ReviewedLine, top: float) -> str:
    """Return the corner that the curve stays furthest from, which is where the label goes."""
    chances = line.review.chances if line.review.steps else [top]
    beside_label = len(chances) * 2 // 3 + 1
    room_below, room_above = min(chances[:beside_label]), top - max(chances[-beside_label:])
    return "bottom-left" if room_below >= room_above else "top-right"


def _stretched(line: ReviewedLine, *shapes: Markup) -> Markup:
    """Wrap shapes whose x is in moves, and whose y is in hundredths of the height from the top."""
    return tag("svg", *shapes, viewBox=f"0 0 {line.length} 100", preserveAspectRatio="none")


def _ceiling(line: ReviewedLine) -> float:
    """Return the chance at the top of the graph, so that a game that was never likely still fills it."""
    return min(math.ceil(max(line.review.chances) * 5 + 0.25) / 5, 1) if line.is_evaluated else 1


def _level(chance: float, top: float) -> float:
    return round(100 * (1 - chance / top), 1)


def _across(line: ReviewedLine, played: int) -> str:
    return f"{played / line.length:.2%}"


def _deals(line: ReviewedLine) -> Markup:
    deals = (f"M{node.depth - 0.5} 0V100" for node in line.path[1:] if node.move == DEAL)
    return tag("path", d="".join(deals), class_="deals")


def _curves(line: ReviewedLine, top: float) -> Iterator[Markup]:
    yield tag("path", d=f"M0 50H{line.length}", class_="half")
    if not (steps := list(enumerate(line.review.steps))):
        return
    curve = f"M0 {_level(line.review.start, top)}" + "".join(
        f"V{_level(step.chance_before_luck, top)}L{played + 1} {_level(step.chance, top)}"
        for played, step in steps
    )
    drops = (
        f"M{played} {_level(step.chance_before, top)}V{_level(step.chance_before_luck, top)}"
        for played, step in steps
        if step.cost >= NEGLIGIBLE_COST
    )
    yield tag("path", d=f"{curve}V100H0z", class_="area")
    yield tag("path", d=curve, class_="luck")
    yield tag("path", d="".join(drops), class_="play")


def _marks(line: ReviewedLine, top: float) -> Iterator[Markup]:
    for played, step in enumerate(line.review.steps):
        if step.mark:
            x, y = _across(line, played), f"{_level(step.chance_before, top)}%"
            yield tag("circle", cx=x, cy=y, r=_RADII[step.mark], class_=step.mark)


def _forks(line: ReviewedLine) -> Iterator[Markup]:
    for played in (node.depth for node in line.path[:-1] if len(node.variations) > 1):
        yield tag("use", href="#icon-lines", x=_across(line, played), y="100%", width=14, height=14)


def _strip(line: ReviewedLine) -> Iterator[Markup]:
    def stretch(first: int, last: int, kind: str) -> Markup:
        return tag("path", d=f"M{first} 50H{last}", class_=kind)

    won, _line, lost = line.review.turning_point
    if (won, lost) == (None, None):
        return
    if not line.review.turning_point.losing_move:
        yield stretch(won or 0, line.length if lost is None else lost, "undecided")
    if won is not None:
        yield stretch(0, won, "winnable")
    if lost is not None:
        yield stretch(lost - bool(line.review.turning_point.losing_move), line.length, "lost")
    wasted = (played for played, step in enumerate(line.review.steps) if step.wasted)
    yield tag("path", d="".join(f"M{played} 50h1" for played in wasted), class_="wasted")
