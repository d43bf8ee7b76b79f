"""What the hint has learned for one suit count, and the data file that holds it.

The file is a line of JSON, and then the numbers, compressed. `python -m training` writes it.
"""

import json
import zlib
from functools import cached_property
from itertools import islice
from pkgutil import get_data
from struct import Struct

from solver.fair.calibration import Calibration, Line
from solver.fair.facts import FACTS
from solver.fair.network import STAGES, UNITS, Network
from solver.fair.traits import TRAITS

_HIDDEN_BYTES = FACTS.size * UNITS
_SIZES = (UNITS, STAGES * UNITS, STAGES, TRAITS.size)
_OTHERS = Struct(f"<{sum(_SIZES)}i")
_INPUTS = {"facts": FACTS.names(), "traits": TRAITS.names(), "units": UNITS}


class ForeignWeights(ValueError):
    """The file is damaged, or was learned for other facts than the hint's."""


class HintWeights:
    def __init__(self, numbers: bytes, calibration: Calibration, origin: dict[str, object]) -> None:
        """The numbers are a byte for each of the hidden layer's weights, and then four for each other one."""
        self.numbers = numbers
        self.calibration = calibration
        self.origin = origin  # the seed and the command
        self.hidden, rest = numbers[:_HIDDEN_BYTES], iter(_OTHERS.unpack(numbers[_HIDDEN_BYTES:]))
        self.resting, self.output, self.bias, self.efforts = (list(islice(rest, size)) for size in _SIZES)

    def __bytes__(self) -> bytes:
        heading = json.dumps({"origin": self.origin, **_INPUTS, **self.calibration._asdict()})
        return heading.encode() + b"\n" + zlib.compress(self.numbers, 9)

    @cached_property
    def network(self) -> Network:
        return Network(self.hidden, self.resting, self.output, self.bias)


def read_weights(data: bytes) -> HintWeights:
    first_line, _, packed = data.partition(b"\n")
    try:
        heading, numbers = json.loads(first_line), zlib.decompress(packed)
    except (ValueError, zlib.error):
        raise ForeignWeights("the hint's weights are damaged") from None
    for name, inputs in _INPUTS.items():
        if heading.get(name) != inputs:
            raise ForeignWeights(f"the hint's weights were learned for other {name}")
    calibration = Calibration(tuple(Line(*line) for line in heading["lines"]), heading["real_share"])
    return HintWeights(numbers, calibration, heading["origin"])


_in_use: dict[int, HintWeights] = {}


def file_name(suits: int) -> str:
    """In solver/data."""
    return f"hint-{suits}.bin"


def has_weights(suits: int) -> bool:
    return suits in _in_use


def provide_weights(suits: int, data: bytes) -> None:
    """For a caller that has no solver/data to read, and fetches the file itself."""
    _in_use[suits] = read_weights(data)


def weights_for(suits: int) -> HintWeights:
    if not has_weights(suits):
        provide_weights(suits, get_data("solver", f"data/{file_name(suits)}") or b"")
    return _in_use[suits]
