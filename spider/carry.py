"""This module finds the fewest legal moves that carry descending cards of mixed suits to another column.

Only the carried cards move. Each lies on the card before it, or is parked in a gap or on a landing place,
which is a column that ends one rank above it. All gaps are alike, so the search only counts them, and assigns
columns afterwards.
"""

from collections import deque
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache

from spider.cards import Card
from spider.errors import Refusal
from spider.moves import Move
from spider.position import Column, Position


class _Place(IntEnum):
    """A place says where one of the carried cards lies during the search."""

    IN_RUN = 0  # on the card before it; for the first card, not moved yet
    GAP = 1
    LANDING = 2  # on another column; for the first card, on the target


_State = tuple[_Place, ...]
_Step = tuple[int, int, _Place]  # the first card, how many, and where to


@lru_cache(maxsize=32)  # The page asks at a pick-up, to light the targets, and again at the drop.
def plan_carry(position: Position, move: Move) -> tuple[Move, ...] | Refusal:
    """Return the legal moves that together have the effect of `move`, or the reason why there are none."""
    refusal = position.refusal(move)
    if refusal is not Refusal.MIXED_SUITS:
        return refusal or (move,)
    if move.source == move.target:
        return Refusal.SAME_COLUMN
    if not position.columns[move.target].accepts(position.columns[move.source].up[-move.size]):
        return Refusal.WRONG_RANK
    carry = _CarrySearch(position, move)
    steps = carry.search()
    return carry.as_moves(steps) if steps else Refusal.NO_ROOM


class _CarrySearch:
    """This is a breadth-first search over the places of the carried cards."""

    def __init__(self, position: Position, move: Move) -> None:
        source = position.columns[move.source]
        self.move = move
        self.run = source.up[-move.size :]
        self.gaps = position.gaps
        self.fills_gap = move.target in self.gaps
        self.leaves_gap = source.height == move.size
        self.landings = [self._landing(position, card) for card in self.run]

    def _landing(self, position: Position, card: Card) -> int | None:
        """Return a column on which the card can be parked, if there is one."""
        for index, column in enumerate(position.columns):
            is_free = column.up and index not in (self.move.source, self.move.target)
            if is_free and column.accepts(card) and not self._would_finish(column, card):
                return index
        return None

    def _would_finish(self, column: Column, card: Card) -> bool:
        """Return whether cards parked there would finish a run, and so leave the table."""
        parked = self.run[self.run.index(card) :]
        return column.with_added(parked).height < column.height

    def search(self) -> list[_Step]:
        """Return the shortest sequence of steps, or an empty list if there is too little room."""
        start = (_Place.IN_RUN,) * len(self.run)
        goal = (_Place.LANDING, *start[1:])
        routes: dict[_State, list[_Step]] = {start: []}
        queue = deque([start])
        while queue and goal not in routes:
            state = queue.popleft()
            for step in self._steps(state):
                first, _, place = step
                after = (*state[:first], place, *state[first + 1 :])
                if after not in routes:
                    routes[after] = [*routes[state], step]
                    queue.append(after)
        return routes.get(goal, [])

    def _steps(self, state: _State) -> Iterator[_Step]:
        """Yield each step that is possible in the state."""
        head_moved = state[0] is _Place.LANDING
        free_gaps = len(self.gaps) - state.count(_Place.GAP) + head_moved * (self.leaves_gap - self.fills_gap)
        size = 0  # of the cards that lift with this one; 0 while it is pinned under another suit
        for first in reversed(range(len(state))):
            if first + 1 == len(state) or state[first + 1] is not _Place.IN_RUN:
                size = 1
            else:
                size = size + 1 if size and self.run[first + 1].continues(self.run[first]) else 0
            if not size:
                continue
            if first == 0:
                if not head_moved and (free_gaps or not self.fills_gap):
                    yield first, size, _Place.LANDING
                continue
            yield first, size, _Place.IN_RUN
            if self.landings[first] is not None:
                yield first, size, _Place.LANDING
            if free_gaps:
                yield first, size, _Place.GAP

    def as_moves(self, steps: list[_Step]) -> tuple[Move, ...]:
        """Convert steps to moves, choosing a column for each gap that is used."""
        column_of = [self.move.source] * len(self.run)
        spare = self.gaps + [self.move.source] * self.leaves_gap
        moves = []
        for first, size, place in steps:
            if place is _Place.GAP or (first == 0 and self.fills_gap):
                target = next(column for column in spare if column not in column_of)
            elif first == 0:
                target = self.move.target
            else:
                landing = self.landings[first] if place is _Place.LANDING else None
                target = column_of[first - 1] if landing is None else landing
            moves.append(Move(column_of[first], target, size))
            column_of[first : first + size] = [target] * size
        # The first card took whichever gap was free, so swap that gap with the requested one throughout.
        names = {column_of[0]: self.move.target, self.move.target: column_of[0]}
        return tuple(Move(names.get(a, a), names.get(b, b), size) for a, b, size in moves)
