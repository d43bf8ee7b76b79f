"""Plans as far as a player can see: up to a turned card, a deal, or after the last row a finished run.

The search takes tables in order of effort (Dijkstra's), a whole level at a time, until the budget is
spent. That shape is what keeps a hint without memory from cycling. One move along the best plan, all
that lies within the remaining effort lay within the effort before, so it fits the budget again. The same
ending is found, one move nearer, and the best score strictly rises until something irreversible happens.
A sure ending cuts the budget. That is safe too, since one move along it is found no sooner than it was.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator
from typing import NamedTuple, TypeAlias

from solver.fair.budgets import budget_for
from solver.fair.dealing import move_before_deal
from solver.fair.deferral import turning_first
from solver.fair.notebook import notebook_for
from solver.fair.options import Shift
from solver.fair.stacks import Table, key_of
from solver.fair.view import View
from solver.fair.weights import HintWeights
from spider import DEAL, Move

Path: TypeAlias = tuple[Shift, ...]
Reached: TypeAlias = tuple[Table, int, Path]  # with the table's key


class ValuedPlan(NamedTuple):
    """A plan, and the judge's value of where it ends."""

    moves: tuple[Move, ...]
    value: int


class Planner:
    def __init__(self, view: View, weights: HintWeights) -> None:
        notebook = notebook_for(weights, view.rows_left, view.unseen)
        self.stacker, self.value, self._options_at = notebook.stacker, notebook.value, notebook.options_at
        self.start = self.stacker.table_of(view)
        self._rows_left, self._budget = view.rows_left, budget_for(view.suits, view.rows_left)
        self._reached: list[Reached] = []
        self._seen = {key_of(self.start)}
        self._is_sure = False
        self._dealable = 0  # so many of the tables reached, in whole levels, are judged for a deal
        self._endings: dict[int, tuple[Path, int]] = {}  # the shortest path to each, and its value

    def plans(self) -> Generator[None, None, Iterator[ValuedPlan] | None]:
        """The best first. Any turned card beats any deal. None if there is neither a plan nor a stock."""
        is_settled = yield from self._survey()
        if self._endings:
            endings = sorted(self._endings.values(), key=self._loss)
            return (ValuedPlan(self._in_order(_moves(path), is_settled), value) for path, value in endings)
        if not self._rows_left:
            return None
        deals = []
        for table, _, path in self._reached[: self._dealable]:
            deals.append(self._plan_to_deal(table, path))
            yield
        deals.sort(key=lambda plan: (plan[0][-1] == DEAL, self._loss(plan)))
        return (ValuedPlan(_moves(path), value) for path, value in deals)

    def _survey(self) -> Generator[None, None, bool]:
        """Whether every table was seen."""
        levels: dict[int, list[tuple[Reached, Shift]]] = defaultdict(list)  # by effort
        budget, effort, level = self._budget, 0, [(self.start, key_of(self.start), Path())]
        while True:
            self._reached += level
            if len(self._reached) <= budget.deals:
                self._dealable = len(self._reached)
            for reached in level:
                last_moves, others = self._options_at(reached[0])
                for shift in last_moves:
                    self._note_ending(reached, shift)
                for cost, shift in others:
                    levels[effort + cost].append((reached, shift))
                yield
            if not levels:
                return True
            effort = min(levels)
            allowed = budget.work_when_sure if self._is_sure else budget.work
            room = allowed - len(self._reached) - budget.ending_cost * len(self._endings)
            level = self._new_tables(levels.pop(effort), room)
            if level and len(level) > room:
                return False

    def _new_tables(self, moves: list[tuple[Reached, Shift]], room: int) -> list[Reached]:
        """Makes the moves, keeping the shortest way to each new table. Stops once over `room`."""
        level: list[Reached] = []
        for reached, shift in sorted(moves, key=lambda move: len(move[0][2])):
            table, key = self._after(reached, shift)
            if key not in self._seen:
                self._seen.add(key)
                level.append((table, key, (*reached[2], shift)))
                if len(level) > room:
                    break
        return level

    def _after(self, reached: Reached, shift: Shift) -> tuple[Table, int]:
        (before, key, _), (source, target, size) = reached, shift
        table = self.stacker.after(before, source, target, size)
        return table, key + table[source].key + table[target].key - before[source].key - before[target].key

    def _note_ending(self, reached: Reached, shift: Shift) -> None:
        (table, key), path = self._after(reached, shift), (*reached[2], shift)
        known = self._endings.get(key)
        if known is None:
            value = self.value(table, deals=False)
            self._endings[key] = path, value
            self._is_sure |= value >= self._budget.sure_value
        elif len(path) < len(known[0]):
            self._endings[key] = path, known[1]

    def _in_order(self, moves: tuple[Move, ...], is_settled: bool) -> tuple[Move, ...]:
        # While the search is cut short, each move brings more uses of a gap into reach: no hurry to fill it.
        fills_gap = not self.stacker.after_line(self.start, moves[:-1])[moves[-1].target].height
        if any(stack.down for stack in self.start) and (is_settled or not fills_gap):
            return turning_first(self.start, moves)
        return moves

    def _plan_to_deal(self, table: Table, path: Path) -> tuple[Path, int]:
        """Gets the table ready and deals, unless that happens to turn a card."""
        while (move := move_before_deal(table)) != DEAL:
            table, path = self.stacker.after(table, *move), (*path, move)
            if table[move.source].is_turning or table[move.target].is_turning:
                return path, self.value(table, deals=False)
        return (*path, DEAL), self.value(table, deals=True)

    def _loss(self, plan: tuple[Path, int]) -> int:
        path, value = plan
        return self._budget.move_cost * len(path) - value


def _moves(path: Path) -> tuple[Move, ...]:
    return tuple([Move(*shift) for shift in path])
