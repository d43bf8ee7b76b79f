"""This module shortens a plan, so that it moves no cards twice in a row and turns its card early.

A move that would work just as well after the turn is better made then, when one more card is known.
"""

from solver.fair.engine.stacks import BREAK, FACE_DOWN, OTHER_SUIT, StackPool, Table
from spider import Move


def merge_double_moves(table: Table, plan: tuple[Move, ...], pool: StackPool) -> tuple[Move, ...]:
    """Return the plan with one move wherever it moves the same cards twice in a row.

    The search can take such a path because two promising moves may cost less than one poor one.
    """
    merged = [plan[0]]
    for move in plan[1:]:
        last = merged[-1]
        if move.source == last.target and move.size == last.size and move.target != last.source:
            before = pool.after_line(table, merged[:-1])
            # If the first move finishes a run, the second moves other cards.
            if pool.after(before, *last)[last.target].height > before[last.target].height:
                merged[-1] = last._replace(target=move.target)
                continue
        merged.append(move)
    return tuple(merged)


def is_sideways(table: Table, move: Move) -> bool:
    """Return whether the move takes cards that are already in sequence, and joins no two whole runs."""
    source = table[move.source]
    return move.size < source.run or (
        source.support == OTHER_SUIT and table[move.target].top != source.head + 1
    )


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
