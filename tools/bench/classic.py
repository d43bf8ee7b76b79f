"""The 32,000 numbered four-suit deals that plspider played (tranzoa.net/alex/plspider.htm)."""

from spider import Card, Column, Position
from spider.cards import ACE, KING
from spider.position import COLUMNS

# Four rounds, one more card for every third column, then the face-up round.
DEALING_ORDER = [*range(COLUMNS)] * 4 + [*range(0, COLUMNS, 3), *range(COLUMNS)]


def classic_deal(number: int) -> Position:
    cards = [Card(rank, suit) for suit in "CSHD" * 2 for rank in range(ACE, KING + 1)]
    state = number
    for last in reversed(range(1, len(cards))):
        state = (214013 * state + 2531011) % 2**31
        other = (state >> 16) % (last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    piles: list[tuple[Card, ...]] = [()] * COLUMNS
    for column in DEALING_ORDER:
        piles[column] += (cards.pop(),)
    return Position(tuple(Column(pile[:-1], pile[-1:]) for pile in piles), tuple(reversed(cards)))
