"""This module estimates how far the columns could be taken apart by moving whole sequences.

It is a quick, optimistic guess at what the next plan will find. A card that takes one sequence is assumed to
stay free for the next, so the order of the moves and of the columns does not matter.
"""

from collections.abc import Iterable

from solver.codes import RANK
from solver.fair.engine.stacks import Stack


def can_park_runs(stack: Stack, free_ranks: int, gaps: int) -> bool:
    """Return whether the runs of the last sequence can all be parked while the sequence moves.

    A run is parked on a free card or in a gap. Each gap doubles the number of runs that can move.
    """
    return not (stack.suit_changes & ~free_ranks).bit_count() >> gaps


class Cascade:
    """A cascade moves sequences until none can move, and counts the results. Sets of ranks are bit masks."""

    def __init__(self, stacks: Iterable[Stack], free_ranks: int, gaps: int) -> None:
        self.turns = self.breaks_removed = 0
        self.used = self.used_twice = self.freed_twice = 0  # sets of ranks
        self.stuck = [stack for stack in stacks if stack.run]  # ends up as what is left of the columns
        is_moving = True
        while is_moving:
            is_moving, waiting, self.stuck = False, self.stuck, []
            for stack in waiting:
                while stack.needed_ranks & free_ranks and can_park_runs(stack, free_ranks, gaps):
                    is_moving = True
                    self.used_twice |= self.used & stack.needed_ranks
                    self.used |= stack.needed_ranks
                    stack = stack.under_sequence
                    if stack.run:
                        uncovered = 1 << (stack.top & RANK)
                        self.freed_twice |= free_ranks & uncovered
                        free_ranks |= uncovered
                        self.breaks_removed += 1
                    elif stack.down:
                        self.turns += 1
                    else:
                        gaps += 1
                if stack.run:
                    self.stuck.append(stack)
        self.free_ranks, self.gaps = free_ranks, gaps
