"""This module compares a move that shows a card with the hint's best plan, using a single search."""

from collections.abc import Generator
from typing import NamedTuple

from solver.fair.analysis import Analysis
from solver.fair.engine.view import View
from spider import Move


class Choice(NamedTuple):
    """A choice holds the hint's plan, its chance, and the chance with the move that was played."""

    plan: tuple[Move, ...]  # empty at a dead end and in a won game
    best: float  # the chance of winning with that plan
    played: float  # the chance with the move, before its card is known


def think_of_choice(view: View, move: Move | None) -> Generator[None, None, Choice]:
    """Compare the move with the best plan, yielding after each table.

    The move must be legal and must show a card. If it is None, `played` equals `best`.
    """
    analysis = Analysis(view)
    yield from analysis.search()
    best = analysis.best
    played = analysis.plan_from(move) if best and move is not None else best
    return Choice(best.moves if best else (), analysis.chance(best), analysis.chance(played))


def chance_without_search(view: View, move: Move) -> float:
    """Estimate `Choice.played` without a search, so ignoring any moves that could follow the move."""
    analysis = Analysis(view)
    return analysis.chance(analysis.single_move_plan(move))
