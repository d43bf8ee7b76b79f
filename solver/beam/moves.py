"""This module generates the beam search's moves.

Each is a source pile, the card picked up, and a target pile.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from solver.beam.piles import Pile
from solver.codes import RANK

P = TypeVar("P", bound=Pile)
Candidates = list[tuple[P, int, P]]
MoveGenerator = Callable[[list[Pile], int], Candidates[Pile]]  # given the piles, and how many gaps to try

_NO_PILES: list[tuple[Any, ...]] = [()] * (RANK + 1)


def promising_moves(piles: list[P], max_gaps: int) -> Candidates[P]:
    """Return every move of a whole run, and the moves that split a run to make a longer one."""
    by_rank = _NO_PILES.copy()
    for pile in piles:
        by_rank[pile.rank] += (pile,)
    gaps = by_rank[0][:max_gaps]
    moves = []
    for pile in piles:
        if pile.top:
            for onto in by_rank[pile.needs]:
                moves.append((pile, pile.head, onto))
            if gaps and pile.below.top:
                for gap in gaps:
                    moves.append((pile, pile.head, gap))
    return moves + lengthening_moves(piles)


def lengthening_moves(piles: list[P]) -> Candidates[P]:
    """Return the moves that split a run to make a longer one."""
    long_runs = [pile for pile in piles if pile.head != pile.top]
    moves = []
    for pile in long_runs:
        head = pile.head
        for onto in long_runs:
            if onto.top <= head < onto.head and pile.top < onto.top:
                moves.append((pile, onto.top - 1, onto))
    return moves


def all_moves(piles: list[P], max_gaps: int) -> Candidates[P]:
    """Return every legal move between columns, using at most `max_gaps` of the gaps."""
    by_rank = _NO_PILES.copy()
    for pile in piles:
        by_rank[pile.rank] += (pile,)
    return [
        (pile, card, onto)
        for pile in piles
        if pile.top
        for card in range(pile.top, pile.head + 1)
        for onto in by_rank[(card & RANK) + 1] + by_rank[0][:max_gaps]
    ]


def gap_filling_moves(piles: list[P], max_gaps: int) -> Candidates[P]:
    """Return the moves that reduce the number of gaps."""
    gaps = [pile for pile in piles if not pile.top][:max_gaps]
    return [
        (pile, card, gap)
        for pile in piles
        for card in range(pile.top, pile.head + 1 if pile.below.top else pile.head)
        for gap in gaps
    ]
