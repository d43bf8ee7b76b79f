"""What a search concludes."""

from enum import StrEnum
from typing import NamedTuple

from spider import Move


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"  # every legal move was tried
    UNKNOWN = "unknown"


class Result(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()
