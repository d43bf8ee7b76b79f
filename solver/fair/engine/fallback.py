"""This module looks for any way to turn a card or finish a run, before the hint reports a dead end.

It is a best-first search over every legal move, which always expands the least disordered table. Ties are
broken by key, and that total order stops the hint from cycling. docs/hint.md gives the argument.
"""

from collections.abc import Generator
from enum import Enum, auto
from heapq import heappop, heappush
from typing import TypeAlias

from solver.codes import RANK
from solver.fair.engine.move_generator import RawMove
from solver.fair.engine.network import VALUE_SCALE
from solver.fair.engine.stacks import Stack, StackPool, Table, columns_by_rank, key_of
from spider import Move

# The disorder that a run adds, by its support: a face-down card, the column's bottom, a break, another suit.
DISORDER = (5, 2, 5, 2)
# For a line that only lowers the disorder, which the evaluator is not trained on.
NO_PROGRESS_VALUE = -5 * VALUE_SCALE

LinkedPath: TypeAlias = "tuple[LinkedPath, RawMove] | None"


class _Disorder(dict[Stack, int]):
    """This dict computes and caches the disorder of each stack."""

    def __missing__(self, stack: Stack) -> int:
        self[stack] = DISORDER[stack.support] + self[stack.below] if stack.run else 0
        return self[stack]


class Outcome(Enum):
    """The fallback search ends in one of these ways."""

    PROGRESS = auto()
    EXHAUSTED = auto()  # It saw every table that can be reached.
    OUT_OF_BUDGET = auto()


def find_progress(
    start: Table, budget: int, pool: StackPool
) -> Generator[None, None, tuple[tuple[Move, ...], Outcome]]:
    """Try up to `budget` moves, and return a line that turns a card or finishes a run, if there is one.

    If the budget runs out, the line leads to the least disordered table found. It is empty if that is the
    start, or if every reachable table was seen.
    """
    disorder_of = _Disorder()
    least, least_disordered = sum([disorder_of[stack] for stack in start]), None
    frontier: list[tuple[int, int, Table, LinkedPath]] = [(least, key_of(start), start, None)]
    seen = {key_of(start)}
    while frontier:
        if budget <= 0:
            return _moves(least_disordered), Outcome.OUT_OF_BUDGET
        disorder, table_key, table, path = heappop(frontier)
        if disorder < least:
            least, least_disordered = disorder, path
        for move in legal_moves(table):
            budget -= 1
            source, target, size = move
            child = pool.after(table, source, target, size)
            left, onto, rest, grown = table[source], table[target], child[source], child[target]
            if (key := table_key + rest.key + grown.key - left.key - onto.key) in seen:
                continue
            seen.add(key)
            if rest.turns_card or grown.height < onto.height:
                return _moves((path, move)), Outcome.PROGRESS
            change = disorder_of[rest] + disorder_of[grown] - disorder_of[left] - disorder_of[onto]
            heappush(frontier, (disorder + change, key, child, (path, move)))
        yield
    return (), Outcome.EXHAUSTED


def legal_moves(table: Table) -> list[RawMove]:
    """Return the legal moves other than the deal.

    Only the first gap is used, and a whole column never moves to it.
    """
    by_rank = columns_by_rank(table)
    gaps = by_rank.get(0)
    moves = []
    for source, stack in enumerate(table):
        lowest = stack.top & RANK
        for size in range(1, stack.run + 1):
            for target in by_rank.get(lowest + size, ()):
                moves.append((source, target, size))
            if gaps and size < stack.height:
                moves.append((source, gaps[0], size))
    return moves


def _moves(path: LinkedPath) -> tuple[Move, ...]:
    moves = []
    while path:
        path, move = path
        moves.append(Move(*move))
    return tuple(reversed(moves))
