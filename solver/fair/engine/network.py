"""This module runs the network that maps features to the log-odds of a win.

It has one hidden layer of squared ReLU units. The arithmetic is in integers, so every machine agrees exactly.
Each feature's weights are packed side by side in one long integer, so that a single addition updates every
hidden unit.
"""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import mul
from struct import Struct

from spider.position import STOCK_ROWS

HIDDEN_UNITS = 128
STAGES = 2 * (STOCK_ROWS + 1)  # each stage has its own output weights
HIDDEN_SCALE, OUTPUT_SCALE = 256, 1024  # the fixed-point form of 1 in each layer
VALUE_SCALE = HIDDEN_SCALE * OUTPUT_SCALE  # the fixed-point form of 1 in log-odds

_LANES, _LANE_BITS = Struct(f"<{HIDDEN_UNITS}H"), 16


def stage_of(rows_left: int, deals: bool) -> int:
    """Return the index of the output weights to use."""
    return 2 * rows_left + deals


def _pack(weights: Iterable[int]) -> int:
    return sum([weight << _LANE_BITS * lane for lane, weight in enumerate(weights)])


_SIGNS, _BYTE_SIGNS = _pack([1 << _LANE_BITS - 1] * HIDDEN_UNITS), _pack([0x80] * HIDDEN_UNITS)


class Network:
    """A network holds the evaluator's weights, packed for quick addition."""

    def __init__(
        self, hidden: bytes, hidden_bias: Sequence[int], output: Sequence[int], output_bias: Sequence[int]
    ) -> None:
        """Pack the weights. `hidden` has a row of signed bytes per feature, and `output` a row per stage."""
        lanes = bytearray(2 * len(hidden))
        lanes[::2] = hidden
        rows = (lanes[start : start + _LANES.size] for start in range(0, len(lanes), _LANES.size))
        self._rows = [(int.from_bytes(row, "little") ^ _BYTE_SIGNS) - _BYTE_SIGNS for row in rows]
        # Adding the sign bits stops a negative lane from borrowing from the next.
        self._hidden_bias = _pack(hidden_bias) + _SIGNS
        self._output = [output[start : start + HIDDEN_UNITS] for start in range(0, len(output), HIDDEN_UNITS)]
        self._output_bias = output_bias

    def total(self, features: Iterable[int]) -> int:
        """Return the features' packed input to the hidden layer. Totals can be added together."""
        return sum(map(self._rows.__getitem__, features))

    def value(self, total: int, stage: int) -> int:
        """Return the network's output for a total, in log-odds times `VALUE_SCALE`."""
        lanes = total + self._hidden_bias
        positive = lanes & _SIGNS
        rectified = lanes & (positive - (positive >> _LANE_BITS - 1))
        units = _LANES.unpack(rectified.to_bytes(_LANES.size, "little"))
        active = list(filter(None, units))  # most units are zero
        squares: int = sum(map(mul, map(mul, compress(self._output[stage], units), active), active))
        return self._output_bias[stage] + squares // HIDDEN_SCALE
