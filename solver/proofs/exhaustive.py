"""This module searches every legal move, and so either finds a win or proves the position lost.

It suits cramped positions, which have few moves. On others it reaches its memory limit and gives up.
"""

from array import array
from collections.abc import Iterator
from itertools import pairwise
from struct import Struct

from solver.codes import RANK, encode
from solver.effort import Search
from solver.proofs.visited import NO_ADDRESS, Visited
from spider import DEAL, Move, Position
from spider.cards import DECK_SIZE
from spider.position import COLUMNS, RUN_LENGTH
from spider.verdict import Result, Verdict

MAX_POSITIONS = 1_000_000  # about 35 MB
MAX_COLUMNS = 50_000  # distinct columns; their numbers must fit in two bytes
GAP = 0  # the number of the empty column

# A state is the number of each of its columns, then how many cards are left in the stock.
State = list[int]
_KEY = Struct(f"<{COLUMNS + 1}H")


def search_exhaustively(position: Position) -> Search[Result]:
    """Search every reachable position, trying the most orderly first so as to find a win early."""
    rules = _Rules(position)
    visited = Visited(_KEY.size)
    frontier = _Frontier()
    frontier.push(rules.disorder(rules.start), visited.add(_key(rules.start), NO_ADDRESS))
    while (address := frontier.pop()) != NO_ADDRESS:
        state = list(_KEY.unpack(visited.key(address)))
        if not any(state):
            return Result(Verdict.WON, (yield from _retrace(rules, visited.path(address))))
        if visited.size > MAX_POSITIONS or len(rules.cards) > MAX_COLUMNS:
            return Result(Verdict.UNKNOWN)
        examined = 1
        for _, child in rules.successors(state):
            examined += 1
            if (added := visited.add(_key(child), address)) != NO_ADDRESS:
                frontier.push(rules.disorder(child), added)
        yield examined
    return Result(Verdict.LOST)


def _key(state: State) -> bytes:
    """Return a state's exact key. Once the stock is empty, the order of the columns is ignored."""
    return _KEY.pack(*state) if state[-1] else _KEY.pack(*sorted(state, reverse=True))


def _retrace(rules: "_Rules", keys: list[bytes]) -> Search[tuple[Move, ...]]:
    """Return the moves along a path of keys. Each is found again, as keys may lose the column order."""
    state, moves = rules.start, []
    for key in keys[1:]:
        options = list(rules.successors(state))
        move, state = next(option for option in options if _key(option[1]) == key)
        moves.append(Move(*move))
        yield len(options)
    return tuple(moves)


class _Rules:
    """This class implements the rules on states, numbering each distinct column when it first appears."""

    def __init__(self, position: Position) -> None:
        self.numbers = {b"\0": GAP}
        self.cards = [b"\0"]  # by number: how many cards are face down, then the cards
        self.liftable = [0]  # how many cards at the end lift together
        self.breaks = [0]  # how many cards do not continue the one beneath
        self.stock = encode(position.stock)
        self.start = self.state_of(position)

    def state_of(self, position: Position) -> State:
        """Convert a position to a state."""
        columns = (bytes([len(column.down)]) + encode(column.down + column.up) for column in position.columns)
        return [*map(self._number, columns), len(position.stock)]

    def disorder(self, state: State) -> int:
        """Return a state's priority, which is the number of runs on the table plus the cards in the stock."""
        return sum(map(self.breaks.__getitem__, state[:COLUMNS])) + state[-1]

    def successors(self, state: State) -> Iterator[tuple[tuple[int, int, int], State]]:
        """Yield each legal move with the state after it."""
        *numbers, in_stock = state
        columns = [self.cards[number] for number in numbers]
        by_rank: list[tuple[int, ...]] = [()] * (RANK + 1)
        for index, column in enumerate(columns):
            by_rank[column[-1] & RANK] += (index,)
        gaps = by_rank[0]
        for source, column in enumerate(columns):
            for size in range(1, self.liftable[numbers[source]] + 1):
                for target in by_rank[(column[-size] & RANK) + 1] + gaps:
                    child = state.copy()
                    child[source] = self._number(column[:-size])
                    child[target] = self._number(columns[target] + column[-size:])
                    yield (source, target, size), child
        if in_stock and (not gaps or sum(len(column) - 1 for column in columns) < COLUMNS):
            row = zip(columns, self.stock[-in_stock:], strict=False)
            yield DEAL, [*(self._number(column + bytes([card])) for column, card in row), in_stock - COLUMNS]

    def _number(self, column: bytes) -> int:
        """Return the number of a column, after removing any finished run and turning up its last card."""
        if (number := self.numbers.get(column)) is not None:
            return number
        down, cards = column[0], column[1:]
        if down == len(cards):
            return self._number(bytes([down - 1]) + cards)
        run = 1
        while run < len(cards) - down and cards[-run - 1] == cards[-run] + 1:
            run += 1
        if run == RUN_LENGTH:
            return self._number(column[:-run])
        number = self.numbers[column] = len(self.cards)
        self.cards.append(column)
        self.liftable.append(run)
        self.breaks.append(1 + sum(under != card + 1 for under, card in pairwise(cards)))
        return number


class _Frontier:
    """The frontier is a priority queue of addresses, first in, first out among equal priorities.

    It uses arrays because they can be freed without a noticeable pause.
    """

    def __init__(self) -> None:
        self._queues = [array("i") for _ in range(DECK_SIZE + 1)]
        self._served = [0] * len(self._queues)
        self._lowest = 0

    def push(self, priority: int, address: int) -> None:
        self._queues[priority].append(address)
        self._lowest = min(self._lowest, priority)

    def pop(self) -> int:
        """Remove and return the next address, or return `NO_ADDRESS` if there is none."""
        for priority in range(self._lowest, len(self._queues)):
            if self._served[priority] < len(self._queues[priority]):
                self._lowest = priority
                self._served[priority] += 1
                return self._queues[priority][self._served[priority] - 1]
        return NO_ADDRESS
