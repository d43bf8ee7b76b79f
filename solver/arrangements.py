"""This module lists the ways in which a sketch's unknown cards might lie, or a sample of them."""

from collections import Counter
from collections.abc import Iterator
from math import factorial, prod
from random import Random
from typing import NamedTuple

from spider import Card, Position, Sketch
from spider.verdict import Verdict

MAX_TO_TRY_ALL = 24  # the arrangements of four different cards
SAMPLE_SIZE = 20


class ArrangementCount(NamedTuple):
    """This counts how many arrangements have been tried, won and lost so far."""

    to_try: int
    is_every: bool  # False if only a sample is tried
    tried: int = 0
    won: int = 0
    lost: int = 0

    @classmethod
    def of(cls, sketch: Sketch) -> "ArrangementCount":
        """Return the empty count for a sketch, which says how many arrangements to try."""
        copies = Counter(sketch.unplaced)  # Two copies of a card are alike.
        possible = factorial(copies.total()) // prod(map(factorial, copies.values()))
        return (
            cls(possible, is_every=True) if possible <= MAX_TO_TRY_ALL else cls(SAMPLE_SIZE, is_every=False)
        )

    @property
    def left(self) -> int:
        return self.to_try - self.tried

    @property
    def verdict(self) -> Verdict:
        """Return the verdict that holds for every possible arrangement. A sample proves nothing."""
        if self.is_every and self.to_try in (self.won, self.lost):
            return Verdict.WON if self.won else Verdict.LOST
        return Verdict.UNKNOWN

    def after(self, verdict: Verdict) -> "ArrangementCount":
        """Return the count with one more arrangement's verdict added."""
        won, lost = self.won + (verdict is Verdict.WON), self.lost + (verdict is Verdict.LOST)
        return self._replace(tried=self.tried + 1, won=won, lost=lost)


def arrangements(sketch: Sketch) -> Iterator[Position]:
    """Yield the distinct arrangements that should be tried, in the same order on every machine."""
    cards, wanted, random = sketch.unplaced, ArrangementCount.of(sketch).to_try, Random(0)
    seen: set[tuple[Card, ...]] = set()
    while len(seen) < wanted:
        # Of Random's methods, only random() promises the same sequence in every version of Python.
        order = tuple(sorted(cards, key=lambda _: random.random()))
        if order not in seen:
            seen.add(order)
            yield sketch.arranged(order)
