"""This module represents columns for the search, as shared, immutable linked lists of runs.

Cards are the codes of solver/codes.py, and a set of cards or of ranks is a bit mask.
"""

from collections.abc import Iterable
from typing import TypeAlias

from solver.codes import CODES, NO_CARD, RANK, encode
from solver.fair.engine.view import View
from spider import Move
from spider.position import RUN_LENGTH

# The kinds of support, which is what a card lies on.
FACE_DOWN, COLUMN_BOTTOM, BREAK, OTHER_SUIT, OWN_SUIT = range(5)

# A table's key is the sum of its columns' keys. That ignores their order, which does not matter to a player
# who cannot see the stock. Two tables of one search share a key about once in 10¹¹ searches.
KEY_MASK, HASH_MULTIPLIER = 2**60 - 1, 0x9E3779B97F4A7C15

Table: TypeAlias = tuple["Stack", ...]


class Stack:
    """A stack is a column: its last run, on top of the stack `below`. The lowest stack has no run.

    `down` counts the face-down cards, `height` all the cards and `runs` the runs. The last run has `run`
    cards, from its `head`, which is the deepest, to its `top`.
    """

    __slots__ = (
        *("below", "down", "support", "head", "height", "key", "run", "runs", "top"),
        *("under_sequence", "suit_changes", "needed_ranks", "sequences"),
    )

    def __init__(
        self, seed: int, down: int, below: "Stack | None" = None, head: int = 0, run: int = 0
    ) -> None:
        mixed = seed * HASH_MULTIPLIER & KEY_MASK
        self.key = (mixed ^ mixed >> 29) * HASH_MULTIPLIER & KEY_MASK
        self.down, self.head, self.run = down, head, run
        if below is None:
            self.height, self.runs, self.top, self.support = down, 0, NO_CARD, FACE_DOWN
            self.needed_ranks = self.suit_changes = self.sequences = 0
            return
        self.below: Stack = below
        self.height, self.runs, self.top = below.height + run, below.runs + 1, head - run + 1
        if below.run:
            self.support = OTHER_SUIT if below.top & RANK == (head & RANK) + 1 else BREAK
        else:
            self.support = FACE_DOWN if down else COLUMN_BOTTOM
        # The last sequence lies on the stack `under_sequence`. It can move onto the one rank in
        # `needed_ranks`, and its other runs lie on the ranks in `suit_changes`.
        parent = 2 << (head & RANK)
        if self.support == OTHER_SUIT:
            self.under_sequence: Stack = below.under_sequence
            self.needed_ranks, self.sequences = below.needed_ranks, below.sequences
            self.suit_changes = below.suit_changes | parent
        else:
            self.under_sequence, self.suit_changes = below, 0
            self.needed_ranks, self.sequences = parent, below.sequences + 1

    @property
    def turns_card(self) -> bool:
        """Return whether a face-down card is uncovered, which ends any plan."""
        return self.down > 0 and not self.run

    def parts(self) -> list["Stack"]:
        """Return this stack and each stack below it that has a run, from the top down."""
        parts, part = [], self
        while part.run:
            parts.append(part)
            part = part.below
        return parts


class StackPool:
    """A stack pool creates each distinct stack once, so that stacks can be compared by identity."""

    def __init__(self) -> None:
        self._known: dict[int, Stack] = {}

    def table_of(self, view: View) -> Table:
        """Return the view's columns as a table."""
        return tuple(map(self._column, view.face_down, map(encode, view.face_up)))

    def after(self, table: Table, source: int, target: int, size: int) -> Table:
        """Return the table after one move."""
        stacks = list(table)
        stacks[source] = self.without(table[source], size)
        stacks[target] = self.with_added(table[target], table[source].top + size - 1, size)
        return tuple(stacks)

    def after_line(self, table: Table, moves: Iterable[Move]) -> Table:
        """Return the table after a line of moves with no deal."""
        for move in moves:
            table = self.after(table, *move)
        return table

    def without(self, stack: Stack, size: int) -> Stack:
        """Return the stack with `size` cards taken off its last run."""
        if size == stack.run:
            return stack.below
        return self.with_added(stack.below, stack.head, stack.run - size)

    def with_added(self, stack: Stack, head: int, size: int) -> Stack:
        """Return the stack with a run added. A run that this finishes is removed."""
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
    """Return the table's hash key."""
    return sum([stack.key for stack in table])


def cards_on(table: Table) -> int:
    return sum([stack.height for stack in table])


def columns_by_rank(table: Table) -> dict[int, list[int]]:
    """Return the columns that end in each rank. Columns with no face-up card are under 0."""
    by_rank: dict[int, list[int]] = {}
    for column, stack in enumerate(table):
        by_rank.setdefault(stack.top & RANK, []).append(column)
    return by_rank


def ranks_in(cards: int) -> int:
    """Convert a mask of cards to a mask of their ranks."""
    cards |= cards >> 32
    return (cards | cards >> 16) & 0xFFFF
