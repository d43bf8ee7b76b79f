"""How far the columns could be taken apart, a sequence at a time, if no card were ever used up.

It is a quick and hopeful guess at what the next plan will find. A card that takes one sequence stays free
for the next, so the order of the moves, and of the columns, means nothing.
"""

from collections.abc import Iterable

from solver.codes import RANK
from solver.fair.stacks import Stack


def lifts(stack: Stack, free_ranks: int, gaps: int) -> bool:
    """The last sequence's runs wait on free cards, or in gaps. Each gap doubles the runs that can."""
    return not (stack.joints & ~free_ranks).bit_count() >> gaps


class Cascade:
    """Sets of ranks are masks."""

    def __init__(self, stacks: Iterable[Stack], free_ranks: int, gaps: int) -> None:
        self.turns = self.mends = 0  # of cards, and of breaks
        self.used = self.used_twice = self.freed_twice = 0  # ranks
        self.stuck = [stack for stack in stacks if stack.run]  # in the end, what is left of the columns
        is_moving = True
        while is_moving:
            is_moving, waiting, self.stuck = False, self.stuck, []
            for stack in waiting:
                while stack.needs & free_ranks and lifts(stack, free_ranks, gaps):
                    is_moving = True
                    self.used_twice |= self.used & stack.needs
                    self.used |= stack.needs
                    stack = stack.ground
                    if stack.run:
                        uncovered = 1 << (stack.top & RANK)
                        self.freed_twice |= free_ranks & uncovered
                        free_ranks |= uncovered
                        self.mends += 1
                    elif stack.down:
                        self.turns += 1
                    else:
                        gaps += 1
                if stack.run:
                    self.stuck.append(stack)
        self.free_ranks, self.gaps = free_ranks, gaps
