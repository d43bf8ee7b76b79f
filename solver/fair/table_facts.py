"""Describes what spans the columns to the judge. facts.py explains the facts and their words."""

from collections.abc import Iterator, Sequence
from itertools import repeat
from operator import sub

from solver.codes import CODES, RANK
from solver.fair import facts
from solver.fair.cascade import Cascade, lifts
from solver.fair.column_facts import TALLIES, TALLY_BYTES, Profile
from solver.fair.facts import NEARLY, NOWHERE, ON_OTHER_SUIT, ON_OWN_SUIT
from solver.fair.prospects import Prospects
from solver.fair.stacks import BARE_TABLE, BREAK, FACE_DOWN, OTHER_SUIT, ranks_in
from spider.cards import ACE, DECK_SIZE, KING
from spider.position import COLUMNS, RUN_LENGTH

_SUITS = [(2 << KING) - (1 << ACE) << shift for shift in range(0, CODES, RANK + 1)]


class Overview:
    """The ends of the columns, put together."""

    def __init__(self, profiles: Sequence[Profile]) -> None:
        gaps = cards = tops = loose_heads = just_under = twin_ranks = top_ranks = 0
        self.awaited = [0, 0]  # the ranks that would take a run that is all that shows, by its footing
        for profile in profiles:
            stack = profile.stack
            cards += stack.height
            if stack.run:
                tops |= 1 << stack.top
                rank = 1 << (stack.top & RANK)
                twin_ranks |= top_ranks & rank
                top_ranks |= rank
                just_under |= 1 << profile.just_under
                if stack.footing != OTHER_SUIT:
                    loose_heads |= 1 << stack.head
                    if stack.footing != BREAK:
                        self.awaited[stack.footing] |= profile.needs
            elif not stack.down:
                gaps += 1
        self.gaps, self.cards, self.tops, self.loose_heads = gaps, cards, tops, loose_heads
        self.top_ranks, self.twin_ranks, self.loose_ranks = top_ranks, twin_ranks, ranks_in(loose_heads)
        self._near_ranks = ranks_in(just_under)

    def landing(self, card: int) -> int:
        parent = 2 << (card & RANK)
        if self.top_ranks & parent:
            return ON_OWN_SUIT if self.tops >> card & 2 else ON_OTHER_SUIT
        return NEARLY if self._near_ranks & parent else NOWHERE


