"""What the planner charges for a move. docs/hint.md says where the numbers come from."""

from typing import NamedTuple, TypeAlias

ONTO_OWN_SUIT, ONTO_OTHER_SUIT, INTO_LAST_GAP, INTO_SPARE_GAP = range(4)

# By what a run lies on: a face-down card, the bare table, a break, another suit.
ByFooting: TypeAlias = tuple[int, int, int, int]


class Efforts(NamedTuple):
    """The terms that apply to a move are added up, and come to at least 1."""

    leaving: tuple[tuple[int, ...], ...]  # by the run's footing, then by where it lands
    lengthening_split: int  # the whole effort of such a move

    # The run that is uncovered could move on: to its own suit, to another, or to a gap.
    frees_for_own_suit: int
    frees_for_other_suit: int
    frees_for_gap: int
    # The card that is uncovered could take a run: of its own suit, or one that is out of order.
    wanted_by_own_suit: int
    wanted_by_other_suit: ByFooting  # of the run that moves
    uncovering: ByFooting = (0, 0, 0, 0)  # of the run that is uncovered
    freeing: ByFooting = (0, 0, 0, 0)  # the same, when that run has a card to go to

    # Landing on another suit: which run it covers, and whether either run had better to do.
    covering: ByFooting = (0, 0, 0, 0)
    covering_face_down: int = 0
    covering_wanted: int = 0
    passing_own_suit: int = 0

    onto_card_by_gaps: tuple[int, int, int] = (0, 0, 0)  # with none, one, or more
    into_gap_needlessly: int = 0  # there is a card to go to


_PLAIN = Efforts(
    leaving=((2, 3, 6, 2), (1, 2), (6, 14, 14, 10), (3, 12, 12, 10)),
    lengthening_split=4,
    frees_for_own_suit=-10,
    frees_for_other_suit=-6,
    frees_for_gap=-3,
    wanted_by_own_suit=-10,
    wanted_by_other_suit=(0, 0, -3, 0),
)
_FOUR_SUITS = Efforts(
    leaving=((11, -10, 5, 2), (-7, -16), (22, 34, 46, 19), (-1, 25, 26, 23)),
    lengthening_split=14,
    frees_for_own_suit=-31,
    frees_for_other_suit=-8,
    frees_for_gap=-15,
    wanted_by_own_suit=-35,
    wanted_by_other_suit=(0, 0, -15, -2),
    uncovering=(-5, 6, 7, -3),
    freeing=(-14, -14, -7, -2),
    covering=(10, 9, 2, 5),
    covering_face_down=10,
    covering_wanted=24,
    passing_own_suit=19,
    onto_card_by_gaps=(0, 3, 10),
    into_gap_needlessly=21,
)

EFFORTS = {1: _PLAIN, 2: _PLAIN, 4: _FOUR_SUITS}
