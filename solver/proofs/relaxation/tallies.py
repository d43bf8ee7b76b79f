"""Counts by rank, and sets of cards, packed into whole numbers so that a step is one addition.

Both have a field of five bits for each rank. In a set, a field has a bit for each suit, so `cards >> FIELD`
is the next card down in the same suit. In a tally it has a count, at most ten, whose fifth bit is set only if
a subtraction has overdrawn it. A tally is several blocks of such fields:

- the ends: how many columns end in each rank, a gap counting as rank 0;
- how many columns have a parked card of each rank;
- for each row dealt, the ends that it covered, and the *links*: loose cards that lay on the next rank.
"""

from collections.abc import Iterable
from typing import TypeAlias

from spider import Card
from spider.cards import ACE, KING, SUITS
from spider.position import STOCK_ROWS

CardSet: TypeAlias = int
Counts: TypeAlias = int  # a tally, a part of one, or a change to one

GAP = 0
RANKS = range(ACE, KING + 1)

FIELD = 5
ANY = 0b1111  # times one of something, the bits that are set if there is any of it
_FIELDS = KING + 2  # a king looks for a rank above it, and finds none
BLOCK = FIELD * _FIELDS

END = [1 << FIELD * rank for rank in range(_FIELDS)]
PARKED = [one << BLOCK for one in END]
EACH_RANK = sum(END[rank] for rank in RANKS)
ALL_ENDS = EACH_RANK * ANY
OVERDRAWN = sum((ANY + 1) << FIELD * field for field in range(_FIELDS * 2 * (1 + STOCK_ROWS)))

OF_RANK = [one * ANY for one in END]
WHOLE_SUITS = [EACH_RANK << suit for suit in range(len(SUITS))]


def set_of(cards: Iterable[Card]) -> CardSet:
    return sum({END[card.rank] << SUITS.index(card.suit) for card in cards})


def covered(ends: Counts, links: Counts, row: int) -> Counts:
    """Those counts, moved to the blocks that record what a row covered."""
    return (ends | links << BLOCK) << 2 * BLOCK * (1 + row)


def lifting_ends(cards: CardSet, loose: CardSet) -> int:
    """The bits of a tally of which one must be set if any of these cards is to be picked up.

    A card lifts only with a run of its own suit on it, all of which is loose, and which ends a column.
    """
    run = cards
    while cards := cards >> FIELD & loose:
        run |= cards
    return ((run + ALL_ENDS) >> FIELD - 1 & EACH_RANK) * ANY  # any bit in a field carries into its fifth
