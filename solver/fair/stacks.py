"""Columns as the search sees them: stacks of runs, each made once however often it recurs.

Cards are the codes of solver/codes.py, and a set of cards or of ranks is a mask.
"""

from collections.abc import Iterable
from typing import TypeAlias

from solver.codes import CODES, NO_CARD, RANK, encode
from solver.fair.view import View
from spider import Move
from spider.position import RUN_LENGTH

# What a card lies on.
FACE_DOWN, BARE_TABLE, BREAK, OTHER_SUIT, OWN_SUIT = range(5)

# A table's key is the sum of its columns' keys. That ignores their order, which means nothing to a player
# who cannot see the stock. Two tables of one search share a key about once in 10¹¹ searches.
KEY_MASK, SCRAMBLER = 2**60 - 1, 0x9E3779B97F4A7C15

Table: TypeAlias = tuple["Stack", ...]


class Stack:
    """A column: its last run, on the stack `below`. The lowest has no run, and stands for the floor."""

    __slots__ = (
        *("below", "down", "footing", "head", "height", "key", "run", "runs", "top"),
        *("ground", "joints", "needs", "sequences"),
    )

    def __init__(
        self, seed: int, down: int, below: "Stack | None" = None, head: int = 0, run: int = 0
    ) -> None:
        mixed = seed * SCRAMBLER & KEY_MASK
        self.key = (mixed ^ mixed >> 29) * SCRAMBLER & KEY_MASK
        self.down, self.head, self.run = down, head, run  # the head is the run's deepest card
        if below is None:
            self.height, self.runs, self.top, self.footing = down, 0, NO_CARD, FACE_DOWN
            self.needs = self.joints = self.sequences = 0
            return
        self.below: Stack = below
        self.height, self.runs, self.top = below.height + run, below.runs + 1, head - run + 1
        if below.run:
            self.footing = OTHER_SUIT if below.top & RANK == (head & RANK) + 1 else BREAK
        else:
            self.footing = FACE_DOWN if down else BARE_TABLE
        # The last sequence lies on `ground`. It `needs` one rank, and changes suit on its `joints`.
        parent = 2 << (head & RANK)
        if self.footing == OTHER_SUIT:
            self.ground: Stack = below.ground
            self.needs, self.joints, self.sequences = below.needs, below.joints | parent, below.sequences
        else:
            self.ground, self.needs, self.joints, self.sequences = below, parent, 0, below.sequences + 1

    @property
    def is_turning(self) -> bool:
        """No plan can see past the card that turns over."""
        return self.down > 0 and not self.run

    def parts(self) -> list["Stack"]:
        """The stack that each run ends, from the last run to the deepest."""
        parts, part = [], self
        while part.run:
            parts.append(part)
            part = part.below
        return parts


class Stacker:
    """Makes stacks and tables."""

    def __init__(self) -> None:
        self._known: dict[int, Stack] = {}

    def table_of(self, view: View) -> Table:
        return tuple(map(self._column, view.face_down, map(encode, view.face_up)))

    def after(self, table: Table, source: int, target: int, size: int) -> Table:
        stacks = list(table)
        stacks[source] = self.without(table[source], size)
        stacks[target] = self.with_added(table[target], table[source].top + size - 1, size)
        return tuple(stacks)

    def after_line(self, table: Table, moves: Iterable[Move]) -> Table:
        for move in moves:
            table = self.after(table, *move)
        return table

    def without(self, stack: Stack, size: int) -> Stack:
        return (
            stack.below if size == stack.run else self.with_added(stack.below, stack.head, stack.run - size)
        )

    def with_added(self, stack: Stack, head: int, size: int) -> Stack:
        """The stack with a run added, and lifted if that finishes it."""
        if stack.top == head + 1:
            stack, head, size = stack.below, stack.head, stack.run + size
            if size == RUN_LENGTH:
                return stack
        seed = stack.key + head * CODES + size
        grown = self._known.get(seed)
        if grown is None:
            grown = self._known[seed] = Stack(seed, stack.down, stack, head, size)
        return grown

    def _column(self, down: int, cards: bytes) -> Stack:
        stack = self._known.setdefault(down + 1, Stack(down + 1, down))
        for card in cards:
            stack = self.with_added(stack, card, 1)
        return stack


def key_of(table: Table) -> int:
    return sum([stack.key for stack in table])


def cards_on(table: Table) -> int:
    return sum([stack.height for stack in table])


def columns_by_rank(table: Table) -> dict[int, list[int]]:
    """The columns that end in each rank. The gaps are under 0."""
    by_rank: dict[int, list[int]] = {}
    for column, stack in enumerate(table):
        by_rank.setdefault(stack.top & RANK, []).append(column)
    return by_rank


def ranks_in(cards: int) -> int:
    """Folds a mask of cards into a mask of ranks."""
    cards |= cards >> 32
    return (cards | cards >> 16) & 0xFFFF
