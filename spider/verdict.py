"""This module defines what a search can conclude about a position."""

from enum import StrEnum


class Verdict(StrEnum):
    """A verdict says whether a position can be won."""

    WON = "won"
    LOST = "lost"  # always proven
    UNKNOWN = "unknown"
