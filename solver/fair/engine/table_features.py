"""This module computes the features that span columns. features.py defines the features and their terms."""

from collections.abc import Iterator, Sequence
from itertools import repeat
from operator import sub

from solver.codes import CODES, RANK
from solver.fair.engine import features
from solver.fair.engine.cascade import Cascade, can_park_runs
from solver.fair.engine.column_features import TALLIES, TALLY_BYTES, ColumnSummary
from solver.fair.engine.features import NOWHERE, ON_OTHER_SUIT, ON_OWN_SUIT, ONCE_UNCOVERED
from solver.fair.engine.stacks import BREAK, COLUMN_BOTTOM, FACE_DOWN, OTHER_SUIT, ranks_in
from solver.fair.engine.unseen_features import UnseenCards
from spider.cards import ACE, DECK_SIZE, KING
from spider.position import COLUMNS, RUN_LENGTH

_SUITS = [(2 << KING) - (1 << ACE) << shift for shift in range(0, CODES, RANK + 1)]


class TableSummary:
    """A table summary combines the ends of all the columns. A loose run does not lie on a parent."""

    def __init__(self, columns: Sequence[ColumnSummary]) -> None:
        gaps = cards = tops = loose_heads = under_cards = repeated_ranks = top_ranks = 0
        self.lone_run_parents = [0, 0]  # by support: the ranks that would take a column's only run
        for column in columns:
            stack = column.stack
            cards += stack.height
            if stack.run:
                tops |= 1 << stack.top
                rank = 1 << (stack.top & RANK)
                repeated_ranks |= top_ranks & rank
                top_ranks |= rank
                under_cards |= 1 << column.under_card
                if stack.support != OTHER_SUIT:
                    loose_heads |= 1 << stack.head
                    if stack.support != BREAK:
                        self.lone_run_parents[stack.support] |= column.needed_ranks
            elif not stack.down:
                gaps += 1
        self.gaps, self.cards, self.tops, self.loose_heads = gaps, cards, tops, loose_heads
        self.top_ranks, self.repeated_ranks = top_ranks, repeated_ranks
        self.loose_ranks, self._near_ranks = ranks_in(loose_heads), ranks_in(under_cards)

    def landing(self, card: int) -> int:
        """Return the best kind of place that the card could move to."""
        parent = 2 << (card & RANK)
        if self.top_ranks & parent:
            return ON_OWN_SUIT if self.tops >> card & 2 else ON_OTHER_SUIT
        return ONCE_UNCOVERED if self._near_ranks & parent else NOWHERE


