"""Works out which deck some cards come from and which of its runs are finished, or what is wrong with them.

A deck is named by its suits, such as "CH", and some runs by a suit for each, such as "SSH".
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
_FEW_SLIPS = 4  # With more cards than this out of place, the count says more than any one of them.


class CardPool(NamedTuple):
    """The cards that a game has left."""

    deck: str
    finished: str = ""

    @property
    def runs(self) -> str:
        each = RUNS_TO_WIN // len(self.deck)
        return "".join(suit * (each - self.finished.count(suit)) for suit in self.deck)

    @property
    def cards(self) -> Counter[Card]:
        return Counter(runs_of(self.runs))

    @property
    def is_possible(self) -> bool:
        return len(self.runs) + len(self.finished) == RUNS_TO_WIN


def in_order(suits: Iterable[str]) -> str:
    return "".join(sorted(suits, key=SUITS.index))


def decks_of(count: int) -> list[str]:
    return [deck for deck in DECKS if len(deck) == count]


def infer_pool(
    cards: Sequence[Card],
    decks: Sequence[str] = DECKS,
    finished: str | None = None,
    lines: Mapping[Card, Sequence[int]] | None = None,
) -> CardPool:
    """The least of those decks that has the cards. `lines` says where each was written, for an error."""
    held = Counter(card for card in cards if card != UNKNOWN)
    pools = _pools(len(cards), decks, finished)
    least = {suit: max((held[card] for card in held if card.suit == suit), default=0) for suit in SUITS}
    fitting = [each for each in pools if all(each.runs.count(suit) >= least[suit] for suit in SUITS)]
    if len(cards) % RUN_LENGTH or not fitting:
        raise _mismatch(held, len(cards), pools, lines or {})
    if len({len(each.deck) for each in fitting}) == 1:  # "Two suits" means the usual two, if they fit.
        fitting = [each for each in fitting if each.deck in USUAL_DECKS.values()] or fitting
    if len({each.runs for each in fitting}) == 1:
        return fitting[0]
    if len({each.deck for each in fitting}) > 1:
        raise Unreadable(ParseProblem.SUITS_UNSETTLED)
    raise Unreadable(ParseProblem.FINISHED_UNSETTLED, count=len(fitting[0].finished))


def _pools(count: int, decks: Sequence[str], finished: str | None) -> list[CardPool]:
    """Each way in which a game could have about so many cards left."""
    runs = max(RUNS_TO_WIN - round(count / RUN_LENGTH), 0)
    ways = (
        CardPool(deck, "".join(way)) for deck in decks for way in combinations_with_replacement(deck, runs)
    )
    pools = [each for each in ways if each.is_possible and finished in (None, each.finished)]
    if not pools:
        raise Unreadable(ParseProblem.WRONG_FINISHED, count=count)
    return pools


def _mismatch(
    held: Counter[Card], count: int, pools: list[CardPool], lines: Mapping[Card, Sequence[int]]
) -> Unreadable:
    # The supply that fits best puts the blame on the mistyped card, and not on its neighbours.
    allowed = min((each.cards for each in pools), key=lambda cards: (held - cards).total())
    surplus = held - allowed
    missing = allowed - held if held.total() == count else Counter()
    if not (surplus or missing) or (count % RUN_LENGTH and (surplus + missing).total() > _FEW_SLIPS):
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