def table_facts(profiles: Sequence[Profile], prospects: Prospects, deals: bool) -> list[int]:
    """Just before a row is dealt, or else just before a card turns."""
    ends = Overview(profiles)
    gaps, top_ranks, awaited = ends.gaps, ends.top_ranks, ends.awaited
    toils = sorted([profile.toil for profile in profiles])
    near_gaps, near_turns = awaited[BARE_TABLE] & top_ranks, awaited[FACE_DOWN] & top_ranks
    found = [
        facts.STAGE[prospects.rows_left, deals],
        facts.GAPS[deals, gaps],
        facts.TOP_RANKS[deals, top_ranks.bit_count()],
        facts.FINISHED[(DECK_SIZE - ends.cards - COLUMNS * prospects.rows_left) // RUN_LENGTH],
        facts.EASIEST[0, toils[0]],
        facts.EASIEST[1, toils[1]],
        facts.EASIEST[2, toils[2]],
        facts.ROOM[deals, gaps + near_gaps.bit_count(), near_turns.bit_count()],
        *_move_facts(profiles, ends, prospects, deals),
        *_suit_facts(profiles, gaps, prospects.rows_left, deals),
        *_demand_facts(profiles, prospects, deals),
    ]
    if not deals:
        found += _cascade_facts(profiles, ends, prospects)
    if prospects.unseen_total:
        is_roomy = deals or gaps > 0
        found += (
            facts.NEW_CARD_FITS[is_roomy, prospects.odds_of(top_ranks >> 1)],
            facts.NEW_CARD_TAKES[is_roomy, prospects.odds_of(ends.loose_ranks << 1)],
            facts.NEW_CARD_FREES[deals, FACE_DOWN, gaps, prospects.odds_of(awaited[FACE_DOWN])],
            facts.NEW_CARD_FREES[deals, BARE_TABLE, gaps, prospects.odds_of(awaited[BARE_TABLE])],
        )
    return found


def _move_facts(profiles: Sequence[Profile], ends: Overview, prospects: Prospects, deals: bool) -> list[int]:
    found = []
    lacking = ~ends.top_ranks
    for profile in profiles:
        stack, head, footing = profile.stack, profile.sequence_head, profile.sequence_footing
        if not stack.run:
            continue
        goes, runs, sequences = ends.landing(stack.head), profile.sequence_runs, stack.sequences
        unplaced = (profile.needs & lacking).bit_count()
        found.append(facts.RUN_MOVE[deals, stack.footing, goes])
        found.append(facts.CLEARING[deals, stack.down, sequences, unplaced, stack.runs - sequences])
        if runs > 1:
            goes = ends.landing(head)
            found.append(facts.SEQUENCE_MOVE[deals, goes, runs, footing])
        if footing == BREAK:
            child = profile.just_under - 1
            wanted = 2 if ends.loose_heads >> child & 1 else ends.loose_ranks >> (child & RANK) & 1
            found.append(facts.OPENS[goes - NEARLY, ends.landing(profile.just_under), wanted])
        elif head & RANK != KING:
            found.append(facts.TAKERS[deals, footing, runs, prospects.unseen_pairs[(head & RANK) + 1]])
    return found


def _suit_facts(profiles: Sequence[Profile], gaps: int, rows_left: int, deals: bool) -> list[int]:
    face_up = linked = in_reach = in_two = in_three = run_heads = run_tails = near_heads = near_tails = 0
    for profile in profiles:
        face_up |= profile.cards
        linked |= profile.linked
        in_reach |= profile.in_reach
        in_two |= profile.in_two
        in_three |= profile.in_three
        run_heads |= profile.run_heads
        run_tails |= profile.run_tails
        near_heads |= profile.near_heads
        near_tails |= profile.near_tails
    found = [
        facts.NEAR_JOINS[deals, gaps, (near_heads << 1 & near_tails).bit_count()],
        facts.FAR_JOINS[(run_heads << 1 & run_tails).bit_count()],
    ]
    for suit in _SUITS:
        if not face_up & suit:
            continue
        missing = RUN_LENGTH - (face_up & suit).bit_count()
        links, reached = (linked & suit).bit_count(), (in_reach & suit).bit_count()
        found += facts.SUIT_LINKS[not missing, links], facts.SUIT_IN_REACH[reached]
        if missing < 3:
            found.append(facts.SUIT_PIECES[missing, rows_left, RUN_LENGTH - 1 - links])
        if not missing:
            shallow = reached + (in_two & suit).bit_count() + (in_three & suit).bit_count()
            found.append(facts.SUIT_DIGGING[3 * RUN_LENGTH - shallow])
    return found


def _demand_facts(profiles: Sequence[Profile], prospects: Prospects, deals: bool) -> list[int]:
    """For each rank that can take a card."""
    tally = sum([profile.tally for profile in profiles]).to_bytes(TALLY_BYTES, "little")
    needed, offered, needed_now, tops, next_tops = [tally[at + ACE + 1 : at + KING + 1] for at in TALLIES]
    points = zip(map(sub, needed, offered), prospects.unseen_pairs[ACE + 1 :], tops, strict=False)
    near_points = zip(repeat(deals), needed_now, tops, next_tops, strict=False)
    return [*map(facts.DEMAND.__getitem__, points), *map(facts.NEAR_DEMAND.__getitem__, near_points)]


def _cascade_facts(profiles: Sequence[Profile], ends: Overview, prospects: Prospects) -> Iterator[int]:
    cascade = Cascade([profile.stack for profile in profiles], ends.top_ranks, ends.gaps)
    free, twins = cascade.free_ranks, ends.twin_ranks | cascade.freed_twice
    used_up = cascade.used_twice | cascade.used & ~twins
    yield facts.CASCADE[ends.gaps, cascade.turns, cascade.gaps - ends.gaps]
    yield facts.CASCADE_MENDS[cascade.mends, (cascade.used_twice & ~twins).bit_count()]
    yield facts.CASCADE_FREES[free.bit_count()]
    yield facts.CASCADE_SPARES[(free & ~used_up).bit_count()]
    for stack in cascade.stuck:
        takers = 3 if stack.needs & free else min(prospects.unseen_pairs[stack.needs.bit_length() - 1], 2)
        yield facts.STUCK[(stack.down + 1) // 2, stack.sequences, lifts(stack, free, cascade.gaps), takers]
