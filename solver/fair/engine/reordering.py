"""This module shortens a plan so that it turns its card as early as possible.

A move that would work just as well after the turn is better made then, when one more card is known.
"""

from solver.fair.engine.stacks import BREAK, FACE_DOWN, Table
from spider import Move


def turn_card_first(table: Table, plan: tuple[Move, ...]) -> tuple[Move, ...]:
    """Return only the moves that the plan's last move depends on, if the first of them is irreversible.

    Otherwise return the plan unchanged, since the planner's guarantee against cycles does not cover a
    reordered plan.
    """
    needed: list[Move] = []
    columns = {plan[-1].source}
    for move in reversed(plan):
        if move.source in columns or move.target in columns:
            columns |= {move.source, move.target}
            needed.insert(0, move)
    first = table[needed[0].source]
    return tuple(needed) if needed[0].size == first.run and first.support in (BREAK, FACE_DOWN) else plan
