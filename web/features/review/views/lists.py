"""This module lists a reviewed line: its moments, all its moves, and its length beside par."""

from collections.abc import Sequence

from solver.explain.outcomes import Comparison, Measure
from spider import DEAL, Move
from web.features.review import words
from web.features.review.reviewed_line import Moment, MomentKind, ReviewedLine
from web.i18n.catalogue import N_, _
from web.ui.actions import Command, Seek, ShowMoves
from web.ui.markup import Markup, Screen, button, button_row, join, note, table, tabs, tag

_MOMENT_NAMES = {
    MomentKind.FIRST_LOST: N_("The game is known to be lost from here"),
    MomentKind.LAST_WINNABLE: N_("The last position known to be winnable"),
    MomentKind.DEAL: N_("Deal a row"),
    MomentKind.WASTE: N_("A detour"),
    MomentKind.END: N_("The end"),
}
_AT_A_POSITION = (MomentKind.FIRST_LOST, MomentKind.LAST_WINNABLE, MomentKind.END)


def moves(line: ReviewedLine, played: int, page: ShowMoves) -> Screen:
    pages = tabs([(_("Moments"), ShowMoves()), (_("Every move"), ShowMoves(every_move=True))], page)
    rows = _move_rows(line, played) if page.every_move else moment_rows(line, played, "listed")
    others = button_row(button(_("Variations"), Command.LINES), button(_("Share"), Command.SHARE))
    return Screen("moves", _("List of moves"), [pages, rows, explanation(), others])


def explanation() -> Markup:
    return note(words.two_views())


def moment_rows(line: ReviewedLine, played: int, group: str) -> Markup:
    def row(moment: Moment) -> Markup:
        at, name = moment.played, f"{group}-{moment.played}-{moment.kind}"
        if moment.kind in _AT_A_POSITION:
            kind, label = moment.kind.name.lower(), _(_MOMENT_NAMES[moment.kind])
            # A position lies between two moves, so its row has no number.
            return _row(at, "", label, "", kind, id=name, aria_current=at == played or None)
        return _move_row(line, at, _label(line, moment), id=name, aria_current=at == played or None)

    return tag("ol", *map(row, line.moments()), class_="moments")


def beside_par(line: Sequence[Move], par: Sequence[Move]) -> Markup:
    """Build a table of the moves made before each deal and after the last, for the player and for par."""
    own, pars = _stages(line), _stages(par)
    headings = [_("Rows dealt"), *range(len(own))]
    return table(headings, [[_("Your moves"), *own], [_("Shortest known win"), *pars]]) if par else Markup()


def beside_better(comparison: Comparison) -> Markup:
    """Build a table of what the played moves and the better moves achieve."""
    rows: list[list[object]] = [[_("Moves"), *(len(outcome.moves) for outcome in comparison)]]
    for measure, name in words.MEASURES.items():
        counts = [outcome.counts[measure] for outcome in comparison]
        if any(counts) or measure is not Measure.RUNS_FINISHED:
            rows.append([_(name), *(str(count).replace("-", "−") for count in counts)])
    return table([_("What they achieve"), _("Your moves"), _("The better moves")], rows)


def _stages(line: Sequence[Move]) -> list[int]:
    counts = [0]
    for move in line:
        counts[-1] += 1
        counts += [0] * (move == DEAL)
    return counts


def _label(line: ReviewedLine, moment: Moment) -> str:
    step = line.step_after(moment.played)
    if step and step.lapse and moment.kind is MomentKind.MARK:
        return _(words.LAPSES[step.lapse])
    if step and moment.kind is MomentKind.LUCK:
        return _("A lucky card") if step.luck > 0 else _("An unlucky card")
    return _(_MOMENT_NAMES[moment.kind])


def _move_rows(line: ReviewedLine, played: int) -> Markup:
    def row(at: int) -> Markup:
        label = words.move_label(line.path[at].position, line.path[at + 1].move)
        return _move_row(line, at, label, aria_current=at == played or None, autofocus=at == played)

    return tag("ol", *map(row, range(line.length)), class_="moments")


def _move_row(line: ReviewedLine, played: int, label: str, **attributes: object) -> Markup:
    if not (step := line.step_after(played)):
        return _row(played, played + 1, label, "", "", **attributes)
    before, after = map(
        words.percent, (step.chance_before, step.chance_before_luck if step.mark else step.chance)
    )
    change = after if before == after else f"{before} → {after}"
    text = join([label, " ", tag("small", words.mark_name(step.mark))]) if step.mark else label
    return _row(played, played + 1, text, change, step.mark or "", **attributes)


def _row(played: int, number: int | str, label: str, change: str, kind: str, **attributes: object) -> Markup:
    cells = join([tag("b", number), " ", tag("span", label), " ", tag("small", change)])
    return tag("li", button(cells, Seek(played), class_=kind or None, **attributes))
