"""This module defines the features that the evaluator's network takes as input.

A *run* is cards of one suit in order. A *sequence* is cards in order, whatever their suits. A *break* is a
card that lies on one that it does not fit. A run's *support* is what it lies on, and a card's *parent* is a
card one rank higher.

The comment on a group lists its axes, where a question mark denotes a flag. A feature can be active several
times in one table. Rename a group when its meaning changes, so that old weights are refused.
"""

from solver.fair.engine.feature_groups import FeatureSet
from solver.fair.engine.stacks import BREAK, OTHER_SUIT, OWN_SUIT
from spider.cards import ACE, KING
from spider.position import COLUMNS, RUN_LENGTH, RUNS_TO_WIN, STOCK_ROWS

FEATURES = FeatureSet()
_group = FEATURES.group

_FLAG, _RANKS, _FACE_DOWN, _GAPS = range(2), range(ACE, KING + 1), range(6), range(3)
# The best place for a card: none, a card that lies just under some sequence, another suit, its own suit.
_LANDINGS = NOWHERE, ONCE_UNCOVERED, ON_OTHER_SUIT, ON_OWN_SUIT = range(4)

# These groups describe one column. An axis `_FACE_DOWN` counts its face-down cards.
TURNING = _group("turning", _FACE_DOWN)
SHAPE = _group("shape", _FACE_DOWN, range(5))  # face-down cards, breaks
DEPTH = _group("depth", _FACE_DOWN, range(1, 6))  # face-down cards, runs
RUNS = _group("runs", _FLAG, range(1, 11))  # any face-down cards?, runs
BASE = _group("base", _FLAG, _FLAG, _RANKS)  # any face-down cards?, any break?, the deepest face-up rank
TOP = _group("top", _RANKS)
RUN = _group("run", _FLAG, range(1, RUN_LENGTH))  # covered?, length
BURIED_RUN = _group("buried-run", range(1, 5), range(4))  # length in threes, breaks above it
SEQUENCE = _group("sequence", _FLAG, range(1, RUN_LENGTH + 1))  # covered?, length
LAST_SEQUENCE = _group("last-sequence", range(OTHER_SUIT), range(1, 5), range(4))  # support, runs, breaks
SUIT_CHANGE = _group("suit-change", _FLAG, range(4))  # any face-down cards?, breaks above it
SUIT_CHANGE_RANK = _group("suit-change-rank", _RANKS)
BREAK_UPPER = _group("break-upper", range(3), _RANKS)  # breaks above it, rank of its upper card
BREAK_LOWER = _group("break-lower", range(3), _RANKS)  # breaks above it, rank of its lower card
BREAK_STEP = _group("break-step", range(-4, 3))  # the upper rank minus the lower
STUCK_KING = _group("stuck-king", _FACE_DOWN, range(4))  # face-down cards, runs under the king

# These groups describe the cards not yet seen.
HIDDEN = _group("hidden", range(16))  # face-down cards, in threes
SURPLUS = _group("surplus", range(-3, 4))  # unseen cards of a rank, minus those of the next rank
UNSEEN = _group("unseen", _RANKS, range(5))  # rank, unseen cards in pairs
MOST_UNSEEN = _group("most-unseen", range(9))  # the most unseen cards of any one rank

# These groups describe the whole table. Unless noted, a leading flag says that a row is about to be dealt.
STAGE = _group("stage", range(STOCK_ROWS + 1), _FLAG)  # rows left, about to deal?
GAPS = _group("gaps", _FLAG, range(5))
FINISHED = _group("finished", range(RUNS_TO_WIN))
TOP_RANKS = _group("top-ranks", _FLAG, range(COLUMNS + 1))
# Which of the three least obstructed columns, its obstruction.
LEAST_OBSTRUCTED = _group("least-obstructed", range(3), range(10))
WITHIN_ONE_MOVE = _group("within-one-move", _FLAG, range(4), range(4))  # gaps, turned cards
RUN_MOVE = _group("run-move", _FLAG, range(OWN_SUIT), _LANDINGS)  # a last run's support, its best place
# A last sequence's best place, runs, support.
SEQUENCE_MOVE = _group("sequence-move", _FLAG, _LANDINGS, range(2, 6), range(OTHER_SUIT))
# A break under a last sequence: the best place for the sequence and for the card under it, and whether a
# loose run could then move onto that card (2 if it is of the same suit).
UNDER_SEQUENCE = _group("under-sequence", range(3), _LANDINGS, range(3))
# A column that shows one sequence: its support, its runs, and its unseen parents in pairs.
UNSEEN_PARENTS = _group("unseen-parents", _FLAG, range(BREAK), range(1, 4), range(5))
# Clearing a column: any face-down cards?, its sequences, those with nowhere to go, its changes of suit.
CLEARING = _group("clearing", _FLAG, _FLAG, range(1, 5), range(3), range(3))
# The number of runs that could join their own suit, among the last sequences and anywhere.
NEAR_JOINS = _group("near-joins", _FLAG, _GAPS, range(6))
FAR_JOINS = _group("far-joins", range(12))
# For each rank: the sequences that need it minus those that offer it, its unseen pairs, is one uncovered?
DEMAND = _group("demand", range(-3, 4), range(4), _FLAG)
# For each rank: the last sequences that need it, the columns that end in it, and the columns that have it
# directly under their last sequence.
NEAR_DEMAND = _group("near-demand", _FLAG, range(4), range(4), range(3))
# The odds, in fourteenths, that a new card fits on a column, takes a loose run, or takes a column's only run.
# In the first two, the flag says that there is a deal or a gap.
NEW_CARD_FITS = _group("new-card-fits", _FLAG, range(12))
NEW_CARD_TAKES = _group("new-card-takes", _FLAG, range(12))
NEW_CARD_FREES = _group("new-card-frees", _FLAG, range(BREAK), _GAPS, range(8))  # support, gaps, odds
# For each suit: is every rank face up?, distinct links between its ranks.
SUIT_LINKS = _group("suit-links", _FLAG, range(RUN_LENGTH))
SUIT_IN_REACH = _group("suit-in-reach", range(RUN_LENGTH + 1))  # ranks in the last sequences
SUIT_PIECES = _group("suit-pieces", range(3), range(3), range(8))  # ranks missing, rows left, links missing
SUIT_DEPTH = _group("suit-depth", range(12))  # breaks above the nearest card of each rank, summed

# These groups describe what a cascade would achieve. They are inactive before a deal, which would block it.
CASCADE = _group("cascade", _GAPS, range(4), _GAPS)  # the gaps before it, the cards turned, the gaps made
CASCADE_BREAKS = _group("cascade-breaks", range(5), range(3))  # breaks removed, ranks used too often
CASCADE_FREES = _group("cascade-frees", range(3, RUN_LENGTH))  # free ranks
CASCADE_SPARES = _group("cascade-spares", range(2, 11))  # free ranks that it does not use up
# A sequence that the cascade leaves: face-down pairs, sequences in the column, can its runs be parked?, and
# its unseen parents in pairs, or 3 if a free card would take it.
STUCK = _group("stuck", range(3), range(1, 4), _FLAG, range(4))
