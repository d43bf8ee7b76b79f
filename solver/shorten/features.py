"""This module lists the features of a pile, each as an index into a row of `weights.WEIGHTS`.

The weights of a position's features add up to an estimate of how many moves its win will need beyond one for
each run without a king. Each group of features is a small table, and its size is the product of its sides.
"""

from typing import Final

from solver.codes import NO_CARD, RANK
from solver.shorten.outlook import Outlook
from solver.shorten.piles import RatedPile
from spider.cards import ACE, KING

# A run has a feature in each of these groups that applies to it. Each constant is its group's first index.
SUPPORT: Final = 0  # what it lies on, and whether it has a king
HEAD_RANK: Final = SUPPORT + 4 * 2
LENGTH: Final = HEAD_RANK + 13 * 2
PARENTS_BENEATH: Final = LENGTH + 13 * 2  # cards that could have taken it, and its supply
CHILD_BENEATH: Final = PARENTS_BENEATH + 3 * 2 * 4  # a run that could follow it
RIVALS_BENEATH: Final = CHILD_BENEATH + 4 * 2 * 2  # runs that start or end with the same card, and kings
BREAKS_BENEATH: Final = RIVALS_BENEATH + 2 * 2 * 2 * 2 * 2
COVER: Final = BREAKS_BENEATH + 8 * 2  # what the stock will put on it
WAIT: Final = COVER + 4 * 4 * 2  # how long it must wait for a parent, and how many runs wait beneath it

# A column's last card has these.
DEMAND: Final = WAIT + 6 * 4  # the supply of its child, now and after the next deal
ACE_ON_TOP: Final = DEMAND + 4 * 4
GAP: Final = ACE_ON_TOP + 1
NEXT_SUPPORT: Final = GAP + 1  # how the next row's card will lie on it
NEXT_PARENT: Final = NEXT_SUPPORT + 5 * 4  # where that card's parent is, and whether the row wants this card
SECOND_PARENT: Final = NEXT_PARENT + 3 * 4 * 2  # where the parent of the second row's card is

FEATURES: Final = SECOND_PARENT + 4 * 4 * 2

# A card lies on one of these.
_TABLE: Final = 0
_NEXT_RANK: Final = 1
_HIGHER_RANK: Final = 2
_NO_HIGHER_RANK: Final = 3
_PARENT: Final = 4


def run_features(pile: RatedPile, outlook: Outlook) -> list[int]:
    """Return the features of the pile's last run."""
    below, head, top = pile.below, pile.head, pile.top
    king, support = int(head & RANK == KING), _support(below, head)
    stacked, broken = int(support != _TABLE), int(support > _NEXT_RANK)
    features = [
        SUPPORT + support + 4 * king,
        HEAD_RANK + (head & RANK) - ACE + 13 * stacked,
        LENGTH + head - top + 13 * stacked,
    ]
    if outlook.rows_left and not king:
        features.append(WAIT + outlook.deals_to_wait[head] + 6 * min(below.depth, 3))
    if not stacked:
        return features

    features.append(CHILD_BENEATH + _child_place(pile) + 4 * king + 8 * (below.depth == 1))
    rivals = (below.heads >> head & 1) + 2 * (below.tops >> top & 1)
    features.append(
        RIVALS_BENEATH + rivals + 4 * (below.kings > 0) + 8 * king + 16 * (below.kings == below.depth)
    )
    if not king:
        parents = (below.tops >> head + 1 & 1) + (below.tops_twice >> head + 1 & 1)
        features.append(
            PARENTS_BENEATH + parents + 3 * (below.ranks >> pile.needs & 1) + 6 * outlook.supply[head]
        )
    if broken:
        features.append(BREAKS_BENEATH + min(below.breaks, 7) + 8 * king)
    if outlook.rows_left:
        features.append(
            COVER + outlook.obstacle[pile.column] + 4 * outlook.mobility[pile.column] + 16 * broken
        )
    return features


def top_features(pile: RatedPile, outlook: Outlook) -> list[int]:
    """Return the features of the pile's last card, or of its gap."""
    top = pile.top
    if top == NO_CARD:
        features = [GAP]
    elif pile.rank == ACE:
        features = [ACE_ON_TOP]
    else:
        features = [DEMAND + outlook.next_supply[top - 1] + 4 * outlook.supply[top - 1]]
    if not outlook.rows_left:
        return features

    dealt, mobility = outlook.row[pile.column], outlook.mobility[pile.column]
    joins = int(top == dealt + 1)
    features.append(NEXT_SUPPORT + (_PARENT if joins else _support(pile, dealt)) + 5 * mobility)
    if top != NO_CARD and not joins:
        covered = max(_parent_place(pile, dealt) - 1, 0)  # Here the parent cannot be the last card.
        features.append(NEXT_PARENT + covered + 3 * mobility + 12 * (top in outlook.parents_of_row))
    second = outlook.second_row[pile.column]
    if top != NO_CARD and second != NO_CARD:
        features.append(SECOND_PARENT + _parent_place(pile, second) + 4 * mobility + 16 * joins)
    return features


def _support(pile: RatedPile, card: int) -> int:
    """Classify the pile's last card by its rank, as something for `card` to lie on."""
    if pile.top == NO_CARD:
        return _TABLE
    if pile.rank == (card & RANK) + 1:
        return _NEXT_RANK
    return _HIGHER_RANK if pile.rank > card & RANK else _NO_HIGHER_RANK


def _parent_place(pile: RatedPile, card: int) -> int:
    """Return 1 if the card's parent ends the last run, 2 the run beneath, 3 a deeper run, and 0 none."""
    if pile.top == card + 1:
        return 1
    if pile.below.top == card + 1:
        return 2
    return 3 if pile.tops >> card + 1 & 1 else 0


def _child_place(pile: RatedPile) -> int:
    """Return 1 if the run beneath would join the last, 2 if it would fit, 3 if a deeper one would join."""
    below = pile.below
    if below.head == pile.top - 1:
        return 1
    if below.needs == pile.rank:
        return 2
    return 3 if below.heads >> pile.top - 1 & 1 else 0
