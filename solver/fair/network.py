"""A small neural network, from facts to the log-odds of a win: one layer of rectified, squared units.

The arithmetic is in integers, so every machine agrees to the last digit. Each fact's weights are packed
side by side in one long integer, so that a single addition updates every hidden unit.
"""

from collections.abc import Iterable, Sequence
from operator import mul
from struct import Struct

from spider.position import STOCK_ROWS

UNITS = 96
STAGES = 2 * (STOCK_ROWS + 1)  # each has its own output weights
HIDDEN_SCALE, OUTPUT_SCALE = 256, 1024  # a weight of 1, in each layer
ONE = HIDDEN_SCALE * OUTPUT_SCALE  # and so a value of 1

_LANES, _LANE_BITS = Struct(f"<{UNITS}H"), 16


def stage_of(rows_left: int, deals: bool) -> int:
    return 2 * rows_left + deals


def _pack(weights: Iterable[int]) -> int:
    return sum([weight << _LANE_BITS * lane for lane, weight in enumerate(weights)])


_SIGNS, _BYTE_SIGNS = _pack([1 << _LANE_BITS - 1] * UNITS), _pack([0x80] * UNITS)


class Network:
    def __init__(
        self, hidden: bytes, resting: Sequence[int], output: Sequence[int], bias: Sequence[int]
    ) -> None:
        """`hidden` is a row of signed bytes for each fact, and `output` a row for each stage."""
        lanes = bytearray(2 * len(hidden))
        lanes[::2] = hidden
        rows = (lanes[start : start + _LANES.size] for start in range(0, len(lanes), _LANES.size))
        self._rows = [(int.from_bytes(row, "little") ^ _BYTE_SIGNS) - _BYTE_SIGNS for row in rows]
        # Adding the sign bits stops a negative lane from borrowing from the next.
        self._resting = _pack(resting) + _SIGNS
        self._output = [output[start : start + UNITS] for start in range(0, len(output), UNITS)]
        self._bias = bias

    def total(self, facts: Iterable[int]) -> int:
        """The facts' input to the hidden layer. Totals may be added together."""
        return sum(map(self._rows.__getitem__, facts))

    def value(self, total: int, stage: int) -> int:
        lanes = total + self._resting
        positive = lanes & _SIGNS
        rectified = lanes & (positive - (positive >> _LANE_BITS - 1))
        units = _LANES.unpack(rectified.to_bytes(_LANES.size, "little"))
        squares: int = sum(map(mul, map(mul, self._output[stage], units), units))
        return self._bias[stage] + squares // HIDDEN_SCALE
