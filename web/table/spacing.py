"""This module decides how much shows of each card when a column must fit in a given height."""

from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from spider import Column

BAND = 15.0  # what squeezed face-down cards take in all: enough to show their count
THIN_EDGE = 5.0  # of one face-down card: enough to show its colour
LEGIBLE_STRIP = 19.0  # for a rank 14 pixels high
LIFTABLE_FOLD, FOLD, TIGHT_FOLD = 8.0, 5.0, 3.0


class Role(IntEnum):
    """A covered face-up card's role in its run decides how soon its strip is squeezed."""

    FIRST = 0
    LAST = 1
    INSIDE_LIFTABLE = 2
    INSIDE = 3


class Spacing(NamedTuple):
    """These are the strip heights that a screen would use if it had room."""

    edge: float  # of a face-down card
    roomy: float  # of a face-up one
    snug: float  # the least that every card keeps before any is folded
    is_open: bool = False  # whether face-down cards must be readable too


def _roles(column: Column) -> list[Role]:
    continues = [False, *(card.continues(under) for under, card in pairwise(column.up))]
    liftable_from = len(column.up) - column.run
    inside = (Role.INSIDE, Role.INSIDE_LIFTABLE)
    return [
        Role.FIRST if not joined else inside[row > liftable_from] if goes_on else Role.LAST
        for row, (joined, goes_on) in enumerate(pairwise(continues))
    ]


def _stages(spacing: Spacing, hidden: int) -> list[tuple[float, ...]]:
    """Return ever tighter spacings. Each has a strip for each role, and then one for a face-down card."""
    edge, roomy, snug, is_open = spacing
    thin, legible = min(edge, THIN_EDGE, BAND / max(hidden, 1)), min(snug, LEGIBLE_STRIP)
    tight = thin
    if is_open:
        edge, thin, tight = snug, legible, TIGHT_FOLD
    return [
        (roomy, roomy, roomy, roomy, edge),
        (roomy, roomy, roomy, roomy, thin),
        (snug, snug, snug, snug, thin),
        (snug, snug, snug, FOLD, thin),
        (snug, snug, LIFTABLE_FOLD, FOLD, thin),
        (legible, legible, LIFTABLE_FOLD, FOLD, thin),
        (legible, TIGHT_FOLD, FOLD, TIGHT_FOLD, thin),
        (TIGHT_FOLD, TIGHT_FOLD, FOLD, TIGHT_FOLD, tight),
        (0, 0, 0, 0, 0),
    ]


def strips(column: Column, spacing: Spacing, room: float) -> list[float]:
    """Return the strip of each card but the last.

    Backs are squeezed first, then the insides of runs, then their ends.
    """
    kinds = [len(Role)] * len(column.down) + list(_roles(column))
    looser: list[float] = []
    for stage in _stages(spacing, len(column.down)):
        tighter = [stage[kind] for kind in kinds]
        if sum(tighter) <= room:
            break
        looser = tighter
    if not looser:
        return tighter
    slack = (room - sum(tighter)) / (sum(looser) - sum(tighter))
    return [tight + slack * (loose - tight) for tight, loose in zip(tighter, looser, strict=True)]
