"""This module reads, writes and loads the hint's learned weights, of which there is one file per suit count.

A file is a line of JSON followed by the numbers, compressed with zlib. `python -m training` writes it.
"""

import json
import zlib
from functools import cached_property
from itertools import islice
from pkgutil import get_data
from struct import Struct

from solver.fair.calibration import Calibration, Coefficients
from solver.fair.engine.features import FEATURES
from solver.fair.engine.model import Model
from solver.fair.engine.move_features import MOVE_FEATURES
from solver.fair.engine.network import HIDDEN_UNITS, STAGES, Network

_HIDDEN_BYTES = FEATURES.size * HIDDEN_UNITS
_SIZES = (HIDDEN_UNITS, STAGES * HIDDEN_UNITS, STAGES, MOVE_FEATURES.size)
_OTHERS = Struct(f"<{sum(_SIZES)}i")
_INPUTS = {"features": FEATURES.names(), "move_features": MOVE_FEATURES.names(), "units": HIDDEN_UNITS}


class InvalidWeights(ValueError):
    """The file is damaged, or was trained for other features than the hint's."""


class HintWeights:
    """The hint's weights for one suit count are its model's numbers and its calibration."""

    def __init__(self, numbers: bytes, calibration: Calibration, origin: dict[str, object]) -> None:
        """Unpack the numbers: a byte for each hidden weight, and then four bytes for each other one."""
        self.numbers = numbers
        self.calibration = calibration
        self.origin = origin  # how they were trained: the games, suits, seed and command
        self.hidden, rest = numbers[:_HIDDEN_BYTES], iter(_OTHERS.unpack(numbers[_HIDDEN_BYTES:]))
        self.hidden_bias, self.output, self.output_bias, self.policy = (
            list(islice(rest, size)) for size in _SIZES
        )

    def __bytes__(self) -> bytes:
        header = json.dumps({"origin": self.origin, **_INPUTS, **self.calibration._asdict()})
        return header.encode() + b"\n" + zlib.compress(self.numbers, 9)

    @cached_property
    def model(self) -> Model:
        """Return the weights in the form that the search uses."""
        return Model(
            Network(self.hidden, self.hidden_bias, self.output, self.output_bias), tuple(self.policy)
        )


def read_weights(data: bytes) -> HintWeights:
    """Parse the contents of a weights file, or raise `InvalidWeights`."""
    first_line, _, packed = data.partition(b"\n")
    try:
        header, numbers = json.loads(first_line), zlib.decompress(packed)
    except (ValueError, zlib.error):
        raise InvalidWeights("the hint's weights are damaged") from None
    for name, inputs in _INPUTS.items():
        if header.get(name) != inputs:
            raise InvalidWeights(f"the hint's weights were learned for other {name.replace('_', ' ')}")
    coefficients = tuple(Coefficients(*each) for each in header["coefficients"])
    return HintWeights(numbers, Calibration(coefficients, header["shortfall_scale"]), header["origin"])


_in_use: dict[int, HintWeights] = {}


def file_name(suits: int) -> str:
    """Return the name of the weights file in solver/data."""
    return f"hint-{suits}.bin"


def has_weights(suits: int) -> bool:
    """Return whether the weights for this suit count are loaded."""
    return suits in _in_use


def provide_weights(suits: int, data: bytes) -> None:
    """Load weights from a file's contents, for a caller that fetches the file itself."""
    _in_use[suits] = read_weights(data)


def weights_for(suits: int) -> HintWeights:
    """Return the weights for a suit count, reading them from solver/data if they are not loaded."""
    if not has_weights(suits):
        provide_weights(suits, get_data("solver", f"data/{file_name(suits)}") or b"")
    return _in_use[suits]
