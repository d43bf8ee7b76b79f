"""This module generates the planner's moves, and gives each a search cost.

The likeliest move at a table costs 1, and the others cost more the less likely the policy finds them. A long
line of likely moves is therefore reached before a short line of pointless ones. A cost is always positive and
depends on the table alone. The planner needs both properties to rule out cycles.
"""

from collections.abc import Sequence
from typing import TypeAlias

from solver.codes import RANK
from solver.fair.engine import move_features
from solver.fair.engine.column_ends import (
    BEST_PLACE_OF,
    DEMAND_FOR,
    PARENT_IS_COVERED,
    TOP_CARD,
    Ends,
    ends_of,
)
from solver.fair.engine.move_features import IN_GAP, ONTO_OTHER_SUIT, ONTO_OWN_SUIT
from solver.fair.engine.stacks import COLUMN_BOTTOM, FACE_DOWN, Stack, Table
from spider.position import RUN_LENGTH

# The fields of a `Move`, in a plain tuple that is quicker to create.
RawMove: TypeAlias = tuple[int, int, int]

MAX_COST = 255


_NO_COLUMNS: list[tuple[int, ...]] = [()] * (RANK + 1)


class _Column:
    """A column caches the policy's weights for the moves off one stack and onto it.

    Each cache's key is the part of the table's ends that its weights depend on.
    """

    def __init__(self, stack: Stack) -> None:
        self.stack, self.ends = stack, ends_of(stack)
        self.rank, self.parent_rank = stack.top & RANK, (stack.head & RANK) + 1
        # The tops that would take a part of the last run in its own suit.
        self.split_bits = (2 * TOP_CARD << stack.head) - (2 * TOP_CARD << stack.top)
        rest = stack.below if stack.run else stack
        self._questions = (
            BEST_PLACE_OF[stack.head],
            BEST_PLACE_OF[rest.head],
            DEMAND_FOR[rest.top],
            PARENT_IS_COVERED[stack.head],
        )
        self.leaving_bits, self.covering_bits = 0, DEMAND_FOR[stack.top].bits
        for question in self._questions:
            self.leaving_bits |= question.bits
        self.leaving: dict[tuple[int, Ends], list[int]] = {}  # the key starts with the number of gaps
        self.covering: dict[Ends, list[int]] = {}

    def weigh_leaving(self, gaps: int, ends: Ends, policy: Sequence[int]) -> list[int]:
        """Cache and return the weight of moving the last run, for each kind of landing."""
        stack, rest, support = self.stack, self.stack.below, self.stack.support
        place, next_place, demand, is_covered = [question.answer(ends) for question in self._questions]
        weights = self.leaving[gaps, ends] = [
            policy[move_features.RUN_BELOW[landing, support, gaps, next_place, rest.support]]
            + policy[move_features.UNCOVERS[landing, support, gaps, demand, next_place]]
            + policy[move_features.SOURCE_SHAPE[landing, support, gaps, stack.down, stack.runs]]
            + policy[move_features.BEST_PLACE[landing, support, gaps, place, is_covered]]
            + policy[move_features.MOVED_RANK[landing, support, stack.head & RANK]]
            + policy[move_features.MOVED_LENGTH[landing, support, stack.run, rest.run]]
            for landing in move_features.LANDINGS
        ]
        return weights

    def weigh_covering(self, ends: Ends, policy: Sequence[int]) -> list[int]:
        """Cache and return the weights of covering the last card with another suit, and with its own."""
        stack, demand = self.stack, DEMAND_FOR[self.stack.top].answer(ends)
        weights = self.covering[ends] = [
            policy[move_features.COVERS[own_suit, stack.support, stack.down, stack.runs, demand]]
            for own_suit in (False, True)
        ]
        return weights


class _Columns(dict[Stack, _Column]):
    def __missing__(self, stack: Stack) -> _Column:
        self[stack] = _Column(stack)
        return self[stack]


class MoveGenerator:
    """A move generator splits a run only to join its own suit, and treats all gaps as one."""

    def __init__(self, policy: Sequence[int], rows_left: int) -> None:
        self._policy = policy
        self._rows_left = rows_left
        self._columns = _Columns()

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
            for target in targets:
                onto = columns[target]
                own_suit = onto.stack.top == stack.head + 1
                if own_suit and self._ends_plan(onto.stack, run):
                    last.append((source, target, run))
                    continue
                bits = ends & onto.covering_bits
                covering = onto.covering.get(bits) or onto.weigh_covering(bits, policy)
                weight = leaving[ONTO_OWN_SUIT if own_suit else ONTO_OTHER_SUIT] + covering[own_suit]
                weighted.append((weight, (source, target, run)))
            if into_gap:
                weighted.append((leaving[IN_GAP], (source, gaps[0], run)))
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
    offset = min(weighted)[0] - 1
    highest = offset + MAX_COST
    return [(weight - offset if weight < highest else MAX_COST, move) for weight, move in weighted]
