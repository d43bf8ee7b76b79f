"""This module generates the planner's moves, and gives each a search cost.

A cost is the policy's weight for the move, plus 1. Where some weight is negative, all of that table's costs
are raised until the lowest is 1. A long line of promising moves is therefore reached before a short line of
pointless ones. A cost is always positive and depends on the table alone. The planner needs both properties to
rule out cycles.
"""

from collections.abc import Sequence
from typing import TypeAlias

from solver.codes import RANK
from solver.fair.engine import move_features
from solver.fair.engine.move_features import IN_GAP, ONTO_OTHER_SUIT, ONTO_OWN_SUIT
from solver.fair.engine.move_weights import WeightedColumns
from solver.fair.engine.stacks import COLUMN_BOTTOM, FACE_DOWN, Stack, Table
from spider.position import RUN_LENGTH

# The fields of a `Move`, in a plain tuple that is quicker to create.
RawMove: TypeAlias = tuple[int, int, int]

MAX_COST = 255

_NO_COLUMNS: list[tuple[int, ...]] = [()] * (RANK + 1)


class MoveGenerator:
    """A move generator splits a run only to join its own suit, and treats all gaps as one."""

    def __init__(self, policy: Sequence[int], rows_left: int) -> None:
        self._policy = policy
        self._rows_left = rows_left
        self._columns = WeightedColumns(policy)

    def moves_at(self, table: Table) -> tuple[list[RawMove], list[tuple[int, RawMove]]]:
        """Return the moves that end a plan, and the other moves with their costs."""
        columns, by_rank, ends = list(map(self._columns.__getitem__, table)), _NO_COLUMNS.copy(), 0
        for index, column in enumerate(columns):
            by_rank[column.rank] += (index,)
            ends |= column.ends
        gaps, policy = by_rank[0], self._policy
        last: list[RawMove] = []
        weighted: list[tuple[int, RawMove]] = []
        for source, column in enumerate(columns):
            if ends & column.split_bits:
                self._add_splits(table, source, len(gaps), last, weighted)
            if not (targets := by_rank[column.parent_rank]) and not gaps:
                continue
            stack = column.stack
            run, into_gap = stack.run, gaps[:1] if stack.support != COLUMN_BOTTOM else ()
            if not run or not (targets or into_gap):
                continue
            if stack.support == FACE_DOWN:
                last += [(source, target, run) for target in targets + into_gap]
                continue
            key = len(gaps), ends & column.leaving_bits
            leaving = column.leaving.get(key) or column.weigh_leaving(*key, policy)
            buried = 0
            for bits, weights in column.buried:
                buried += weights[ends & bits]
            for target in targets:
                onto = columns[target]
                own_suit = onto.stack.top == stack.head + 1
                if own_suit and self._ends_plan(onto.stack, run):
                    last.append((source, target, run))
                    continue
                bits = ends & onto.covering_bits
                covering = onto.covering.get(bits) or onto.weigh_covering(bits, policy)
                weight = leaving[ONTO_OWN_SUIT if own_suit else ONTO_OTHER_SUIT] + covering[own_suit]
                weighted.append((weight + buried, (source, target, run)))
            if into_gap:
                weighted.append((leaving[IN_GAP] + buried, (source, gaps[0], run)))
        return last, _as_costs(weighted)

    def _ends_plan(self, own_suit: Stack, size: int) -> bool:
        """Return whether adding the cards finishes a run that turns a card or follows the last deal."""
        return own_suit.run + size == RUN_LENGTH and (own_suit.support == FACE_DOWN or not self._rows_left)

    def _add_splits(
        self, table: Table, source: int, gaps: int, last: list[RawMove], weighted: list[tuple[int, RawMove]]
    ) -> None:
        """Add the moves that take part of the source's run to its own suit."""
        stack = table[source]
        for target, onto in enumerate(table):
            if stack.top < onto.top <= stack.head:
                size = onto.top - stack.top
                length = onto.run + size
                if self._ends_plan(onto, size):
                    last.append((source, target, size))
                elif length != stack.run:
                    longer = length > stack.run
                    weight = self._policy[move_features.SPLITS[longer, stack.support, onto.support, gaps]]
                    weight += self._policy[move_features.SPLIT_LENGTH[longer, length]]
                    weighted.append((weight, (source, target, size)))


def _as_costs(weighted: list[tuple[int, RawMove]]) -> list[tuple[int, RawMove]]:
    """Convert policy weights to costs from 1 to `MAX_COST`."""
    if not weighted:
        return weighted
    offset = min(min(weighted)[0], 0) - 1
    highest = offset + MAX_COST
    return [(weight - offset if weight < highest else MAX_COST, move) for weight, move in weighted]
