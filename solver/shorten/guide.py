"""This module turns a known win into bonuses, which lead a search to lay the cards out as that win did.

A search that has strayed from the win can then find its way back, and keep the luck of the later stages.
"""

from itertools import pairwise
from typing import Final, TypeAlias

from solver.codes import CODES, NO_CARD, encode
from solver.effort import Search
from solver.shorten.best_line import BestLine
from spider import DEAL, Column

Placement: TypeAlias = tuple[int, int, int]  # a column, the first card of a run, and the card that it lies on
Guide: TypeAlias = dict[int, dict[Placement, int]]  # by rows left: each placement's bonus

NEXT_CARD: Final = CODES  # stands in a placement for whatever is dealt on the column next

# The bonuses are in hundredths of a move.
MOVED_BONUS: Final = 50  # for a run that the win moved without joining it
LEFT_BONUS: Final = 15  # for a run that it left in place at a deal
COVERED_BONUS: Final = 20  # for a card that it dealt on


def guide_for(best: BestLine, factor: int) -> Search[Guide]:
    """Return the guide for the best line, with its bonuses multiplied by `factor`."""
    guide: Guide = {}
    for position, move in zip(best.positions, best.line, strict=False):
        bonuses = guide.setdefault(position.rows_left, {})
        if move == DEAL:
            for index, column in enumerate(position.columns):
                for head, under in _run_starts(column):
                    bonuses[index, head, under] = bonuses.get((index, head, under), 0) + LEFT_BONUS * factor
                bonuses[index, NEXT_CARD, _last_card(column)] = COVERED_BONUS * factor
        else:
            head = encode(position.columns[move.source].up)[-move.size]
            under = _last_card(position.columns[move.target])
            if under != head + 1:
                bonuses[move.target, head, under] = MOVED_BONUS * factor
        yield 1
    return guide


def _run_starts(column: Column) -> list[tuple[int, int]]:
    """Return each card that does not lie on its parent, with the card that it does lie on."""
    cards = [NO_CARD, *encode(column.down + column.up)]
    return [(card, under) for under, card in pairwise(cards) if under != card + 1]


def _last_card(column: Column) -> int:
    return encode(column.up)[-1] if column.up else NO_CARD
