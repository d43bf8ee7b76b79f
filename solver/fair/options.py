"""The moves that the planner considers, and the effort that it charges for each.

Effort steers the search: a likely move is cheap, so a long chain of likely moves is reached before a
short chain of idle ones. It depends on the table alone, and is always positive. The planner's proof
that hints never cycle needs both.
"""

from typing import TypeAlias

from solver.fair.piles import (
    BARE_TABLE,
    BREAK,
    FACE_DOWN,
    OTHER_SUIT,
    OWN_SUIT,
    RANK,
    Pile,
    Table,
    cards_on,
    ranks_in,
)
from spider import Move
from spider.position import COLUMNS

Option: TypeAlias = tuple[int, int, int, int]  # effort, source, target, size

ONTO_OWN_SUIT, ONTO_OTHER_SUIT, INTO_LAST_GAP, INTO_SPARE_GAP = range(4)

# By what the cards leave, then by where they land. Moves that cannot help have no entry.
EFFORT: dict[int, tuple[int, ...]] = {
    FACE_DOWN: (2, 3, 6, 2),
    BARE_TABLE: (1, 2),
    BREAK: (6, 14, 14, 10),
    OTHER_SUIT: (3, 12, 12, 10),
    OWN_SUIT: (4,),
}
# Taken off when the run that is uncovered could move on: to its own suit, to another, or to a gap.
FREES_FOR_OWN_SUIT, FREES_FOR_OTHER_SUIT, FREES_FOR_GAP = 10, 6, 3
# Taken off when the card that is uncovered could take a run: of its own suit, or one that is out of order.
WANTED_BY_OWN_SUIT, WANTED_BY_OTHER_SUIT = 10, 3

# Which run fills a gap before a deal, when the plan itself has not: the higher, the sooner.
FILLING_ORDER = {BARE_TABLE: 0, OTHER_SUIT: 1, BREAK: 2, FACE_DOWN: 3}


def options(table: Table) -> list[Option]:
    """Every sensible move. A run is split only to make a longer one, and all gaps count as one."""
    by_rank: dict[int, list[int]] = {}
    tops = heads = loose_heads = 0  # masks of cards; a loose head lies on no card that it fits
    for index, pile in enumerate(table):
        by_rank.setdefault(pile.top & RANK, []).append(index)
        if pile.top:
            tops |= 1 << pile.top
            heads |= 1 << pile.head
            if pile.footing != OTHER_SUIT:
                loose_heads |= 1 << pile.head
    gaps = by_rank.get(0, [])

    found: list[Option] = []
    for source, pile in enumerate(table):
        head, run, footing = pile.head, pile.run, pile.footing
        if not run:
            continue
        if run > 1 and tops & ((2 << head) - (2 << pile.top)):  # some column ends in a card of this run
            found += _lengthening_splits(table, source)
        targets = by_rank.get((head & RANK) + 1, [])
        into_gap = gaps and footing != BARE_TABLE
        if not (targets or into_gap):
            continue
        discount = with_gap_left = 0
        if footing in (BREAK, OTHER_SUIT):
            rest = pile.without(run)
            wanted, frees = _how_wanted(rest.top, pile, heads, loose_heads), _how_free(rest.head, tops)
            discount, with_gap_left = wanted + frees, wanted + (frees or FREES_FOR_GAP)
        efforts = EFFORT[footing]
        for target in targets:
            landing = ONTO_OWN_SUIT if table[target].top == head + 1 else ONTO_OTHER_SUIT
            effort = efforts[landing] - (with_gap_left if gaps else discount)
            found.append((max(effort, 1), source, target, run))
        if into_gap:
            spare = len(gaps) > 1
            effort = efforts[INTO_SPARE_GAP] - with_gap_left if spare else efforts[INTO_LAST_GAP] - discount
            found.append((max(effort, 1), source, gaps[0], run))
    return found


def _how_wanted(uncovered: int, pile: Pile, heads: int, loose_heads: int) -> int:
    child = uncovered - 1
    if (heads >> child) & 1:
        return WANTED_BY_OWN_SUIT
    fits_a_loose_head = (ranks_in(loose_heads) >> (child & RANK)) & 1
    return WANTED_BY_OTHER_SUIT if fits_a_loose_head and pile.footing == BREAK else 0


def _how_free(head: int, tops: int) -> int:
    parent = head + 1
    if (tops >> parent) & 1:
        return FREES_FOR_OWN_SUIT
    return FREES_FOR_OTHER_SUIT if (ranks_in(tops) >> (parent & RANK)) & 1 else 0


def _lengthening_splits(table: Table, source: int) -> list[Option]:
    pile = table[source]
    return [
        (EFFORT[OWN_SUIT][ONTO_OWN_SUIT], source, target, onto.top - pile.top)
        for target, onto in enumerate(table)
        if pile.top < onto.top <= pile.head and onto.run + onto.top - pile.top > pile.run
    ]


def filling_move(table: Table) -> Move | None:
    """A move that leaves one gap fewer, or None if the stock can deal as things are."""
    gap = next((index for index, pile in enumerate(table) if not pile.top), None)
    if gap is None or cards_on(table) < COLUMNS:
        return None
    _, _, _, source = max(
        (FILLING_ORDER[pile.footing], pile.head & RANK, pile.name, index)
        for index, pile in enumerate(table)
        if pile.height > 1
    )
    # Moving a whole column would only move the gap, so a tidy one gives up its last card.
    return Move(source, gap, 1 if table[source].footing == BARE_TABLE else table[source].run)
