"""Calls the simulator, a C++ copy of the hint. Each layout here mirrors a struct in simulator/."""

import ctypes as c
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solver.codes import encode
from solver.fair import budgets
from solver.fair.facts import FACTS
from solver.fair.network import UNITS
from solver.fair.traits import TRAITS
from solver.fair.weights import HintWeights
from spider import Move, Position
from spider.cards import DECK_SIZE, SUIT_COUNTS
from spider.position import COLUMNS, STOCK_ROWS
from training.compiling import compiled_library

Array: TypeAlias = NDArray[Any]

CACHE_LINE = 64  # bytes; the weights start on one, since a row that straddles them is slow to read
MOST_TRAITS = 7
EXAMPLE = np.dtype(
    [
        ("chance", "f4"),
        ("sequel", "f4"),
        ("regret", "f4"),
        ("stages", "i4", 2),
        ("facts", "i1", (2, FACTS.size)),
    ],
    align=True,
)
CANDIDATE = np.dtype([("traits", "i2", MOST_TRAITS), ("is_first", "?"), ("is_chosen", "?"), ("stake", "f4")])
TURN = np.dtype(
    [("value", "i4"), ("move", "i1", 3), ("rows_left", "i1"), ("face_down", "i1"), ("suits", "i1")],
    align=True,
)
_BY_SUITS, _BY_ROWS = range(max(SUIT_COUNTS) + 1), range(STOCK_ROWS + 1)


class Drill(c.Structure):
    _fields_ = (
        ("seed", c.c_uint32),
        ("careless_endings", c.c_int),
        ("rows_sampled", c.c_int),
        ("consolation", c.c_float),
        ("rival_spread", c.c_float),
        ("resigned", c.c_float),
        ("conceded", c.c_float),
    )


class _Style(c.Structure):
    _fields_ = (
        ("weights", c.c_void_p * len(_BY_SUITS)),
        ("budgets", c.c_int * len(budgets.Budget._fields) * len(_BY_ROWS) * len(_BY_SUITS)),
        ("rescue_budget", c.c_int),
        ("is_hasty", c.c_int),
        ("whim_seed", c.c_uint64),
        ("whim", c.c_int),
    )


class _Span(c.Structure):
    _fields_ = (("start", c.c_void_p), ("bytes", c.c_size_t))

    def copied(self, layout: np.dtype[Any]) -> Array:
        return np.frombuffer(c.string_at(self.start, self.bytes), layout)


class Manner(NamedTuple):
    """How the simulator departs from the hint. By default it does not."""

    budget: int | None = None  # of tables and endings, which count alike, whatever the rows left
    rescue_budget: int | None = None
    is_hasty: bool = False  # follows much of a plan before it thinks again
    whim: int = 0  # the most that a table's value is shifted
    whim_seed: int = 0
    move_cost: int | None = None
    sure_value: int | None = None

    def budgets_for(self, suits: int) -> tuple[budgets.Budget, ...]:
        """By the rows left."""
        return tuple(
            each._replace(
                sure_value=self.sure_value or each.sure_value, move_cost=self.move_cost or each.move_cost
            )
            for each in (budgets.budget_for(suits, rows_left) for rows_left in _BY_ROWS)
        )


class Playout(NamedTuple):
    won: bool
    face_down: int  # at the end
    turns: Array  # of TURN

    @property
    def moves(self) -> list[Move]:
        return [Move(*move) for move in self.turns["move"].tolist()]


class Practice(NamedTuple):
    won: bool
    examples: Array  # of EXAMPLE


class Simulator:
    def __init__(self, weights: Mapping[int, HintWeights], manner: Manner) -> None:
        _library()  # compiled now, and not by several threads at once
        self._packed = packed = {each: _packed_weights(each) for each in set(weights.values())}
        self._style = _Style(
            tuple(packed[weights[suits]].ctypes.data if suits in weights else None for suits in _BY_SUITS),
            tuple(manner.budgets_for(suits) if suits in SUIT_COUNTS else () for suits in _BY_SUITS),
            manner.rescue_budget or budgets.RESCUE_BUDGET,
            manner.is_hasty,
            manner.whim_seed,
            manner.whim,
        )
        if manner.budget:
            _library().set_budget(c.byref(self._style), manner.budget)

    def play(self, start: Position) -> Playout:
        position, turns = c.create_string_buffer(_packed_position(start)), _Span()
        _library().play(position, c.byref(self._style), c.byref(turns))
        columns = np.frombuffer(position.raw, np.uint8, COLUMNS * (2 + DECK_SIZE)).reshape(COLUMNS, -1)
        face_down, cards = columns[:, :2].sum(axis=0).tolist()
        return Playout(not cards, face_down, turns.copied(TURN))

    def value(self, position: Position) -> int | None:
        """Of the hint's plan, if it has one."""
        value = c.c_int32()
        has_plan = _library().evaluate_moves(_packed_position(position), c.byref(self._style), c.byref(value))
        return value.value if has_plan else None

    def practise(self, start: Position, drill: Drill) -> Practice:
        examples = _Span()
        won = _library().practise(_packed_position(start), *map(c.byref, (self._style, drill, examples)))
        return Practice(bool(won), examples.copied(EXAMPLE))

    def candidates(self, start: Position, small_budget: int) -> Array:
        """Plays a game, and gives the choices on the way to each of its plans."""
        found = _Span()
        _library().list_candidates(
            _packed_position(start), c.byref(self._style), small_budget, c.byref(found)
        )
        return found.copied(CANDIDATE)

    def slopes(self, start: Position, thoroughness: int) -> Array:
        """Plays a game, and gives what a rise in each trait's weight would cost the search."""
        found = np.zeros(TRAITS.size, np.float32)
        _library().find_slopes(_packed_position(start), c.byref(self._style), thoroughness, found.ctypes)
        return found


def gathered(facts: Array, weights: Array) -> Array:
    """`facts @ weights`"""
    return _product(_library().gather, facts, weights, len(facts))


def scattered(facts: Array, slopes: Array) -> Array:
    """`facts.T @ slopes`"""
    return _product(_library().scatter, facts, slopes, FACTS.size)


def _product(multiply: Callable[..., object], facts: Array, rows: Array, size: int) -> Array:
    product = np.zeros((size, UNITS), np.float32)
    arrays = np.ascontiguousarray(facts, np.int8), np.ascontiguousarray(rows, np.float32), product
    multiply(len(facts), *(array.ctypes for array in arrays))
    return product


@cache
def _library() -> c.CDLL:
    return c.CDLL(str(compiled_library()))


def _packed_weights(weights: HintWeights) -> Array:
    short = np.concatenate([np.frombuffer(weights.hidden, np.int8), weights.resting, weights.output])
    packed = short.astype(np.int16).tobytes() + np.array(weights.bias + weights.efforts, np.int32).tobytes()
    room = np.empty(len(packed) + CACHE_LINE, np.uint8)
    aligned = room[-room.ctypes.data % CACHE_LINE :][: len(packed)]
    aligned[:] = np.frombuffer(packed, np.uint8)
    return aligned


def _packed_position(position: Position) -> bytes:
    columns = (
        bytes([len(column.down), column.height]) + encode(column.down + column.up).ljust(DECK_SIZE)
        for column in position.columns
    )
    stock = encode(reversed(position.stock)).ljust(COLUMNS * STOCK_ROWS)
    return b"".join([*columns, bytes([len(position.stock)]), stock])
