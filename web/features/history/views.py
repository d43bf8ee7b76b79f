"""This module builds the list of a game's lines, ordered by how far each got."""

from spider.game.game import Game
from spider.game.tree import MAX_LINES, Node
from spider.position import RUNS_TO_WIN
from web.i18n import names
from web.i18n.catalogue import _, ngettext
from web.ui.actions import GoToNode, ShowLines
from web.ui.markup import Markup, Screen, note, pager, row_button, tag

LINES_A_PAGE = 20


def lines(game: Game, page: int) -> Screen:
    ends = [end for end in game.tree.ends() if end.parent and game.may_visit(end)]
    ends.sort(key=lambda end: end.progress, reverse=True)
    current = game.node.end()
    on_current = set(current.path())
    first = page * LINES_A_PAGE
    rows = [_row(end, on_current) for end in ends[first : first + LINES_A_PAGE]]
    if game.attempt.is_restricted:
        about = _("In a strict game, you can return only to tries since the last new card.")
    else:
        about = _(
            "When you undo and play differently, your earlier moves are kept here, up to {limit:,} tries."
        )
    body = [
        note(about.format(limit=MAX_LINES)),
        tag("div", *rows, class_="rows") if rows else tag("p", _("No moves yet.")),
    ]
    if len(ends) > LINES_A_PAGE:
        span = _("{first}–{last} of {count}").format(first=first + 1, last=first + len(rows), count=len(ends))
        further = (_("Tries that got further"), ShowLines(page - 1) if page else None)
        shorter = (
            _("Tries that got less far"),
            ShowLines(page + 1) if first + len(rows) < len(ends) else None,
        )
        body.append(pager(span, further, shorter))
    return Screen("lines", _("Earlier tries"), body)


def _row(end: Node, on_current: set[Node]) -> Markup:
    position = end.position
    hidden = ngettext("{count} card face down", "{count} cards face down", position.face_down)
    runs = _("{runs} of {most} runs").format(runs=position.runs_finished, most=RUNS_TO_WIN)
    hidden = hidden.format(count=position.face_down)
    fork = next(node for node in reversed(end.path()) if node in on_current)
    if fork is end:
        where = _("You are on this try")
    else:
        where = _("Differs from move {move}").format(move=fork.depth + 1)
    return row_button(
        "here" if fork is end else "lines",
        f"{names.moves(end.depth)} · {runs}",
        f"{hidden} · {where}",
        GoToNode(end.serial),
        data_line=end.depth,
        aria_current=True if fork is end else None,
    )
