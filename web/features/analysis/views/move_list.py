"""This module builds the list of a game's moves, with its variations as branches."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from spider.game.tree import Node
from spider.position import RUNS_TO_WIN
from spider.review import NEGLIGIBLE_COST, Step
from web.features.analysis import words
from web.features.analysis.analysed_game import AnalysedGame
from web.features.analysis.analysis import Analysis
from web.i18n import names
from web.i18n.catalogue import _, ngettext
from web.ui.actions import Seek
from web.ui.markup import Markup, button, icon, join, tag

DEEPEST_INDENT = 3
LONGEST_EXCERPT = 140  # characters of a comment


class _Kind(Enum):
    MOVE = auto()
    END = auto()  # the position after a line's last move
    VARIATION = auto()  # a whole line that is not being followed


class _Row(NamedTuple):
    kind: _Kind
    node: Node  # the move, or a variation's first move
    end: Node  # of its line
    level: int  # how deeply its line is nested


class _Line(NamedTuple):
    nodes: list[Node]
    level: int


def row_id(game: AnalysedGame) -> str:
    """Return the element of the row for the position that is shown."""
    return f"end-{game.node.serial}" if game.node is game.line_end else f"move-{game.subject.serial}"


class MoveList:
    """The main line and the followed line are listed move by move, and every other variation takes one row.

    Rows are cached, since the list is built again at every step and for every partial review.
    """

    def __init__(self) -> None:
        self._cache: dict[object, Markup] = {}

    def markup(self, analysis: Analysis) -> Markup:
        lines = analysis.main_line, *filter(None, [analysis.variation])
        steps = {
            node: step for line in lines for node, step in zip(line.path[1:], line.review.steps, strict=False)
        }
        losing_move = analysis.main_line.review.turning_point.losing_move
        old, self._cache = self._cache, {}
        for row in _rows(analysis.game):
            step, loses = steps.get(row.node), row.level == 0 and row.node.depth == losing_move
            key = row, step, loses
            self._cache[key] = old.get(key) or tag(
                "li", _button(*key), data_level=min(row.level, DEEPEST_INDENT)
            )
        return tag("ol", *self._cache.values(), class_="move-list")


def _rows(game: AnalysedGame) -> Iterator[_Row]:
    """Yield the rows in order. A variation comes after the move that it replaces."""
    followed = set(game.line_end.path())
    stack = [_items(_Line(game.main_end.path(), 0), followed)]
    while stack:  # Variations can be nested too deeply for recursion.
        item = next(stack[-1], None)
        if item is None:
            stack.pop()
        elif isinstance(item, _Line):
            stack.append(_items(item, followed))
        else:
            yield item


def _items(line: _Line, followed: set[Node]) -> Iterator[_Row | _Line]:
    """Yield the rows of one line, and the lines that branch from it."""
    nodes, level = line
    end, is_listed = nodes[-1], nodes[0] in followed
    if not is_listed:
        yield _Row(_Kind.VARIATION, nodes[0], end, level)
    for previous, node in zip([None, *nodes], [*nodes, None], strict=True):
        if is_listed and (not node or node.parent):
            yield _Row(_Kind.MOVE, node, end, level) if node else _Row(_Kind.END, end, end, level)
        for other in previous.variations if previous else ():
            if other is not node:
                yield _Line(other.variation_end().path()[other.depth :], level + 1)


def _button(row: _Row, step: Step | None, loses: bool) -> Markup:
    kind, node, end, level = row
    line = end.serial if level else None
    if kind is _Kind.MOVE:
        cells = _move_cells(node, step, loses)
        mark = step.mark if step else None
        return button(
            cells,
            Seek(node.depth - 1, line),
            id=f"move-{node.serial}",
            class_=f"row {mark or ''}",
            tabindex=-1,
        )
    if kind is _Kind.END:
        cells = join(
            [
                tag("b"),
                tag("span", _("End, after {moves}").format(moves=names.moves(end.depth)), _progress(end)),
            ]
        )
    else:
        label = tag("span", _label(node), " ", _progress(end, with_length=True))
        cells = join([tag("b", icon("lines"), node.depth), " ", label])
    return button(cells, Seek(end.depth, line), id=f"end-{end.serial}", class_="row", data_line=end.depth)


def _move_cells(node: Node, step: Step | None, loses: bool) -> Markup:
    details = []
    if step and step.mark and step.lapse:
        details.append(tag("small", f"{words.mark_name(step.mark)} · {_(words.LAPSES[step.lapse])}"))
    if loses:
        details.append(tag("small", _("This move lost the game")))
    if text := node.comment:
        excerpt = text if len(text) <= LONGEST_EXCERPT else text[:LONGEST_EXCERPT] + "…"
        details.append(tag("small", excerpt, class_="comment", dir="auto"))
    change = ""
    if step:
        before, after = step.chance_before, step.chance_before_luck if step.mark else step.chance
        change = names.percent(after)
        if abs(after - before) >= NEGLIGIBLE_COST:
            change = f"{names.percent(before)} → {change}"
    return join(
        [tag("b", node.depth), " ", tag("span", _label(node), " ", *details), " ", tag("small", change)]
    )


def _label(node: Node) -> str:
    assert node.parent
    return words.move_label(node.parent.position, node.move)


def _progress(end: Node, *, with_length: bool = False) -> Markup:
    position = end.position
    hidden = ngettext("{count} card face down", "{count} cards face down", position.face_down)
    runs = _("{runs} of {most} runs").format(runs=position.runs_finished, most=RUNS_TO_WIN)
    parts = [*[names.moves(end.depth)] * with_length, runs, hidden.format(count=position.face_down)]
    return tag("small", " · ".join(parts))
