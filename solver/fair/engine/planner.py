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
from solver.fair.engine.reordering import turn_card_first
from solver.fair.engine.search_cache import search_cache_for
from solver.fair.engine.stacks import Table, key_of
from solver.fair.engine.view import View
from spider import DEAL, Move

Path: TypeAlias = tuple[RawMove, ...]
Node: TypeAlias = tuple[Table, int, Path]  # a table, its key, and the path to it


class ValuedPlan(NamedTuple):
    """A valued plan is a line of moves with the evaluator's value of its leaf."""

    moves: tuple[Move, ...]
    value: int


class Planner:
    """A planner runs one search from one view."""

    def __init__(self, view: View, model: Model) -> None:
        cache = search_cache_for(model, view.rows_left, view.unseen)
        self.pool, self.value, self._moves_at = cache.pool, cache.value, cache.moves_at
        self.start = self.pool.table_of(view)
        self._rows_left, self._budget = view.rows_left, budget_for(view.suits, view.rows_left)
        self._nodes: list[Node] = []
        self._seen = {key_of(self.start)}
        self._is_winning = False
        self._deal_candidates = 0  # how many of the first nodes, in whole levels, are evaluated for a deal
        self._leaves: dict[int, tuple[Path, int]] = {}  # by key: the shortest path to the leaf, and its value

    def plans(self) -> Generator[None, None, Iterator[ValuedPlan] | None]:
        """Search, and return the plans, best first, or None if there is no plan and no stock.

        Plans to deal are considered only when the search finds no other leaf.
        """
        is_exhaustive = yield from self._explore()
        if self._leaves:
            leaves = sorted(self._leaves.values(), key=self._sort_key)
            return (ValuedPlan(self._reordered(_moves(path), is_exhaustive), value) for path, value in leaves)
        if not self._rows_left:
            return None
        deals = []
        for table, _, path in self._nodes[: self._deal_candidates]:
            deals.append(self._plan_to_deal(table, path))
            yield
        deals.sort(key=lambda plan: (plan[0][-1] == DEAL, self._sort_key(plan)))
        return (ValuedPlan(_moves(path), value) for path, value in deals)

    def _explore(self) -> Generator[None, None, bool]:
        """Expand nodes until the budget is spent, and return whether every reachable table was seen."""
        levels: dict[int, list[tuple[Node, RawMove]]] = defaultdict(list)  # by path cost
        budget, path_cost, level = self._budget, 0, [(self.start, key_of(self.start), Path())]
        while True:
            self._nodes += level
            if len(self._nodes) <= budget.deals:
                self._deal_candidates = len(self._nodes)
            for node in level:
                last_moves, others = self._moves_at(node[0])
                for move in last_moves:
                    self._record_leaf(node, move)
                for cost, move in others:
                    levels[path_cost + cost].append((node, move))
                yield
            if not levels:
                return True
            path_cost = min(levels)
            allowed = budget.work_when_winning if self._is_winning else budget.work
            room = allowed - len(self._nodes) - budget.work_per_leaf * len(self._leaves)
            level = self._new_tables(levels.pop(path_cost), room)
            if level and len(level) > room:
                return False

    def _new_tables(self, edges: list[tuple[Node, RawMove]], room: int) -> list[Node]:
        """Make the moves, and return each new table with its shortest path. Stop once `room` is exceeded."""
        level: list[Node] = []
        for node, move in sorted(edges, key=lambda edge: len(edge[0][2])):
            table, key = self._after(node, move)
            if key not in self._seen:
                self._seen.add(key)
                level.append((table, key, (*node[2], move)))
                if len(level) > room:
                    break
        return level

    def _after(self, node: Node, move: RawMove) -> tuple[Table, int]:
        """Return the table after the move, and its key."""
        (before, key, _), (source, target, size) = node, move
        table = self.pool.after(before, source, target, size)
        return table, key + table[source].key + table[target].key - before[source].key - before[target].key

    def _record_leaf(self, node: Node, move: RawMove) -> None:
        """Evaluate the leaf that the move leads to, or store a shorter path to it if it is known."""
        (table, key), path = self._after(node, move), (*node[2], move)
        known = self._leaves.get(key)
        if known is None:
            value = self.value(table, deals=False)
            self._leaves[key] = path, value
            self._is_winning |= value >= self._budget.winning_value
        elif len(path) < len(known[0]):
            self._leaves[key] = path, known[1]

    def _reordered(self, moves: tuple[Move, ...], is_exhaustive: bool) -> tuple[Move, ...]:
        """Return the plan without the moves that can wait until after its card is turned."""
        # Do not fill a gap early if the search was cut short: each move brings more of its uses into reach.
        fills_gap = not self.pool.after_line(self.start, moves[:-1])[moves[-1].target].height
        if any(stack.down for stack in self.start) and (is_exhaustive or not fills_gap):
            return turn_card_first(self.start, moves)
        return moves

    def _plan_to_deal(self, table: Table, path: Path) -> tuple[Path, int]:
        """Extend the path up to and including a deal, stopping early if a card turns."""
        while (move := move_before_deal(table)) != DEAL:
            table, path = self.pool.after(table, *move), (*path, move)
            if table[move.source].turns_card or table[move.target].turns_card:
                return path, self.value(table, deals=False)
        return (*path, DEAL), self.value(table, deals=True)

    def _sort_key(self, plan: tuple[Path, int]) -> int:
        """Return a number that is lowest for the best plan, counting a penalty for each move."""
        path, value = plan
        return self._budget.move_penalty * len(path) - value


def _moves(path: Path) -> tuple[Move, ...]:
    return tuple([Move(*move) for move in path])
