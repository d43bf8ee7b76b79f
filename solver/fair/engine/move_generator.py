"""This module generates the planner's moves, and gives each a search cost.

The likeliest move at a table costs 1, and the others cost more the less likely the policy finds them. A long
line of likely moves is therefore reached before a short line of pointless ones. A cost is always positive and
depends on the table alone. The planner needs both properties to rule out cycles.
"""

from collections.abc import Sequence
from typing import TypeAlias

from solver.codes import RANK
from solver.fair.engine import move_features
from solver.fair.engine.move_features import IN_GAP, ONTO_OTHER_SUIT, ONTO_OWN_SUIT
from solver.fair.engine.stacks import BREAK, COLUMN_BOTTOM, FACE_DOWN, Stack, Table, columns_by_rank, ranks_in
from spider.position import RUN_LENGTH

# The fields of a `Move`, in a plain tuple that is quicker to create.
RawMove: TypeAlias = tuple[int, int, int]

MAX_COST = 255


class ColumnEnds:
    """The column ends say which cards can take a run, and which runs are free to move."""

    def __init__(self, table: Table) -> None:
        tops = heads = covered_tops = covered_heads = heads_on_break = lone_heads = 0
        for stack in table:
            if stack.run:
                head = 1 << stack.head
                tops |= 1 << stack.top
                heads |= head
                if stack.support < BREAK:
                    lone_heads |= head
                    continue
                covered_tops |= 1 << stack.below.top
                covered_heads |= 1 << stack.below.head
                if stack.support == BREAK:
                    heads_on_break |= head
        self.tops, self.covered_tops = tops, covered_tops
        self._heads, self._covered_heads = heads, covered_heads
        self._loose_heads = heads_on_break | lone_heads
        self._top_ranks = ranks_in(tops)
        self._ranks_on_break, self._lone_ranks = ranks_in(heads_on_break), ranks_in(lone_heads)

    def best_place(self, head: int) -> int:
        """Return the best kind of landing for a run with this head, or IN_GAP if no card takes it."""
        if not self._top_ranks >> (head & RANK) & 2:
            return IN_GAP
        return ONTO_OWN_SUIT if self.tops >> head & 2 else ONTO_OTHER_SUIT

    def demand(self, card: int) -> int:
        """Return the most useful kind of run that could move onto the card."""
        child = card - 1
        if self._heads >> child & 1:
            return move_features.BY_LOOSE_SUIT if self._loose_heads >> child & 1 else move_features.BY_SUIT
        if self._covered_heads >> child & 1:
            return move_features.BY_COVERED_SUIT
        if self._lone_ranks >> (child & RANK) & 1:
            return move_features.BY_LONE_RUN
        if self._ranks_on_break >> (child & RANK) & 1:
            return move_features.BY_RUN_ON_BREAK
        return move_features.NO_DEMAND


class MoveGenerator:
    """A move generator splits a run only to join its own suit, and treats all gaps as one."""

    def __init__(self, policy: Sequence[int], rows_left: int) -> None:
        self._policy = policy
        self._rows_left = rows_left
        self._leaving: dict[tuple[Stack, int, int, int, int, int], list[int]] = {}

    def moves_at(self, table: Table) -> tuple[list[RawMove], list[tuple[int, RawMove]]]:
        """Return the moves that end a plan, and the other moves with their costs."""
        by_rank, ends = columns_by_rank(table), ColumnEnds(table)
        gaps = by_rank.get(0, [])
        last: list[RawMove] = []
        weighted: list[tuple[int, RawMove]] = []
        for source, stack in enumerate(table):
            head, run = stack.head, stack.run
            if run > 1 and ends.tops & ((2 << head) - (2 << stack.top)):
                self._add_splits(table, source, len(gaps), last, weighted)
            targets = by_rank.get((head & RANK) + 1, [])
            into_gap = gaps[:1] if stack.support != COLUMN_BOTTOM else []
            if not run or not (targets or into_gap):
                continue
            if stack.support == FACE_DOWN:
                last += [(source, target, run) for target in targets + into_gap]
                continue
            leaving = self._weights_of_leaving(stack, len(gaps), ends)
            for target in targets:
                onto = table[target]
                own_suit = onto.top == head + 1
                if own_suit and self._ends_plan(onto, run):
                    last.append((source, target, run))
                    continue
                covers = move_features.COVERS[
                    own_suit, onto.support, onto.down, onto.runs, ends.demand(onto.top)
                ]
                weighted.append(
                    (leaving[ONTO_OTHER_SUIT + own_suit] + self._policy[covers], (source, target, run))
                )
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

    def _weights_of_leaving(self, stack: Stack, gaps: int, ends: ColumnEnds) -> list[int]:
        """Return the policy's weight for moving the stack's last run, for each kind of landing."""
        rest, support, place = stack.below, stack.support, ends.best_place(stack.head)
        next_place = ends.best_place(rest.head) if rest.run else IN_GAP
        demand = ends.demand(rest.top) if rest.run else move_features.NO_DEMAND
        suit_is_covered = ends.covered_tops >> stack.head + 1 & 1
        situation = stack, gaps, place, next_place, demand, suit_is_covered
        found = self._leaving.get(situation)
        if found is None:
            policy = self._policy
            found = self._leaving[situation] = [
                policy[move_features.RUN_BELOW[landing, support, gaps, next_place, rest.support]]
                + policy[move_features.UNCOVERS[landing, support, gaps, demand, next_place]]
                + policy[move_features.SOURCE_SHAPE[landing, support, gaps, stack.down, stack.runs]]
                + policy[move_features.BEST_PLACE[landing, support, gaps, place, suit_is_covered]]
                + policy[move_features.MOVED_RANK[landing, support, stack.head & RANK]]
                + policy[move_features.MOVED_LENGTH[landing, support, stack.run, rest.run]]
                for landing in move_features.LANDINGS
            ]
        return found


def _as_costs(weighted: list[tuple[int, RawMove]]) -> list[tuple[int, RawMove]]:
    """Convert policy weights to costs from 1 to `MAX_COST`."""
    if not weighted:
        return weighted
    offset = min(weighted)[0] - 1
    return [(min(weight - offset, MAX_COST), move) for weight, move in weighted]
