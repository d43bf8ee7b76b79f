"""This module defines the features of a move, which are the inputs of the search's linear policy.

Each has a learned weight. The higher the sum of a move's weights, the later the search tries it. The
comments list each group's axes, and features.py defines the terms.
"""

from solver.fair.engine.feature_groups import FeatureSet
from solver.fair.engine.stacks import OWN_SUIT
from spider.cards import ACE, KING
from spider.position import RUN_LENGTH

MOVE_FEATURES = FeatureSet()
_group = MOVE_FEATURES.group

_FLAG, _GAPS, _SUPPORTS = range(2), range(3), range(OWN_SUIT)
LANDINGS = IN_GAP, ONTO_OTHER_SUIT, ONTO_OWN_SUIT = range(3)
# What could move onto a card: nothing; a run on a break; a column's only run; a covered run of the card's
# suit; a run of its suit; a run of its suit that does not lie on a parent already.
_DEMANDS = NO_DEMAND, BY_RUN_ON_BREAK, BY_LONE_RUN, BY_COVERED_SUIT, BY_SUIT, BY_LOOSE_SUIT = range(6)
# A card's rank is free if some column ends in it, and otherwise needed if it would take a last sequence.
_NEEDS = IS_FREE, IS_NEEDED, IS_NEW = range(3)
BURIED_DEPTH = 6  # how many runs beneath the moved one have features
_DEPTHS = range(1, BURIED_DEPTH + 1)

# These groups describe moving a whole run. Their first two axes are its landing and its support. A run's
# *best place* is the best landing open to it, or IN_GAP if no card takes it.
# Gaps, and the best place and support of the run below.
RUN_BELOW = _group("run-below", LANDINGS, _SUPPORTS, _GAPS, LANDINGS, _SUPPORTS)
# Gaps, the demand for the uncovered card, the best place of its run.
UNCOVERS = _group("uncovers", LANDINGS, _SUPPORTS, _GAPS, _DEMANDS, LANDINGS)
# The need for the uncovered card's rank, does the moved run end in an ace?.
UNCOVERED_RANK = _group("uncovered-rank", LANDINGS, _SUPPORTS, _NEEDS, _FLAG)
# Gaps, face-down cards, runs.
SOURCE_SHAPE = _group("source-shape", LANDINGS, _SUPPORTS, _GAPS, range(3), range(1, 7))
# Face-down cards, sequences.
SOURCE_BREAKS = _group("source-breaks", LANDINGS, _SUPPORTS, range(3), range(1, 5))
# Gaps, its best place, is its own suit's parent under a last run?.
BEST_PLACE = _group("best-place", LANDINGS, _SUPPORTS, _GAPS, LANDINGS, _FLAG)
MOVED_RANK = _group("moved-rank", LANDINGS, _SUPPORTS, range(ACE, KING + 1))
# Its length, the length of the run below.
MOVED_LENGTH = _group("moved-length", LANDINGS, _SUPPORTS, range(1, 6), range(6))

# Each run beneath the moved one has these, which say whether the column is worth digging into.
BURIED_PLACE = _group("buried-place", _DEPTHS, _SUPPORTS, LANDINGS)  # its depth, support and best place
BURIED_DEMAND = _group("buried-demand", _DEPTHS, _DEMANDS)  # its depth, the demand for its last card

# The card that it lands on: same suit?, its run's support, any face-down cards?, runs, the demand for it.
COVERS = _group("covers", _FLAG, _SUPPORTS, _FLAG, range(1, 5), _DEMANDS)

# A run is split to join its own suit: is the new run longer?, the two runs' supports, gaps.
SPLITS = _group("splits", _FLAG, _SUPPORTS, _SUPPORTS, _GAPS)
SPLIT_LENGTH = _group("split-length", _FLAG, range(2, RUN_LENGTH + 1))  # is the new run longer?, its length