def table_features(columns: Sequence[ColumnSummary], unseen: UnseenCards, deals: bool) -> list[int]:
    """Return the index of each active feature, just before a deal or else just before a card turns."""
    overall = TableSummary(columns)
    gaps, top_ranks = overall.gaps, overall.top_ranks
    obstructions = sorted([column.obstruction for column in columns])
    gap_makers, turn_makers = overall.lone_run_parents[COLUMN_BOTTOM], overall.lone_run_parents[FACE_DOWN]
    near_gaps, near_turns = gap_makers & top_ranks, turn_makers & top_ranks
    found = [
        features.STAGE[unseen.rows_left, deals],
        features.GAPS[deals, gaps],
        features.TOP_RANKS[deals, top_ranks.bit_count()],
        features.FINISHED[(DECK_SIZE - overall.cards - COLUMNS * unseen.rows_left) // RUN_LENGTH],
        features.LEAST_OBSTRUCTED[0, obstructions[0]],
        features.LEAST_OBSTRUCTED[1, obstructions[1]],
        features.LEAST_OBSTRUCTED[2, obstructions[2]],
        features.WITHIN_ONE_MOVE[deals, gaps + near_gaps.bit_count(), near_turns.bit_count()],
        *_mobility_features(columns, overall, unseen, deals),
        *_suit_features(columns, gaps, unseen.rows_left, deals),
        *_demand_features(columns, unseen, deals),
    ]
    if not deals:
        found += _cascade_features(columns, overall, unseen)
    if unseen.size:
        has_room = deals or gaps > 0
        found += (
            features.NEW_CARD_FITS[has_room, unseen.odds_of(top_ranks >> 1)],
            features.NEW_CARD_TAKES[has_room, unseen.odds_of(overall.loose_ranks << 1)],
            features.NEW_CARD_FREES[deals, FACE_DOWN, gaps, unseen.odds_of(turn_makers)],
            features.NEW_CARD_FREES[deals, COLUMN_BOTTOM, gaps, unseen.odds_of(gap_makers)],
        )
    return found


def _mobility_features(
    columns: Sequence[ColumnSummary], overall: TableSummary, unseen: UnseenCards, deals: bool
) -> list[int]:
    """Return the features that say where each column's last run and last sequence could move."""
    found = []
    lacking = ~overall.top_ranks
    for column in columns:
        stack, head, support = column.stack, column.sequence_head, column.sequence_support
        if not stack.run:
            continue
        place, runs, sequences = overall.landing(stack.head), column.sequence_runs, stack.sequences
        unplaced = (column.needed_ranks & lacking).bit_count()
        found.append(features.RUN_MOVE[deals, stack.support, place])
        found.append(features.CLEARING[deals, stack.down, sequences, unplaced, stack.runs - sequences])
        if runs > 1:
            place = overall.landing(head)
            found.append(features.SEQUENCE_MOVE[deals, place, runs, support])
        if support == BREAK:
            child = column.under_card - 1
            wanted = 2 if overall.loose_heads >> child & 1 else overall.loose_ranks >> (child & RANK) & 1
            found.append(
                features.UNDER_SEQUENCE[place - ONCE_UNCOVERED, overall.landing(column.under_card), wanted]
            )
        elif head & RANK != KING:
            found.append(features.UNSEEN_PARENTS[deals, support, runs, unseen.pairs[(head & RANK) + 1]])
    return found


def _suit_features(columns: Sequence[ColumnSummary], gaps: int, rows_left: int, deals: bool) -> list[int]:
    """Return the features that say how near each suit is to a finished run."""
    face_up = linked = in_last_sequence = in_last_two = in_last_three = 0
    run_heads = run_tails = near_heads = near_tails = 0
    for column in columns:
        face_up |= column.cards
        linked |= column.linked
        in_last_sequence |= column.in_last_sequence
        in_last_two |= column.in_last_two
        in_last_three |= column.in_last_three
        run_heads |= column.run_heads
        run_tails |= column.run_tails
        near_heads |= column.near_heads
        near_tails |= column.near_tails
    found = [
        features.NEAR_JOINS[deals, gaps, (near_heads << 1 & near_tails).bit_count()],
        features.FAR_JOINS[(run_heads << 1 & run_tails).bit_count()],
    ]
    for suit in _SUITS:
        if not face_up & suit:
            continue
        missing = RUN_LENGTH - (face_up & suit).bit_count()
        links, reached = (linked & suit).bit_count(), (in_last_sequence & suit).bit_count()
        found += features.SUIT_LINKS[not missing, links], features.SUIT_IN_REACH[reached]
        if missing < 3:
            found.append(features.SUIT_PIECES[missing, rows_left, RUN_LENGTH - 1 - links])
        if not missing:
            shallow = reached + (in_last_two & suit).bit_count() + (in_last_three & suit).bit_count()
            found.append(features.SUIT_DEPTH[3 * RUN_LENGTH - shallow])
    return found


def _demand_features(columns: Sequence[ColumnSummary], unseen: UnseenCards, deals: bool) -> list[int]:
    """Return the features that compare supply and demand for each rank that can take a card."""
    tally = sum([column.tally for column in columns]).to_bytes(TALLY_BYTES, "little")
    needed, offered, needed_now, tops, next_tops = [tally[at + ACE + 1 : at + KING + 1] for at in TALLIES]
    points = zip(map(sub, needed, offered), unseen.pairs[ACE + 1 :], tops, strict=False)
    near_points = zip(repeat(deals), needed_now, tops, next_tops, strict=False)
    return [*map(features.DEMAND.__getitem__, points), *map(features.NEAR_DEMAND.__getitem__, near_points)]


def _cascade_features(
    columns: Sequence[ColumnSummary], overall: TableSummary, unseen: UnseenCards
) -> Iterator[int]:
    """Yield the features that say what a cascade would achieve."""
    cascade = Cascade([column.stack for column in columns], overall.top_ranks, overall.gaps)
    free, repeated = cascade.free_ranks, overall.repeated_ranks | cascade.freed_twice
    used_up = cascade.used_twice | cascade.used & ~repeated
    yield features.CASCADE[overall.gaps, cascade.turns, cascade.gaps - overall.gaps]
    yield features.CASCADE_BREAKS[cascade.breaks_removed, (cascade.used_twice & ~repeated).bit_count()]
    yield features.CASCADE_FREES[free.bit_count()]
    yield features.CASCADE_SPARES[(free & ~used_up).bit_count()]
    for stack in cascade.stuck:
        unseen_pairs = unseen.pairs[stack.needed_ranks.bit_length() - 1]
        parents = 3 if stack.needed_ranks & free else min(unseen_pairs, 2)
        can_park = can_park_runs(stack, free, cascade.gaps)
        yield features.STUCK[(stack.down + 1) // 2, stack.sequences, can_park, parents]
