"""Describes one column to the judge. facts.py explains the facts and their words."""

from solver.codes import RANK
from solver.fair import facts
from solver.fair.stacks import BARE_TABLE, BREAK, OTHER_SUIT, Stack
from spider.cards import KING

# The toil of emptying a column: for each face-down card, each run by what it lies on, and each king.
FACE_DOWN_TOIL, RUN_TOIL, KING_TOIL = 2, (2, 2, 2, 1), 6

# A tally packs counts by rank into one number, a byte for each, so that tallies add at once. It counts the
# places that all sequences need and offer, those that the last ones do, and the cards just under those.
TALLIES = NEEDED, OFFERED, NEEDED_NOW, OFFERED_NOW, OFFERED_NEXT = range(0, 5 * (RANK + 1), RANK + 1)
TALLY_BYTES = TALLIES.stop


def _tally(kind: int, card: int) -> int:
    return 1 << 8 * (kind + (card & RANK))


class Profile:
    """What the facts about the table need to know of a column. Sets of cards are masks."""

    def __init__(self, stack: Stack) -> None:
        self.stack = stack
        self.toil = FACE_DOWN_TOIL * stack.down
        self.cards = self.linked = 0  # all that are face up, and those that lie on their own suit
        self.in_reach = self.in_two = self.in_three = 0  # the cards of the last sequence, the last two, …
        self.run_heads = self.run_tails = 0
        self.near_heads = self.near_tails = 0  # of the runs in the last sequence
        self.needs = 0  # the ranks that would take the sequences
        self.tally = 0
        self.sequence_head = self.sequence_runs = self.sequence_footing = self.just_under = 0  # of the last
        for part in stack.parts():
            self._add_run(part)
        if stack.run:
            self.tally += _tally(OFFERED, stack.top) + _tally(OFFERED_NOW, stack.top)
            self.tally += _tally(NEEDED_NOW, self.sequence_head + 1) + _tally(OFFERED_NEXT, self.just_under)

    def _add_run(self, part: Stack) -> None:
        head, footing, sequences_above = part.head, part.footing, self.stack.sequences - part.sequences
        cards = (2 << head) - (1 << part.top)
        self.toil += RUN_TOIL[footing] + KING_TOIL * (head & RANK == KING)
        self.cards |= cards
        self.linked |= cards ^ 1 << head
        self.run_heads |= 1 << head
        self.run_tails |= 1 << part.top
        if sequences_above < 3:
            self.in_three = self.cards
        if sequences_above < 2:
            self.in_two = self.cards
        if sequences_above < 1:
            self.in_reach, self.near_heads, self.near_tails = self.cards, self.run_heads, self.run_tails
            self.sequence_head, self.sequence_footing, self.just_under = head, footing, part.below.top
            self.sequence_runs += 1
        if footing != OTHER_SUIT:
            self.needs |= part.needs
            self.tally += _tally(NEEDED, head + 1) * (footing != BARE_TABLE)
            self.tally += _tally(OFFERED, part.below.top) * (footing == BREAK)


def column_facts(profile: Profile) -> list[int]:
    stack, down = profile.stack, profile.stack.down
    if not stack.run:
        return [facts.TURNING[down]] if down else []
    found = [facts.TOP[stack.top & RANK], facts.RUNS[down, stack.runs], facts.DEPTH[down, stack.runs]]
    breaks = length = 0
    for part in stack.parts():
        rank, under = part.head & RANK, part.below.top & RANK
        length += part.run
        found.append(facts.RUN[part is not stack, part.run])
        if part.run > 1:
            found.append(facts.BURIED_RUN[(part.run + 1) // 3, breaks])
        if rank == KING and part.footing != BARE_TABLE:
            found.append(facts.STUCK_KING[down, part.below.runs])
        if part.footing == OTHER_SUIT:
            found += facts.MIXED[down, breaks], facts.MIXED_RANK[rank]
            continue
        found.append(facts.SEQUENCE[breaks, length])
        if part.footing == BREAK:
            found += facts.STRAY[breaks, rank], facts.BLOCKED[breaks, under], facts.STEP[rank - under]
            breaks, length = breaks + 1, 0
        else:
            found.append(facts.BASE[down, breaks, rank])
    found.append(facts.SHAPE[down, breaks])
    found.append(facts.LAST_SEQUENCE[profile.sequence_footing, profile.sequence_runs, breaks])
    return found
