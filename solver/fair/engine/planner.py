"""This module searches for plans, which end at a turned card, a deal or, after the last deal, a finished run.

The search is Dijkstra's algorithm. It expands tables in order of path cost, a whole level of equal cost at a
time, until the budget is spent. Taking only whole levels is what stops the hint from cycling, although it
remembers no earlier move. Read "Why it never cycles" in docs/hint.md before changing the search.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator
from typing import NamedTuple, TypeAlias

from solver.fair.engine.budgets import budget_for
from solver.fair.engine.dealing import move_before_deal
from solver.fair.engine.model import Model
from solver.fair.engine.move_generator import RawMove
from solver.fair.engine.reordering import is_sideways, merge_double_moves, turn_card_first
from solver.fair.engine.search_cache import search_cache_for
from solver.fair.engine.stacks import Table, key_of
from solver.fair.engine.view import View
from spider import DEAL, Move

Path: TypeAlias = tuple[RawMove, ...]
Node: TypeAlias = tuple[Table, int, Path]  # a table, its key, and the path to it
Leaf: TypeAlias = tuple[Path, int, bool]  # its shortest path, its value, and whether that path ends in a gap


class ValuedPlan(NamedTuple):
    """A valued plan is a line of moves with the evaluator's value of its leaf."""

    moves: tuple[Move, ...]
    value: int


class Planner:
    """A planner searches from one view, and can go on from where it stopped if it is given more work."""

    def __init__(self, view: View, model: Model) -> None:
        cache = search_cache_for(model, view.rows_left, view.unseen)
        self.pool, self.value, self._moves_at = cache.pool, cache.value, cache.moves_at
        self.start = self.pool.table_of(view)
        self._suits, self._rows_left = view.suits, view.rows_left
        self._budget = budget_for(self._suits, self._rows_left)
        self._nodes: list[Node] = []
        self._level_ends: list[int] = []  # how many nodes there were after each level
        self._edges: dict[int, list[tuple[Node, RawMove]]] = defaultdict(list)  # moves to make, by path cost
        self._seen = {key_of(self.start)}
        self._is_winning = False
        self._leaves: dict[int, Leaf] = {}  # by key

    def plans(self, work_factor: int = 1) -> Generator[None, None, Iterator[ValuedPlan] | None]:
        """Search, and return the plans, best first, or None if there is no plan and no stock.

        Plans to deal are considered only when the search finds no other leaf. A later call with a larger
        factor returns what a new planner would.
        """
        self._budget = budget_for(self._suits, self._rows_left, work_factor)
        yield from self._explore()
        if self._leaves:
            leaves = sorted(self._leaves.values(), key=lambda leaf: self._sort_key(leaf[0], leaf[1]))
            return (
                ValuedPlan(self._reordered(self._moves(path), fills_gap), value)
                for path, value, fills_gap in leaves
            )
        if not self._rows_left:
            return None
        deals, candidates = [], max(end for end in self._level_ends if end <= self._budget.deals)
        for table, _, path in self._nodes[:candidates]:
            deals.append(self._plan_to_deal(table, path))
            yield
        deals.sort(key=lambda plan: (plan[0][-1] == DEAL, self._sort_key(*plan)))
        return (ValuedPlan(self._moves(path), value) for path, value in deals)

    def is_finished(self) -> bool:
        """Return whether the last search saw every table, so that more work could not change its plans."""
        has_all_deals = len(self._nodes) <= self._budget.deals
        return not self._edges and (bool(self._leaves) or not self._rows_left or has_all_deals)

    def _explore(self) -> Generator[None, None, None]:
        """Expand whole levels until the next does not fit the budget, or no move is left to make."""
        if not self._nodes:
            yield from self._expand([(self.start, key_of(self.start), Path())], path_cost=0)
        budget = self._budget
        while self._edges:
            path_cost = min(self._edges)
            allowed = budget.work_when_winning if self._is_winning else budget.work
            room = allowed - len(self._nodes) - budget.work_per_leaf * len(self._leaves)
            level = self._new_tables(self._edges[path_cost], room)
            if level and len(level) > room:
                self._seen.difference_update([key for _, key, _ in level])
                return
            del self._edges[path_cost]
            yield from self._expand(level, path_cost)

    def _expand(self, level: list[Node], path_cost: int) -> Generator[None, None, None]:
        """Record the leaves that are one move from each of the nodes, and queue their other moves."""
        self._nodes += level
        self._level_ends.append(len(self._nodes))
        edges = self._edges
        for node in level:
            last_moves, others = self._moves_at(node[0])
            for move in last_moves:
                self._record_leaf(node, move)
            for cost, move in others:
                edges[path_cost + cost].append((node, move))
            yield

    def _new_tables(self, edges: list[tuple[Node, RawMove]], room: int) -> list[Node]:
        """Make the moves, and return each new table with its shortest path. Stop once `room` is exceeded."""
        level: list[Node] = []
        seen, without, with_added = self._seen, self.pool.without, self.pool.with_added
        for (before, key, path), move in sorted(edges, key=lambda edge: len(edge[0][2])):
            # Most moves lead to a known table, so the key is computed before the table is built.
            source, target, size = move
            left, onto = before[source], before[target]
            rest, grown = without(left, size), with_added(onto, left.top + size - 1, size)
            if (key := key + rest.key + grown.key - left.key - onto.key) not in seen:
                seen.add(key)
                table = list(before)
                table[source], table[target] = rest, grown
                level.append((tuple(table), key, (*path, move)))
                if len(level) > room:
                    break
        return level

    def _record_leaf(self, node: Node, move: RawMove) -> None:
        """Evaluate the leaf that the move leads to, or store a shorter path to it if it is known."""
        (before, key, path), (source, target, size) = node, move
        table, path = self.pool.after(before, source, target, size), (*path, move)
        key += table[source].key + table[target].key - before[source].key - before[target].key
        known, fills_gap = self._leaves.get(key), not before[target].height
        if known is None:
            value = self.value(table, deals=False)
            self._leaves[key] = path, value, fills_gap
            self._is_winning |= value >= self._budget.winning_value
        elif len(path) < len(known[0]):
            self._leaves[key] = path, known[1], fills_gap

    def _moves(self, path: Path) -> tuple[Move, ...]:
        return merge_double_moves(self.start, tuple([Move(*move) for move in path]), self.pool)

    def _reordered(self, moves: tuple[Move, ...], fills_gap: bool) -> tuple[Move, ...]:
        """Return the plan without the moves that can wait until after its card is turned."""
        # If the search was cut short, make the useful moves before a gap is filled: each brings more of the
        # gap's uses into reach.
        saves_gap = fills_gap and self._edges and not is_sideways(self.start, moves[0])
        if any(stack.down for stack in self.start) and not saves_gap:
            return turn_card_first(self.start, moves)
        return moves

    def _plan_to_deal(self, table: Table, path: Path) -> tuple[Path, int]:
        """Extend the path up to and including a deal, stopping early if a card turns."""
        while (move := move_before_deal(table)) != DEAL:
            table, path = self.pool.after(table, *move), (*path, move)
            if table[move.source].turns_card or table[move.target].turns_card:
                return path, self.value(table, deals=False)
        return (*path, DEAL), self.value(table, deals=True)

    def _sort_key(self, path: Path, value: int) -> int:
        """Return a number that is lowest for the best plan."""
        return -self._budget.score(value, len(path))
