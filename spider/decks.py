"""This module works out which deck a position's cards come from, and which runs are already finished.

A deck is written as its suits, such as "CH". A set of runs is written with one suit for each run, such as
"SSH".
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from spider.cards import SUIT_COUNTS, SUITS, UNKNOWN, Card, runs_of
from spider.errors import ParseProblem, Unreadable
from spider.position import RUN_LENGTH, RUNS_TO_WIN

DECKS = tuple("".join(suits) for count in SUIT_COUNTS for suits in combinations(SUITS, count))
USUAL_DECKS = {count: SUITS[:count] for count in SUIT_COUNTS}

_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_MAX_NAMED_ERRORS = 4  # With more wrong cards than this, the error reports the count and not a card.


class CardPool(NamedTuple):
    """A pool is the cards that are still in a game: a deck without its finished runs."""

    deck: str
    finished: str = ""

    @property
    def runs(self) -> str:
        """Return the suit of each run that is still to be finished."""
        each = RUNS_TO_WIN // len(self.deck)
        return "".join(suit * (each - self.finished.count(suit)) for suit in self.deck)

    @property
    def cards(self) -> Counter[Card]:
        """Return how many copies of each card are left."""
        return Counter(runs_of(self.runs))

    @property
    def is_possible(self) -> bool:
        """Return whether the deck contains all the runs that are said to be finished."""
        return len(self.runs) + len(self.finished) == RUNS_TO_WIN


def sorted_suits(suits: Iterable[str]) -> str:
    """Return the suits as one string, sorted in the order of `SUITS`."""
    return "".join(sorted(suits, key=SUITS.index))


def decks_of(count: int) -> list[str]:
    """Return every deck that has `count` suits."""
    return [deck for deck in DECKS if len(deck) == count]


def infer_pool(
    cards: Sequence[Card],
    decks: Sequence[str] = DECKS,
    finished: str | None = None,
    lines: Mapping[Card, Sequence[int]] | None = None,
) -> CardPool:
    """Return the pool of the smallest of `decks` that contains the cards.

    Raise `Unreadable` if no pool fits, or if several different ones do. `lines` gives the lines of text on
    which each card was written, for the error message.
    """
    known = Counter(card for card in cards if card != UNKNOWN)
    pools = _possible_pools(len(cards), decks, finished)
    least = {suit: max((known[card] for card in known if card.suit == suit), default=0) for suit in SUITS}
    fitting = [each for each in pools if all(each.runs.count(suit) >= least[suit] for suit in SUITS)]
    if len(cards) % RUN_LENGTH or not fitting:
        raise _mismatch_error(known, len(cards), pools, lines or {})
    if len({len(each.deck) for each in fitting}) == 1:  # "Two suits" means the usual two, if they fit.
        fitting = [each for each in fitting if each.deck in USUAL_DECKS.values()] or fitting
    if len({each.runs for each in fitting}) == 1:
        return fitting[0]
    if len({each.deck for each in fitting}) > 1:
        raise Unreadable(ParseProblem.SUITS_UNSETTLED)
    raise Unreadable(ParseProblem.FINISHED_UNSETTLED, count=len(fitting[0].finished))


def _possible_pools(count: int, decks: Sequence[str], finished: str | None) -> list[CardPool]:
    """Return every pool that has about `count` cards left."""
    runs = max(RUNS_TO_WIN - round(count / RUN_LENGTH), 0)
    ways = (
        CardPool(deck, "".join(way)) for deck in decks for way in combinations_with_replacement(deck, runs)
    )
    pools = [each for each in ways if each.is_possible and finished in (None, each.finished)]
    if not pools:
        raise Unreadable(ParseProblem.WRONG_FINISHED, count=count)
    return pools


def _mismatch_error(
    known: Counter[Card], count: int, pools: list[CardPool], lines: Mapping[Card, Sequence[int]]
) -> Unreadable:
    """Return the error that best explains why the cards fit none of the pools."""
    # Comparing with the closest pool names the mistyped card rather than a correct one.
    allowed = min((each.cards for each in pools), key=lambda cards: (known - cards).total())
    surplus = known - allowed
    missing = allowed - known if known.total() == count else Counter()
    if not (surplus or missing) or (count % RUN_LENGTH and (surplus + missing).total() > _MAX_NAMED_ERRORS):
        return Unreadable(ParseProblem.WRONG_COUNT, count=count)
    if not surplus:
        return Unreadable(ParseProblem.CARD_MISSING, card=next(iter(missing)))
    card, lacking = next(iter(surplus)), next(iter(missing), None)
    holders = sorted(set(lines.get(card, ())))
    return Unreadable(
        ParseProblem.SURPLUS if allowed[card] else ParseProblem.FOREIGN_SUIT,
        line=lines[card][allowed[card]] if holders else None,
        card=card,
        ordinal=_ORDINALS[allowed[card] - 1],
        most=allowed[card],
        lines=holders,
        where=f" (it is on lines {', '.join(map(str, holders))})" if len(holders) > 1 else "",
        missing=lacking,
        lacking=f", and a {lacking} is missing" if lacking else "",
    )
