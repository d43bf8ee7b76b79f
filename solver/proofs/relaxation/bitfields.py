"""This module packs histograms and sets of cards into integers, so that a move is one addition.

Both have a field of five bits for each rank. In a set, a field has a bit for each suit, so `cards >> FIELD`
gives the next lower cards of the same suits. In a histogram, a field holds a count of at most ten, so its
fifth bit is set only by an underflow. A histogram has several blocks of such fields:

- the *ends*: how many columns end in each rank, with a gap counted as rank 0;
- how many columns have a parked card of each rank;
- for each row dealt, the ends and the *links*, or loose cards on the next rank, that it covered and that have
  been uncovered since the last deal.

A *record* has the same layout. It leaves the first two blocks empty, and counts the ends and links that are
covered. After each row's blocks it has a *tag* for each column, which numbers the segment that was covered.
"""

from collections.abc import Iterable
from typing import TypeAlias

from spider import Card
from spider.cards import ACE, KING, SUITS
from spider.position import COLUMNS

CardSet: TypeAlias = int
Counts: TypeAlias = int  # a histogram or a record, a part of one, or a change to one

GAP = 0
RANKS = range(ACE, KING + 1)

FIELD = 5
ANY = 0b1111  # Multiplying a field's unit by this gives the mask of its count.
_FIELDS = KING + 2  # a king looks for a rank above it, and finds none
BLOCK = FIELD * _FIELDS
_TAG = 8  # bits; enough to number every card, and a parked card of each rank for each row
ANY_TAG = 2**_TAG - 1
_ROW = 2 * BLOCK + _TAG * COLUMNS

# Adding END[rank] or PARKED[rank] counts one more column that ends in, or has parked, that rank.
END = [1 << FIELD * rank for rank in range(_FIELDS)]
PARKED = [one << BLOCK for one in END]
EACH_RANK = sum(END[rank] for rank in RANKS)
ALL_ENDS = EACH_RANK * ANY
UNDERFLOW = EACH_RANK * (ANY + 1)  # One of these bits is set if a subtraction has made a count negative.

OF_RANK = [one * ANY for one in END]
WHOLE_SUITS = [EACH_RANK << suit for suit in range(len(SUITS))]


def card_set_of(cards: Iterable[Card]) -> CardSet:
    """Return the cards as a bit set."""
    return sum({END[card.rank] << SUITS.index(card.suit) for card in cards})


def covered(ends: Counts, links: Counts, row: int) -> Counts:
    """Shift the counts to the blocks that record what the given row covered."""
    return (ends | links << BLOCK) << 2 * BLOCK + _ROW * row


def tag(number: int, row: int, column: int) -> Counts:
    """Shift a segment's number to the field that records what the given row covered in that column."""
    return number << 4 * BLOCK + _ROW * row + _TAG * column


def movable_mask(cards: CardSet, loose: CardSet) -> int:
    """Return the histogram bits of which one must be set for any of these cards to be movable.

    A card can move only if the cards on it are loose, form a run with it, and end a column.
    """
    run = cards
    while cards := cards >> FIELD & loose:
        run |= cards
    return ((run + ALL_ENDS) >> FIELD - 1 & EACH_RANK) * ANY  # any bit in a field carries into its fifth
