"""Describes a table as a list of numbered facts, for the judge to weigh. A fact may hold several times.

A *run* lifts together. A *sequence* descends by one, suits aside. A *break* is a card that lies on one
that it does not fit. Changing a fact's meaning calls for new weights, from tools/tune_hint.py.
"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from solver.fair.piles import BREAK, OTHER_SUIT, OWN_SUIT, RANK, Pile, ranks_in
from solver.fair.view import View
from spider.cards import ACE, DECK_SIZE, KING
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
RUN_MOVE = Facts(
    "run-move", _FLAG, range(OWN_SUIT), _LANDINGS
)  # a last run: what it lies on, where it can go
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

# The toil of emptying a column: for each face-down card, each run by what it lies on, and each king.
FACE_DOWN_TOIL, RUN_TOIL, KING_TOIL = 2, (2, 2, 2, 1, 0), 6

_SUIT_SHIFTS = (0, 16, 32, 48)
_WHOLE_SUIT = sum(1 << rank for rank in _RANKS)


class Profile(NamedTuple):
    """What the facts about the table need to know of a column. Sets of cards are masks."""

    pile: Pile
    toil: int
    cards: int = 0
    linked: int = 0  # cards that lie on their own suit
    in_reach: int = 0  # the cards of the last sequence
    just_under: int = 0  # the card under that sequence
    sequence_head: int = 0
    sequence_runs: int = 0
    sequence_footing: int = 0


def profile_of(pile: Pile) -> Profile:
    toil = FACE_DOWN_TOIL * pile.down
    if not pile.cards:
        return Profile(pile, toil)
    cards = linked = in_reach = start = runs = footing = 0
    for index, card in enumerate(pile.cards):
        lies_on = pile.footings[index]
        toil += RUN_TOIL[lies_on] + KING_TOIL * (card & RANK == KING)
        if lies_on == OWN_SUIT:
            linked |= 1 << card
        elif lies_on == OTHER_SUIT:
            runs += 1
        else:
            in_reach, start, runs, footing = 0, index, 1, lies_on
        in_reach |= 1 << card
        cards |= 1 << card
    just_under = 1 << pile.cards[start - 1] if start else 0
    return Profile(pile, toil, cards, linked, in_reach, just_under, pile.cards[start], runs, footing)


def column_facts(pile: Pile) -> list[int]:
    if not pile.cards:
        return [TURNING[pile.down]] if pile.down else []
    hides = pile.down > 0
    facts = [BASE[hides, pile.cards[0] & RANK], TOP[pile.top & RANK]]
    runs = breaks = 0
    end = len(pile.cards)
    for index in reversed(range(end)):
        footing = pile.footings[index]
        if footing == OWN_SUIT:
            continue
        facts.append(RUN[runs > 0, end - index])
        runs, end = runs + 1, index
        rank = pile.cards[index] & RANK
        if footing == OTHER_SUIT:
            facts += MIXED[hides, breaks], MIXED_RANK[rank]
        elif footing == BREAK:
            under = pile.cards[index - 1] & RANK
            facts += STRAY[breaks, rank], BLOCKED[breaks, under], STEP[rank - under]
            breaks += 1
    facts += SHAPE[pile.down, breaks], RUNS[hides, runs]
    if any(card & RANK == KING for card in pile.cards[0 if hides else 1 :]):
        facts.append(STUCK_KING[pile.down])
    return facts


class Outlook:
    """The part of a view that no plan changes: the rows to come, and the ranks not yet seen."""

    def __init__(self, view: View) -> None:
        self.rows_left = view.rows_left
        self._unseen = [0] * (KING + 2)
        for card in view.unseen:
            self._unseen[card.rank] += 1
        self._unseen_total = len(view.unseen)
        self._odds: dict[int, int] = {}
        self.facts = [SURPLUS[self._unseen[rank] - self._unseen[rank + 1]] for rank in range(ACE, KING)]

    def table_facts(self, profiles: Sequence[Profile], deals: bool) -> list[int]:
        """The facts that span columns, just before a row is dealt or else just before a card turns."""
        gaps = on_table = tops = loose_heads = face_up = all_linked = all_in_reach = all_under = 0
        for pile, _, cards, linked, in_reach, just_under, _, _, _ in profiles:
            on_table += pile.height
            if cards:
                tops |= 1 << pile.top
                if pile.footing != OTHER_SUIT:
                    loose_heads |= 1 << pile.head
                face_up |= cards
                all_linked |= linked
                all_in_reach |= in_reach
                all_under |= just_under
            elif not pile.down:
                gaps += 1
        top_ranks = ranks_in(tops)
        facts = [
            STAGE[self.rows_left, deals],
            GAPS[deals, gaps],
            TOP_RANKS[deals, top_ranks.bit_count()],
            FINISHED[(DECK_SIZE - on_table - COLUMNS * self.rows_left) // RUN_LENGTH],
            *self._move_facts(profiles, deals, tops, ranks_in(all_under)),
        ]
        first, second, third, *_ = sorted([profile.toil for profile in profiles])
        facts += EASIEST[0, first], EASIEST[1, second], EASIEST[2, third]
        if self._unseen_total:
            roomy = deals or gaps > 0
            facts.append(NEW_CARD_FITS[roomy, self._odds_of(top_ranks >> 1)])
            facts.append(NEW_CARD_TAKES[roomy, self._odds_of(ranks_in(loose_heads) << 1)])
        for shift in _SUIT_SHIFTS:
            if ranks := face_up >> shift & _WHOLE_SUIT:
                facts.append(
                    SUIT_LINKS[ranks == _WHOLE_SUIT, (all_linked >> shift & _WHOLE_SUIT).bit_count()]
                )
                facts.append(SUIT_IN_REACH[(all_in_reach >> shift & _WHOLE_SUIT).bit_count()])
        return facts

    def _move_facts(self, profiles: Sequence[Profile], deals: bool, tops: int, near_ranks: int) -> list[int]:
        top_ranks = ranks_in(tops)

        def landing(card: int) -> int:
            parent = 2 << (card & RANK)
            if top_ranks & parent:
                return ON_OWN_SUIT if tops >> card & 2 else ON_OTHER_SUIT
            return NEARLY if near_ranks & parent else NOWHERE

        facts = []
        for pile, _, cards, _, _, _, head, runs, footing in profiles:
            if not cards:
                continue
            facts.append(RUN_MOVE[deals, pile.footing, landing(pile.head)])
            if runs > 1:
                facts.append(SEQUENCE_MOVE[deals, landing(head), runs, footing])
            if footing != BREAK and head & RANK != KING:
                facts.append(TAKERS[deals, footing, runs, (self._unseen[(head & RANK) + 1] + 1) // 2])
        return facts

    def _odds_of(self, ranks: int) -> int:
        """In fourteenths, that an unseen card has one of the ranks."""
        if ranks not in self._odds:
            matching = sum([self._unseen[rank] for rank in _RANKS if ranks >> rank & 1])
            self._odds[ranks] = 14 * matching // self._unseen_total
        return self._odds[ranks]
