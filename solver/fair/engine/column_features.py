"""This module computes the features of one column. features.py defines the features and their terms."""

from solver.codes import RANK
from solver.fair.engine import features
from solver.fair.engine.stacks import BREAK, COLUMN_BOTTOM, OTHER_SUIT, Stack
from spider.cards import KING

# A column's obstruction scores how hard it is to empty. It grows with each face-down card, each run (by its
# support) and each king.
FACE_DOWN_OBSTRUCTION, RUN_OBSTRUCTION, KING_OBSTRUCTION = 2, (2, 2, 2, 1), 6

# A tally packs counts by rank into one integer, a byte each, so that one addition sums them all. It counts
# the ranks that all sequences need and offer, those that the last sequences need and offer, and the ranks of
# the cards directly under the last sequences.
TALLIES = NEEDED, OFFERED, NEEDED_NOW, OFFERED_NOW, OFFERED_NEXT = range(0, 5 * (RANK + 1), RANK + 1)
TALLY_BYTES = TALLIES.stop


def _tally(kind: int, card: int) -> int:
    return 1 << 8 * (kind + (card & RANK))


class ColumnSummary:
    """A column summary holds what the table's features need from a column. Sets of cards are bit masks."""

    def __init__(self, stack: Stack) -> None:
        self.stack = stack
        self.obstruction = FACE_DOWN_OBSTRUCTION * stack.down
        self.cards = self.linked = 0  # the face-up cards, and those that lie on their own suit
        # The cards of the last one, two and three sequences.
        self.in_last_sequence = self.in_last_two = self.in_last_three = 0
        self.run_heads = self.run_tails = 0
        self.near_heads = self.near_tails = 0  # the ends of the runs in the last sequence
        self.needed_ranks = 0  # the ranks that would take the sequences
        self.tally = 0
        self.sequence_head = self.sequence_runs = self.sequence_support = self.under_card = 0
        for part in stack.parts():
            self._add_run(part)
        if stack.run:
            self.tally += _tally(OFFERED, stack.top) + _tally(OFFERED_NOW, stack.top)
            self.tally += _tally(NEEDED_NOW, self.sequence_head + 1) + _tally(OFFERED_NEXT, self.under_card)

    def _add_run(self, part: Stack) -> None:
        head, support, sequences_above = part.head, part.support, self.stack.sequences - part.sequences
        cards = (2 << head) - (1 << part.top)
        self.obstruction += RUN_OBSTRUCTION[support] + KING_OBSTRUCTION * (head & RANK == KING)
        self.cards |= cards
        self.linked |= cards ^ 1 << head
        self.run_heads |= 1 << head
        self.run_tails |= 1 << part.top
        if sequences_above < 3:
            self.in_last_three = self.cards
        if sequences_above < 2:
            self.in_last_two = self.cards
        if sequences_above < 1:
            self.in_last_sequence = self.cards
            self.near_heads, self.near_tails = self.run_heads, self.run_tails
            self.sequence_head, self.sequence_support, self.under_card = head, support, part.below.top
            self.sequence_runs += 1
        if support != OTHER_SUIT:
            self.needed_ranks |= part.needed_ranks
            self.tally += _tally(NEEDED, head + 1) * (support != COLUMN_BOTTOM)
            self.tally += _tally(OFFERED, part.below.top) * (support == BREAK)


def column_features(summary: ColumnSummary) -> list[int]:
    """Return the index of each feature that is active in the column."""
    stack, down = summary.stack, summary.stack.down
    if not stack.run:
        return [features.TURNING[down]] if down else []
    found = [features.TOP[stack.top & RANK]]
    found += features.RUNS[down, stack.runs], features.DEPTH[down, stack.runs]
    breaks = length = 0
    for part in stack.parts():
        rank, under = part.head & RANK, part.below.top & RANK
        length += part.run
        found.append(features.RUN[part is not stack, part.run])
        if part.run > 1:
            found.append(features.BURIED_RUN[(part.run + 1) // 3, breaks])
        if rank == KING and part.support != COLUMN_BOTTOM:
            found.append(features.STUCK_KING[down, part.below.runs])
        if part.support == OTHER_SUIT:
            found += features.SUIT_CHANGE[down, breaks], features.SUIT_CHANGE_RANK[rank]
            continue
        found.append(features.SEQUENCE[breaks, length])
        if part.support == BREAK:
            found += features.BREAK_UPPER[breaks, rank], features.BREAK_LOWER[breaks, under]
            found.append(features.BREAK_STEP[rank - under])
            breaks, length = breaks + 1, 0
        else:
            found.append(features.BASE[down, breaks, rank])
    found.append(features.SHAPE[down, breaks])
    found.append(features.LAST_SEQUENCE[summary.sequence_support, summary.sequence_runs, breaks])
    return found
