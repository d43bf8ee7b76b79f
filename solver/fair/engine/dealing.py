"""This module chooses the moves that prepare a table for a deal."""

from solver.codes import RANK
from solver.fair.engine.stacks import BREAK, COLUMN_BOTTOM, Table, cards_on
from spider import DEAL, Move
from spider.position import COLUMNS

# The priority of a run for filling a gap, indexed by its support. The highest goes first.
FILLING_ORDER = (3, 0, 2, 1)


def move_before_deal(table: Table) -> Move:
    """Return a move that joins a run to its own suit, or else one that fills a gap, or else the deal."""
    tops = [stack.top for stack in table]
    for source, stack in enumerate(table):
        if stack.support >= BREAK and stack.head + 1 in tops:
            return Move(source, tops.index(stack.head + 1), stack.run)
    if all(tops) or cards_on(table) < COLUMNS:
        return DEAL
    *_, source = max(
        (FILLING_ORDER[stack.support], stack.head & RANK, stack.key, column)
        for column, stack in enumerate(table)
        if stack.height > 1
    )
    # Moving a whole column would only move the gap, so a column that is one run gives up its last card.
    return Move(source, tops.index(0), 1 if table[source].support == COLUMN_BOTTOM else table[source].run)
