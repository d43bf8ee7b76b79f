"""The moves that the planner considers, and the effort that it charges for each.

The likeliest move at each table costs 1, and another costs more the less likely it is. So a long chain of
likely moves is reached before a short chain of idle ones. Effort depends on the table alone, and is always
positive. The planner's proof that hints never cycle needs both.
"""

from collections.abc import Sequence
from typing import TypeAlias

from solver.codes import RANK
from solver.fair import traits
from solver.fair.stacks import (
    BARE_TABLE,
    BREAK,
    FACE_DOWN,
    Stack,
    Table,
    columns_by_rank,
    ranks_in,
)
from solver.fair.traits import IN_GAP, ONTO_OTHER_SUIT, ONTO_OWN_SUIT
from spider.position import RUN_LENGTH

Shift: TypeAlias = tuple[int, int, int]  # a `Move`, but quicker to make

MOST_EFFORT = 255


class Market:
    """What a table's columns offer, and what they want."""

    def __init__(self, table: Table) -> None:
        tops = heads = covered_tops = covered_heads = stray_heads = lone_heads = 0
        for stack in table:
            if stack.run:
                head = 1 << stack.head
                tops |= 1 << stack.top
                heads |= head
                if stack.footing < BREAK:
                    lone_heads |= head
                    continue
                covered_tops |= 1 << stack.below.top
                covered_heads |= 1 << stack.below.head
                if stack.footing == BREAK:
                    stray_heads |= head
        self.tops, self.covered_tops = tops, covered_tops
        self._heads, self._covered_heads, self._loose_heads = heads, covered_heads, stray_heads | lone_heads
        self._top_ranks = ranks_in(tops)
        self._stray_ranks, self._lone_ranks = ranks_in(stray_heads), ranks_in(lone_heads)

    def best_place(self, head: int) -> int:
        if not self._top_ranks >> (head & RANK) & 2:
            return IN_GAP
        return ONTO_OWN_SUIT if self.tops >> head & 2 else ONTO_OTHER_SUIT

    def want(self, card: int) -> int:
        child = card - 1
        if self._heads >> child & 1:
            return traits.BY_STRAY_SUIT if self._loose_heads >> child & 1 else traits.BY_SUIT
        if self._covered_heads >> child & 1:
            return traits.BY_COVERED_SUIT
        if self._lone_ranks >> (child & RANK) & 1:
            return traits.BY_LONE_RUN
        return traits.BY_STRAY if self._stray_ranks >> (child & RANK) & 1 else traits.UNWANTED


class Options:
    """A run is split only to join its own suit, and all gaps count as one."""

    def __init__(self, weights: Sequence[int], rows_left: int) -> None:
        self._weights = weights
        self._rows_left = rows_left
        self._leaving: dict[tuple[Stack, int, int, int, int, int], list[int]] = {}

    def at(self, table: Table) -> tuple[list[Shift], list[tuple[int, Shift]]]:
        """The moves that end a plan, and the others, each with its effort."""
        by_rank, market = columns_by_rank(table), Market(table)
        gaps = by_rank.get(0, [])
        last: list[Shift] = []
        weighed: list[tuple[int, Shift]] = []
        for source, stack in enumerate(table):
            head, run = stack.head, stack.run
            if run > 1 and market.tops & ((2 << head) - (2 << stack.top)):
                self._add_splits(table, source, len(gaps), last, weighed)
            targets = by_rank.get((head & RANK) + 1, [])
            into_gap = gaps[:1] if stack.footing != BARE_TABLE else []
            if not run or not (targets or into_gap):
                continue
            if stack.footing == FACE_DOWN:
                last += [(source, target, run) for target in targets + into_gap]
                continue
            leaving = self._weights_of_leaving(stack, len(gaps), market)
            for target in targets:
                onto = table[target]
                own_suit = onto.top == head + 1
                if own_suit and self._ends_plan(onto, run):
                    last.append((source, target, run))
                    continue
                covers = traits.COVERS[own_suit, onto.footing, onto.down, onto.runs, market.want(onto.top)]
                weighed.append(
                    (leaving[ONTO_OTHER_SUIT + own_suit] + self._weights[covers], (source, target, run))
                )
            if into_gap:
                weighed.append((leaving[IN_GAP], (source, gaps[0], run)))
        return last, _as_efforts(weighed)

    def _ends_plan(self, own_suit: Stack, size: int) -> bool:
        return own_suit.run + size == RUN_LENGTH and (own_suit.footing == FACE_DOWN or not self._rows_left)

    def _add_splits(
        self, table: Table, source: int, gaps: int, last: list[Shift], weighed: list[tuple[int, Shift]]
    ) -> None:
        stack = table[source]
        for target, onto in enumerate(table):
            if stack.top < onto.top <= stack.head:
                size = onto.top - stack.top
                length = onto.run + size
                if self._ends_plan(onto, size):
                    last.append((source, target, size))
                elif length != stack.run:
                    longer = length > stack.run
                    weight = self._weights[traits.SPLITS[longer, stack.footing, onto.footing, gaps]]
                    weight += self._weights[traits.SPLIT_MAKES[longer, length]]
                    weighed.append((weight, (source, target, size)))

    def _weights_of_leaving(self, stack: Stack, gaps: int, market: Market) -> list[int]:
        """For each landing."""
        rest, footing, place = stack.below, stack.footing, market.best_place(stack.head)
        next_place = market.best_place(rest.head) if rest.run else IN_GAP
        want = market.want(rest.top) if rest.run else traits.UNWANTED
        suit_is_covered = market.covered_tops >> stack.head + 1 & 1
        situation = stack, gaps, place, next_place, want, suit_is_covered
        found = self._leaving.get(situation)
        if found is None:
            weights = self._weights
            found = self._leaving[situation] = [
                weights[traits.FREES[landing, footing, gaps, next_place, rest.footing]]
                + weights[traits.UNCOVERS[landing, footing, gaps, want, next_place]]
                + weights[traits.DIGS[landing, footing, gaps, stack.down, stack.runs]]
                + weights[traits.PASSES[landing, footing, gaps, place, suit_is_covered]]
                + weights[traits.RANKED[landing, footing, stack.head & RANK]]
                + weights[traits.SIZED[landing, footing, stack.run, rest.run]]
                for landing in traits.LANDINGS
            ]
        return found


def _as_efforts(weighed: list[tuple[int, Shift]]) -> list[tuple[int, Shift]]:
    if not weighed:
        return weighed
    free = min(weighed)[0] - 1
    return [(min(weight - free, MOST_EFFORT), shift) for weight, shift in weighed]
