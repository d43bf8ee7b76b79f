"""This module calls the simulator, a C++ copy of the hint. Each layout mirrors one of its structs."""

import ctypes as c
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solver.codes import encode
from solver.fair.engine import budgets
from solver.fair.engine.features import FEATURES
from solver.fair.engine.move_features import MOVE_FEATURES
from solver.fair.engine.network import HIDDEN_UNITS
from solver.fair.weights import HintWeights, weights_for
from spider import Move, Position
from spider.cards import DECK_SIZE, SUIT_COUNTS
from spider.position import COLUMNS, STOCK_ROWS
from training.compiling import compiled_library

Array: TypeAlias = NDArray[Any]

CACHE_LINE = 64  # the model is aligned to this many bytes, since a row that straddles lines is slow to read
EXAMPLE = np.dtype(
    [
        ("chance", "f4"),
        ("target", "f4"),
        ("advantage", "f4"),
        ("stages", "i4", 2),
        ("features", "i1", (2, FEATURES.size)),
    ],
    align=True,
)
MOVE_RECORD = np.dtype(
    [("value", "i4"), ("move", "i1", 3), ("rows_left", "i1"), ("face_down", "i1"), ("suits", "i1")],
    align=True,
)
COSTED_MOVE = np.dtype([("cost", "i4"), ("move", "i1", 3)], align=True)
_BY_SUITS, _BY_ROWS = range(max(SUIT_COUNTS) + 1), range(STOCK_ROWS + 1)


class EpisodeConfig(c.Structure):
    """An episode config sets up one game of self-play. simulator/self_play.h explains the fields."""

    _fields_ = (
        ("seed", c.c_uint32),
        ("noisy_plans", c.c_int),
        ("rows_sampled", c.c_int),
        ("loss_reward", c.c_float),
        ("temperature", c.c_float),
        ("resign_below", c.c_float),
        ("win_above", c.c_float),
    )


class PlayerParams(c.Structure):
    """These parameters tell the simulator how to play. simulator/player.h explains the fields."""

    _fields_ = (
        ("models", c.c_void_p * len(_BY_SUITS)),
        ("budgets", c.c_int * len(budgets.Budget._fields) * len(_BY_ROWS) * len(_BY_SUITS)),
        ("fallback_budget", c.c_int),
        ("follows_plans", c.c_int),
        ("noise_seed", c.c_uint64),
        ("noise", c.c_int),
    )


class Span(c.Structure):
    """A span points to an array that the simulator owns."""

    _fields_ = (("start", c.c_void_p), ("bytes", c.c_size_t))

    def copied(self, layout: np.dtype[Any]) -> Array:
        """Return a copy of the array, with items of this layout."""
        return np.frombuffer(c.string_at(self.start, self.bytes), layout)


class PlayerConfig(NamedTuple):
    """A player config says how a simulated player differs from the hint. By default it does not."""

    budget: int | None = None  # a flat budget for every stage, in which a table and a leaf count the same
    fallback_budget: int | None = None
    follows_plans: bool = False  # plays at least half of each plan before searching again
    noise: int = 0  # the most that is added to or taken from a table's value
    noise_seed: int = 0
    surplus_divisor: int | None = None
    winning_value: int | None = None
    work_factor: int = 1  # as in `hint --think`

    def budgets_for(self, suits: int) -> tuple[budgets.Budget, ...]:
        """Return the hint's budget for each number of rows left, with this config's thresholds."""
        return tuple(
            each._replace(
                winning_value=self.winning_value or each.winning_value,
                surplus_divisor=self.surplus_divisor or each.surplus_divisor,
            )
            for each in (budgets.budget_for(suits, rows_left, self.work_factor) for rows_left in _BY_ROWS)
        )


class Playout(NamedTuple):
    """A playout is one game that the simulator played to its end."""

    won: bool
    face_down: int  # at the end
    records: Array  # one MOVE_RECORD for each move

    @property
    def moves(self) -> list[Move]:
        return [Move(*move) for move in self.records["move"].tolist()]


class Episode(NamedTuple):
    """An episode is one game of self-play, with the evaluator's training examples."""

    won: bool
    examples: Array  # of EXAMPLE


