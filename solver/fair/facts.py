"""Names and numbers the facts that the judge weighs. A fact may hold several times.

A *run* lifts together. A *sequence* descends by one, suits aside. A *break* is a card that lies on one
that it does not fit. Changing a fact's meaning calls for new weights, from tools/tune_hint.py.
"""

from itertools import product

from solver.fair.piles import BREAK, OTHER_SUIT, OWN_SUIT
from spider.cards import ACE, KING
from spider.position import COLUMNS, RUN_LENGTH, RUNS_TO_WIN, STOCK_ROWS

FACT_NAMES: list[str] = []


class Facts(dict[int | tuple[int, ...], int]):
    """Numbers a family of facts, one for each point on its axes. A point beyond an axis counts as its end."""

    def __init__(self, name: str, *axes: range) -> None:
        self._axes = axes
        for point in product(*axes):
            self[point] = len(FACT_NAMES)
            FACT_NAMES.append(":".join(map(str, (name, *point))))

    def __missing__(self, key: int | tuple[int, ...]) -> int:
        point = zip(self._axes, key if isinstance(key, tuple) else (key,), strict=True)
        self[key] = self[tuple(max(axis[0], min(value, axis[-1])) for axis, value in point)]
        return self[key]


_FLAG, _RANKS, _FACE_DOWN = range(2), range(ACE, KING + 1), range(6)
# The best place for a card: none, a card that lies just under some sequence, another suit, its own suit.
_LANDINGS = NOWHERE, NEARLY, ON_OTHER_SUIT, ON_OWN_SUIT = range(4)

# Facts about one column.
TURNING = Facts("turning", _FACE_DOWN)
SHAPE = Facts("shape", _FACE_DOWN, range(5))  # and its breaks
RUNS = Facts("runs", _FLAG, range(1, 11))  # on face-down cards?, how many
BASE = Facts("base", _FLAG, _RANKS)  # on face-down cards?, the deepest face-up card
RUN = Facts("run", _FLAG, range(1, RUN_LENGTH))  # covered?, length
MIXED = Facts("mixed", _FLAG, range(4))  # a change of suit: on face-down cards?, breaks above it
MIXED_RANK = Facts("mixed-rank", _RANKS)
STRAY = Facts("stray", range(3), _RANKS)  # a break: breaks above it, its upper card
BLOCKED = Facts("blocked", range(3), _RANKS)  # and its lower card
STEP = Facts("step", range(-4, 3))  # and the difference between them
TOP = Facts("top", _RANKS)
STUCK_KING = Facts("stuck-king", _FACE_DOWN)

# Facts about the whole table. Most count separately when a row is about to be dealt: the first flag.
STAGE = Facts("stage", range(STOCK_ROWS + 1), _FLAG)
GAPS = Facts("gaps", _FLAG, range(5))
# A last run: what it lies on, and where it can go.
RUN_MOVE = Facts("run-move", _FLAG, range(OWN_SUIT), _LANDINGS)
SEQUENCE_MOVE = Facts("sequence-move", _FLAG, _LANDINGS, range(2, 6), range(OTHER_SUIT))  # also its runs
NEW_CARD_FITS = Facts("new-card-fits", _FLAG, range(12))  # a deal or a gap?, the odds in fourteenths
NEW_CARD_TAKES = Facts("new-card-takes", _FLAG, range(12))
SUIT_LINKS = Facts("suit-links", _FLAG, range(RUN_LENGTH))  # every rank face up?, distinct neighbours joined
SUIT_IN_REACH = Facts("suit-in-reach", range(RUN_LENGTH + 1))  # ranks in the last sequences
SURPLUS = Facts("surplus", range(-3, 4))  # unseen cards of a rank, less those of the next
TOP_RANKS = Facts("top-ranks", _FLAG, range(COLUMNS + 1))
FINISHED = Facts("finished", range(RUNS_TO_WIN))
# A column that is one sequence: what it lies on, its runs, and the unseen pairs of cards that could take it.
TAKERS = Facts("takers", _FLAG, range(BREAK), range(1, 4), range(5))
EASIEST = Facts("easiest", range(3), range(10))  # the three columns easiest to empty, and their toil

# Finer facts, which only the four-suit network has learned. First, about one column.
LAST_SEQUENCE = Facts("last-sequence", range(OTHER_SUIT), range(1, 5), range(4))  # footing, runs, breaks
DEPTH = Facts("depth", _FACE_DOWN, range(1, 6))  # and the column's runs
BURIED_RUN = Facts("buried-run", range(1, 5), range(4))  # its length in threes, breaks above it
# A break under a last sequence: where the sequence can go, where the card under it can, and what wants that.
OPENS = Facts("opens", range(3), _LANDINGS, range(3))
# A rank: its sequences that need a place less those that offer one, unseen pairs that would, and a free one?
DEMAND = Facts("demand", range(-3, 4), range(4), _FLAG)
# That an unseen card frees a whole run: to be dealt?, what the run lies on, gaps, the odds in fourteenths.
CHANCES = Facts("chances", _FLAG, range(BREAK), range(3), range(8))
SUIT_PIECES = Facts("suit-pieces", range(3), range(3), range(8))  # ranks missing, rows left, links missing
SUIT_DIGGING = Facts("suit-digging", range(12))  # breaks above the nearest card of each rank, summed
ROOM = Facts("room", _FLAG, range(4), range(4))  # a deal?, gaps within one move, turns within one move
