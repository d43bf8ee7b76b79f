"""This module describes the ends of the columns: which cards can take a run, and which runs are free to move.

A table's *ends* are one bit set, which is the union of its columns' ends. A question about them reads only a
few bits, so its answer can be cached by those bits.
"""

from typing import NamedTuple, TypeAlias

from solver.codes import CODES, RANK
from solver.fair.engine import move_features
from solver.fair.engine.move_features import IN_GAP, ONTO_OTHER_SUIT, ONTO_OWN_SUIT
from solver.fair.engine.stacks import BREAK, OTHER_SUIT, Stack

Ends: TypeAlias = int

# Shifting one of these by a card's code gives the bit for that card. A run is *covered* if it lies directly
# under a column's last run, and *loose* if it does not lie on a parent.
TOP_CARD, _HEAD, _LOOSE_HEAD, _COVERED_TOP, _COVERED_HEAD = (1 << CODES * field for field in range(5))
# These are shifted by a rank. A *lone* run is the only one in its column, and a *needed* rank would take a
# column's last sequence.
_TOP_RANK, _LONE_RANK, _RANK_ON_BREAK, _NEEDED_RANK = (
    1 << CODES * 5 + (RANK + 1) * field for field in range(4)
)


def ends_of(stack: Stack) -> Ends:
    """Return the ends of one column."""
    if not stack.run:
        return 0
    head, top, support = stack.head, stack.top, stack.support
    ends = TOP_CARD << top | _TOP_RANK << (top & RANK) | _HEAD << head | _NEEDED_RANK * stack.needed_ranks
    if support != OTHER_SUIT:
        ends |= _LOOSE_HEAD << head | (_RANK_ON_BREAK if support == BREAK else _LONE_RANK) << (head & RANK)
    if support >= BREAK:
        ends |= _COVERED_TOP << stack.below.top | _COVERED_HEAD << stack.below.head
    return ends


class Question(NamedTuple):
    """A question's answer is that of the first of its bits that is set, or else the default."""

    answers: dict[Ends, int]
    default: int

    @property
    def bits(self) -> Ends:
        return sum(self.answers)

    def answer(self, ends: Ends) -> int:
        for bit, answer in self.answers.items():
            if ends & bit:
                return answer
        return self.default


def _best_place(head: int) -> Question:
    return Question(
        {TOP_CARD << head + 1: ONTO_OWN_SUIT, _TOP_RANK << (head & RANK) + 1: ONTO_OTHER_SUIT}, IN_GAP
    )


def _demand(card: int) -> Question:
    child = card - 1
    answers = {
        _LOOSE_HEAD << child: move_features.BY_LOOSE_SUIT,
        _HEAD << child: move_features.BY_SUIT,
        _COVERED_HEAD << child: move_features.BY_COVERED_SUIT,
        _LONE_RANK << (child & RANK): move_features.BY_LONE_RUN,
        _RANK_ON_BREAK << (child & RANK): move_features.BY_RUN_ON_BREAK,
    }
    return Question(answers, move_features.NO_DEMAND)


def _need(card: int) -> Question:
    rank = card & RANK
    answers = {_TOP_RANK << rank: move_features.IS_FREE, _NEEDED_RANK << rank: move_features.IS_NEEDED}
    return Question(answers, move_features.IS_NEW)


# These lists are indexed by card, and start with the question for no card.
# What is the best landing for a run with this head? It is IN_GAP if no card takes the run.
BEST_PLACE_OF = [Question({}, IN_GAP), *map(_best_place, range(1, CODES))]
# What is the most useful kind of run that could move onto this card?
DEMAND_FOR = [Question({}, move_features.NO_DEMAND), *map(_demand, range(1, CODES))]
# Does some column end in this card's rank already, or else does a last sequence need that rank?
NEED_FOR = [Question({}, move_features.IS_FREE), *map(_need, range(1, CODES))]
# Is the next higher card of this card's suit covered?
PARENT_IS_COVERED = [Question({_COVERED_TOP << card + 1: 1}, 0) for card in range(CODES)]
