"""This module sums the policy's weights for the moves off a column and onto it, and caches the sums.

A sum depends on only a few bits of the table's ends, and those bits are its key in the cache.
"""

from collections.abc import Sequence
from typing import TypeAlias

from solver.codes import RANK
from solver.fair.engine import move_features
from solver.fair.engine.column_ends import (
    BEST_PLACE_OF,
    DEMAND_FOR,
    NEED_FOR,
    PARENT_IS_COVERED,
    TOP_CARD,
    Ends,
    ends_of,
)
from solver.fair.engine.stacks import Stack
from spider.cards import ACE

# A run beneath a column's last one: how many runs lie on it, and its support, head and top.
_BuriedRun: TypeAlias = tuple[int, int, int, int]


class _BuriedWeights(dict[Ends, int]):
    """This cache holds what one buried run adds to the weight of a move off its column."""

    def __init__(self, run: _BuriedRun, policy: Sequence[int]) -> None:
        self._run, self._policy = run, policy

    def __missing__(self, ends: Ends) -> int:
        depth, support, head, top = self._run
        weight = self[ends] = (
            self._policy[move_features.BURIED_PLACE[depth, support, BEST_PLACE_OF[head].answer(ends)]]
            + self._policy[move_features.BURIED_DEMAND[depth, DEMAND_FOR[top].answer(ends)]]
        )
        return weight


class WeightedColumn:
    """A weighted column holds the caches of one stack."""

    def __init__(self, stack: Stack, buried: list[tuple[Ends, _BuriedWeights]]) -> None:
        self.stack, self.ends = stack, ends_of(stack)
        self.buried = buried  # for each buried run: the bits that it reads, and its cache
        self.rank, self.parent_rank = stack.top & RANK, (stack.head & RANK) + 1
        # The tops that would take a part of the last run in its own suit.
        self.split_bits = (2 * TOP_CARD << stack.head) - (2 * TOP_CARD << stack.top)
        rest = stack.below if stack.run else stack
        self._questions = (
            BEST_PLACE_OF[stack.head],
            BEST_PLACE_OF[rest.head],
            DEMAND_FOR[rest.top],
            NEED_FOR[rest.top],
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
        place, next_place, demand, need, is_covered = [question.answer(ends) for question in self._questions]
        weights = self.leaving[gaps, ends] = [
            policy[move_features.RUN_BELOW[landing, support, gaps, next_place, rest.support]]
            + policy[move_features.UNCOVERS[landing, support, gaps, demand, next_place]]
            + policy[move_features.UNCOVERED_RANK[landing, support, need, self.rank == ACE]]
            + policy[move_features.SOURCE_SHAPE[landing, support, gaps, stack.down, stack.runs]]
            + policy[move_features.SOURCE_BREAKS[landing, support, stack.down, stack.sequences]]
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


class WeightedColumns(dict[Stack, WeightedColumn]):
    """This dict creates each stack's weighted column on first use. Equal buried runs share a cache."""

    def __init__(self, policy: Sequence[int]) -> None:
        self._policy = policy
        self._buried: dict[_BuriedRun, tuple[Ends, _BuriedWeights]] = {}

    def __missing__(self, stack: Stack) -> WeightedColumn:
        buried = []
        for depth, part in enumerate(stack.parts()[1 : move_features.BURIED_DEPTH + 1], 1):
            run = depth, part.support, part.head, part.top
            if run not in self._buried:
                bits = BEST_PLACE_OF[part.head].bits | DEMAND_FOR[part.top].bits
                self._buried[run] = bits, _BuriedWeights(run, self._policy)
            buried.append(self._buried[run])
        column = self[stack] = WeightedColumn(stack, buried)
        return column
