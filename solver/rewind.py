"""Finds the latest position of a game that can still be won."""

from collections.abc import Generator, Sequence

from solver.effort import relayed
from solver.search import Verdict, solve
from spider import Move, Position


def latest_winnable(
    positions: Sequence[Position], effort: int
) -> Generator[float, None, tuple[int, tuple[Move, ...]]]:
    """The index of the latest position found winnable, with its line. Yields the share of work done.

    The first position is taken as winnable already, and comes back with no line. Whatever
    leads to a winnable position is winnable too, so bisection applies. `effort` is for each probe.
    """
    good, bad = 0, len(positions)
    line: tuple[Move, ...] = ()
    probe, probes_made = bad - 1, 0  # The present position comes first: it is often fine.
    most_probes = len(positions).bit_length() + 1

    def share_done(examined: int) -> float:
        return (probes_made + min(examined / effort, 1)) / most_probes

    while bad - good > 1:
        result = yield from relayed(solve(positions[probe], effort), share_done)
        if result.verdict is Verdict.WON:
            good, line = probe, result.moves
        else:
            bad = probe
        probe, probes_made = (good + bad) // 2, probes_made + 1
    return good, line
