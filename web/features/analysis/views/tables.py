"""This module builds the small tables that compare one line with another."""

from collections.abc import Sequence

from solver.explain.outcomes import Comparison, Measure, Outcome
from spider import DEAL, Move
from web.features.analysis import words
from web.i18n.catalogue import _
from web.ui.markup import Markup, table


def beside_par(line: Sequence[Move], par: Sequence[Move]) -> Markup:
    """Build a table of the moves made before each deal and after the last, for the player and for par."""
    own, pars = _stages(line), _stages(par)
    headings = [_("Rows dealt"), *range(len(own))]
    return table(headings, [[_("Your moves"), *own], [_("Shortest known win"), *pars]]) if par else Markup()


def beside_better(comparison: Comparison) -> Markup:
    return side_by_side(comparison, [_("Your moves"), _("The better moves")])


def achieved(outcome: Outcome) -> Markup:
    return side_by_side([outcome], [_("These moves")])


def side_by_side(outcomes: Sequence[Outcome], headings: Sequence[str]) -> Markup:
    """Build a table of what some lines achieve, with a column for each."""
    rows: list[list[object]] = [[_("Moves"), *(len(outcome.moves) for outcome in outcomes)]]
    for measure, name in words.MEASURES.items():
        counts = [outcome.counts[measure] for outcome in outcomes]
        if any(counts) or measure is not Measure.RUNS_FINISHED:
            rows.append([_(name), *(str(count).replace("-", "−") for count in counts)])
    return table([_("What they achieve"), *headings], rows)


def _stages(line: Sequence[Move]) -> list[int]:
    counts = [0]
    for move in line:
        counts[-1] += 1
        counts += [0] * (move == DEAL)
    return counts