class Simulator:
    """A simulator plays games with the given weights for each suit count. Threads can share one."""

    def __init__(self, weights: Mapping[int, HintWeights], config: PlayerConfig) -> None:
        _library()  # compile now, before several threads try to at once
        self._packed = packed = {each: packed_model(each) for each in set(weights.values())}
        self._params = PlayerParams(
            tuple(packed[weights[suits]].ctypes.data if suits in weights else None for suits in _BY_SUITS),
            tuple(config.budgets_for(suits) if suits in SUIT_COUNTS else () for suits in _BY_SUITS),
            config.fallback_budget or budgets.FALLBACK_BUDGET,
            config.follows_plans,
            config.noise_seed,
            config.noise,
        )
        if config.budget:
            _library().set_budget(c.byref(self._params), config.budget)

    def play(self, start: Position) -> Playout:
        """Play from the position to a win or a dead end."""
        position, records = c.create_string_buffer(packed_position(start)), Span()
        _library().play(position, c.byref(self._params), c.byref(records))
        columns = np.frombuffer(position.raw, np.uint8, COLUMNS * (2 + DECK_SIZE)).reshape(COLUMNS, -1)
        face_down, cards = columns[:, :2].sum(axis=0).tolist()
        return Playout(not cards, face_down, records.copied(MOVE_RECORD))

    def luck(self, start: Position, moves: Sequence[Move], seed: int) -> float:
        """Return how much the new cards of a game raised this player's chance, compared with average ones."""
        luck, packed_moves = c.c_float(), np.array(moves, np.int8)
        _library().measure_luck(
            packed_position(start),
            c.byref(self._params),
            packed_moves.ctypes,
            len(moves),
            seed,
            c.byref(luck),
        )
        return luck.value

    def value(self, position: Position) -> int | None:
        """Return the value of the best plan, or None if there is no plan."""
        value = c.c_int32()
        has_plan = _library().best_value(packed_position(position), c.byref(self._params), c.byref(value))
        return value.value if has_plan else None

    def leaf(self, position: Position, move: Move) -> tuple[Array, int]:
        """Return the feature counts and the value of the leaf that a move or a deal ends a plan in."""
        counts, packed_move = np.zeros(FEATURES.size, np.int8), np.array(move, np.int8)
        value = _library().evaluate_leaf(
            packed_position(position), c.byref(self._params), packed_move.ctypes, counts.ctypes
        )
        return counts, value

    def moves(self, position: Position) -> list[tuple[int, Move]]:
        """Return the planner's moves with their search costs. A move that ends a plan costs 0."""
        found = Span()
        _library().list_moves(packed_position(position), c.byref(self._params), c.byref(found))
        return [(cost, Move(*move.tolist())) for cost, move in found.copied(COSTED_MOVE).tolist()]

    def play_episode(self, start: Position, config: EpisodeConfig) -> Episode:
        """Play one game of self-play, and collect examples for the evaluator."""
        examples = Span()
        won = _library().play_episode(packed_position(start), *map(c.byref, (self._params, config, examples)))
        return Episode(bool(won), examples.copied(EXAMPLE))

    def policy_gradient(self, start: Position) -> Array:
        """Play a game, and return the gradient of the loss that simulator/policy_gradient.h defines."""
        gradient = np.zeros(MOVE_FEATURES.size, np.float32)
        _library().add_policy_gradient(packed_position(start), c.byref(self._params), gradient.ctypes)
        return gradient


def shipped_weights() -> dict[int, HintWeights]:
    """Return the weights in solver/data, by suit count."""
    return {suits: weights_for(suits) for suits in SUIT_COUNTS}


def struct_size(name: str) -> int:
    """Return the size in bytes of a struct that the simulator shares with Python, or 0 for any other name."""
    size: int = _library().struct_size(name.encode())
    return size


def sparse_product(features: Array, weights: Array) -> Array:
    """Return `features @ weights` for a sparse matrix of feature counts."""
    return _product(_library().gather, features, weights, len(features))


def sparse_transposed_product(features: Array, gradients: Array) -> Array:
    """Return `features.T @ gradients` for a sparse matrix of feature counts."""
    return _product(_library().scatter, features, gradients, FEATURES.size)


def _product(multiply: Callable[..., object], features: Array, rows: Array, size: int) -> Array:
    product = np.zeros((size, HIDDEN_UNITS), np.float32)
    arrays = np.ascontiguousarray(features, np.int8), np.ascontiguousarray(rows, np.float32), product
    multiply(len(features), *(array.ctypes for array in arrays))
    return product


@cache
def _library() -> c.CDLL:
    return c.CDLL(str(compiled_library()))


def packed_model(weights: HintWeights) -> Array:
    """Return the bytes of the simulator's `Model`, aligned to a cache line."""
    short = np.concatenate([np.frombuffer(weights.hidden, np.int8), weights.hidden_bias, weights.output])
    packed = (
        short.astype(np.int16).tobytes() + np.array(weights.output_bias + weights.policy, np.int32).tobytes()
    )
    room = np.empty(len(packed) + CACHE_LINE, np.uint8)
    aligned = room[-room.ctypes.data % CACHE_LINE :][: len(packed)]
    aligned[:] = np.frombuffer(packed, np.uint8)
    return aligned


def packed_position(position: Position) -> bytes:
    """Return the bytes of the simulator's `Position`."""
    columns = (
        bytes([len(column.down), column.height]) + encode(column.down + column.up).ljust(DECK_SIZE)
        for column in position.columns
    )
    stock = encode(reversed(position.stock)).ljust(COLUMNS * STOCK_ROWS)
    return b"".join([*columns, bytes([len(position.stock)]), stock])
