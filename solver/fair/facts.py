"""The facts that the judge weighs. A fact may hold several times.

A *run* lifts together. A *sequence* descends by one, suits aside. A *break* is a card that lies on one
that it does not fit. Rename a fact whose meaning changes, so that old weights are refused.
"""

from solver.fair.families import Inputs
from solver.fair.stacks import BREAK, OTHER_SUIT, OWN_SUIT
from spider.cards import ACE, KING
from spider.position import COLUMNS, RUN_LENGTH, RUNS_TO_WIN, STOCK_ROWS

FACTS = Inputs()
_facts = FACTS.family

_FLAG, _RANKS, _FACE_DOWN, _GAPS = range(2), range(ACE, KING + 1), range(6), range(3)
# The best place for a card: none, a card that lies just under some sequence, another suit, its own suit.
_LANDINGS = NOWHERE, NEARLY, ON_OTHER_SUIT, ON_OWN_SUIT = range(4)

# Facts about one column.
TURNING = _facts("turning", _FACE_DOWN)
SHAPE = _facts("shape", _FACE_DOWN, range(5))  # and its breaks
DEPTH = _facts("depth", _FACE_DOWN, range(1, 6))  # and its runs
RUNS = _facts("runs", _FLAG, range(1, 11))  # on face-down cards?, how many
BASE = _facts("base", _FLAG, _FLAG, _RANKS)  # on face-down cards?, any break?, the deepest face-up card
TOP = _facts("top", _RANKS)
RUN = _facts("run", _FLAG, range(1, RUN_LENGTH))  # covered?, length
BURIED_RUN = _facts("buried-run", range(1, 5), range(4))  # its length in threes, breaks above it
SEQUENCE = _facts("sequence", _FLAG, range(1, RUN_LENGTH + 1))  # covered?, length
LAST_SEQUENCE = _facts("last-sequence", range(OTHER_SUIT), range(1, 5), range(4))  # footing, runs, breaks
MIXED = _facts("mixed", _FLAG, range(4))  # a change of suit: on face-down cards?, breaks above it
MIXED_RANK = _facts("mixed-rank", _RANKS)
STRAY = _facts("stray", range(3), _RANKS)  # a break: breaks above it, its upper card
BLOCKED = _facts("blocked", range(3), _RANKS)  # and its lower card
STEP = _facts("step", range(-4, 3))  # and the difference between them
STUCK_KING = _facts("stuck-king", _FACE_DOWN, range(4))  # and the runs under it

# Facts about the cards not yet seen.
HIDDEN = _facts("hidden", range(16))  # face-down cards, in threes
SURPLUS = _facts("surplus", range(-3, 4))  # unseen cards of a rank, less those of the next
UNSEEN = _facts("unseen", _RANKS, range(5))  # in pairs
MOST_UNSEEN = _facts("most-unseen", range(9))  # of any one rank

# Facts about the whole table. Most count separately when a row is about to be dealt: the first flag.
STAGE = _facts("stage", range(STOCK_ROWS + 1), _FLAG)
GAPS = _facts("gaps", _FLAG, range(5))
FINISHED = _facts("finished", range(RUNS_TO_WIN))
TOP_RANKS = _facts("top-ranks", _FLAG, range(COLUMNS + 1))
EASIEST = _facts("easiest", range(3), range(10))  # the three columns easiest to empty, and their toil
ROOM = _facts("room", _FLAG, range(4), range(4))  # gaps within one move, turns within one move
RUN_MOVE = _facts("run-move", _FLAG, range(OWN_SUIT), _LANDINGS)  # a last run: its footing, where it can go
SEQUENCE_MOVE = _facts("sequence-move", _FLAG, _LANDINGS, range(2, 6), range(OTHER_SUIT))  # also its runs
# A break under a last sequence: where the sequence can go, where the card under it can, and what wants that.
OPENS = _facts("opens", range(3), _LANDINGS, range(3))
# A column that is one sequence: its footing, its runs, and the unseen pairs of cards that could take it.
TAKERS = _facts("takers", _FLAG, range(BREAK), range(1, 4), range(5))
# Clearing a column: on face-down cards?, its sequences, those with nowhere to go, its changes of suit.
CLEARING = _facts("clearing", _FLAG, _FLAG, range(1, 5), range(3), range(3))
# Runs that could join their own suit: among the last sequences, and anywhere.
NEAR_JOINS = _facts("near-joins", _FLAG, _GAPS, range(6))
FAR_JOINS = _facts("far-joins", range(12))
# A rank: its sequences that need a place less those that offer one, unseen pairs that would, and a free one?
DEMAND = _facts("demand", range(-3, 4), range(4), _FLAG)
# A rank: the last sequences that need it, the columns that end in it, and those that have it just under.
NEAR_DEMAND = _facts("near-demand", _FLAG, range(4), range(4), range(3))
NEW_CARD_FITS = _facts("new-card-fits", _FLAG, range(12))  # a deal or a gap?, the odds in fourteenths
NEW_CARD_TAKES = _facts("new-card-takes", _FLAG, range(12))
NEW_CARD_FREES = _facts("new-card-frees", _FLAG, range(BREAK), _GAPS, range(8))  # a lone run, by its footing
SUIT_LINKS = _facts("suit-links", _FLAG, range(RUN_LENGTH))  # every rank face up?, distinct neighbours joined
SUIT_IN_REACH = _facts("suit-in-reach", range(RUN_LENGTH + 1))  # ranks in the last sequences
SUIT_PIECES = _facts("suit-pieces", range(3), range(3), range(8))  # ranks missing, rows left, links missing
SUIT_DIGGING = _facts("suit-digging", range(12))  # breaks above the nearest card of each rank, summed

# Facts about what a cascade would achieve. A deal would cover it, so they hold only before a card turns.
CASCADE = _facts("cascade", _GAPS, range(4), _GAPS)  # the gaps before it, the cards turned, the gaps made
CASCADE_MENDS = _facts("cascade-mends", range(5), range(3))  # breaks, and ranks that it uses too often
CASCADE_FREES = _facts("cascade-frees", range(3, RUN_LENGTH))  # ranks
CASCADE_SPARES = _facts("cascade-spares", range(2, 11))  # those of them that it does not use up
# A sequence that stays: the face-down pairs and the sequences to dig, does it lift?, and the unseen pairs
# that would take it, or 3 if a card does.
STUCK = _facts("stuck", range(3), range(1, 4), _FLAG, range(4))
