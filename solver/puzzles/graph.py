"""This module finds every position that can be reached without a deal, as far as the first turned card.

It is given no face-down card, so nothing that it finds can depend on one.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TypeAlias

from solver.codes import ACE_TO_KING, RANK, encode
from solver.effort import Search
from solver.puzzles.goals import Goal, GoalKind, Progress
from spider import Move, Position
from spider.position import RUN_LENGTH

# A pile is one byte for its base, and then the codes of its face-up cards. The base is 0 if the column has no
# face-down card, and otherwise the column's number. Such a base with nothing on it is a card just turned.
Pile: TypeAlias = bytes
Table: TypeAlias = tuple[Pile, ...]  # sorted, since the order of the columns does not matter without a deal
Edge: TypeAlias = tuple[int, Pile, Pile, int]  # the node that a move leads to, its source, target and size

GAP = b"\0"
START = 0  # the start's node


class Graph:
    """A graph has a numbered node for each table that can be reached, and an edge for each move."""

    def __init__(self, start: Position) -> None:
        self.start = start
        table = tuple(sorted(self.piles_of(start)))
        self.tables: list[Table] = [table]
        self.progress = [Progress(table.count(GAP), has_turned=False, has_finished_run=False)]
        self.edges: list[list[Edge]] = []  # of each node that has been explored
        self._nodes = {table: START}

    def explore(self) -> Search[bool]:
        """Add every node, and return True. After a cancelled call, the next goes on from there."""
        while (node := len(self.edges)) < len(self.tables):
            self.edges.append([] if self.progress[node].has_turned else self._edges_from(node))
            yield 1
        return True

    def piles_of(self, position: Position) -> list[Pile]:
        """Return a position's piles in the order of its columns, without any newly turned card."""
        return [
            bytes([number if first.down else 0])
            + (encode(now.up) if len(now.down) == len(first.down) else b"")
            for number, (first, now) in enumerate(zip(self.start.columns, position.columns, strict=True), 1)
        ]

    def node_of(self, position: Position) -> int:
        """Return the node of a position that has been reached from the start."""
        return self._nodes[tuple(sorted(self.piles_of(position)))]

    def distances(self, goal: Goal) -> dict[int, int]:
        """Return the fewest moves that meet the goal, for each node from which it can be met."""
        distances = {node: 0 for node, progress in enumerate(self.progress) if goal.is_met(progress)}
        queue = list(distances)
        for node in queue:
            for parent in self._parents[node]:
                if parent not in distances:
                    distances[parent] = distances[node] + 1
                    queue.append(parent)
        return distances

    def shortest_line(self, position: Position, distances: dict[int, int]) -> tuple[Move, ...]:
        """Return a shortest line to the goal, preferring whole runs, their own suit, and sparing the gaps."""
        line, node = [], self.node_of(position)
        while distances[node]:
            nearer = [edge for edge in self.edges[node] if distances.get(edge[0]) == distances[node] - 1]
            node, source, target, size = min(nearer, key=_awkwardness)
            piles = self.piles_of(position)
            line.append(Move(piles.index(source), piles.index(target), size))
            position = position.play(line[-1])
        return tuple(line)

    def reachable(self, first: int, allows: Callable[[Edge], bool] | None = None) -> Iterator[int]:
        """Yield a node, and each node that can be reached from it by the edges that are allowed."""
        queue, seen = [first], {first}
        for node in queue:
            yield node
            for edge in self.edges[node]:
                if edge[0] not in seen and (allows is None or allows(edge)):
                    seen.add(edge[0])
                    queue.append(edge[0])

    def can_solve(self, first: int, distances: dict[int, int], allows: Callable[[Edge], bool]) -> bool:
        """Return whether the goal can be met from a node by the edges that are allowed."""
        nodes = self.reachable(first, lambda edge: edge[0] in distances and allows(edge))
        return any(distances.get(node) == 0 for node in nodes)

    def most_gaps(self, first: int, kind: GoalKind) -> int | None:
        """Return the most gaps with which a goal of this kind can be met from a node, if it can at all."""
        reached = {self.progress[node] for node in self.reachable(first)}
        return max((progress.gaps for progress in reached if Goal(kind).is_met(progress)), default=None)

    @cached_property
    def _parents(self) -> list[list[int]]:
        parents: list[list[int]] = [[] for _ in self.tables]
        for node, edges in enumerate(self.edges):
            for edge in edges:
                parents[edge[0]].append(node)
        return parents

    def _edges_from(self, node: int) -> list[Edge]:
        table, edges = self.tables[node], []
        for from_index, to_index, size in _moves(table):
            source, target, piles = table[from_index], table[to_index], list(table)
            left, grown = source[:-size], target + source[-size:]
            finishes = len(grown) > RUN_LENGTH and _ends_in_whole_run(grown)
            piles[from_index] = left
            piles[to_index] = grown = grown[:-RUN_LENGTH] if finishes else grown
            piles.sort()
            child = self._nodes.setdefault(after := tuple(piles), len(self.tables))
            if child == len(self.tables):
                has_turned = (len(left) == 1 and left != GAP) or (len(grown) == 1 and grown != GAP)
                has_finished_run = finishes or self.progress[node].has_finished_run
                self.tables.append(after)
                self.progress.append(Progress(piles.count(GAP), has_turned, has_finished_run))
            edges.append((child, source, target, size))
        return edges


def _moves(table: Table) -> list[tuple[int, int, int]]:
    """Return the source, target and size of every move that changes the table, treating all gaps as one."""
    takers: dict[int, list[int]] = {}  # by the rank that they take
    for index, pile in enumerate(table):
        if pile != GAP:
            takers.setdefault((pile[-1] & RANK) - 1, []).append(index)
    has_gap, moves = table[0] == GAP, []
    for index, pile in enumerate(table):
        size, last = 1, pile[-1]
        while size < len(pile) and pile[-size] == last + size - 1:
            for target in takers.get(pile[-size] & RANK, ()):
                moves.append((index, target, size))
            if has_gap and (pile[0] or size + 1 < len(pile)):
                moves.append((index, 0, size))
            size += 1
    return moves


def _ends_in_whole_run(pile: Pile) -> bool:
    ace = pile[-1]
    return ace & RANK == 1 and pile[-RUN_LENGTH:] == bytes(range(ace + ACE_TO_KING, ace - 1, -1))


def finishes_run(edge: Edge) -> bool:
    _, source, target, size = edge
    return len(target) + size > RUN_LENGTH and _ends_in_whole_run(target + source[-size:])


def splits_run(edge: Edge) -> bool:
    """Return whether the move leaves part of its run behind."""
    _, source, _, size = edge
    return size + 1 < len(source) and source[-size - 1] == source[-size] + 1


def _awkwardness(edge: Edge) -> tuple[bool, bool, bool]:
    _, source, target, size = edge
    return splits_run(edge), target == GAP, target[-1] != source[-size] + 1
