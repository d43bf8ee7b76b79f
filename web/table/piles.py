"""This module follows each physical card from one position to the next, so that its element can fly there."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from spider import Card, Position
from spider.cards import DECK_SIZE, KING, runs_of
from spider.decks import CardPool
from spider.position import COLUMNS

STOCK, FINISHED = COLUMNS, COLUMNS + 1


class _Pile(NamedTuple):
    cards: Sequence[Card]
    hidden: int


class Piles:
    """`piles` lists card numbers from the bottom up, for the ten columns, the stock and the finished runs."""

    def __init__(self, deck: str) -> None:
        self._runs = CardPool(deck).runs
        self.cards = runs_of(self._runs)
        self.piles: list[list[int]] = [[] for _ in range(FINISHED + 1)]
        self.piles[STOCK] = list(range(DECK_SIZE))
        self._shown = [_Pile([self.cards[number] for number in pile], 0) for pile in self.piles]

    def arrange(self, position: Position) -> None:
        """Move the card numbers to match the position.

        Cards that still match from the bottom of a pile stay there, and the others go wherever an equal card
        is wanted. When an unknown card is named, the hidden cards swap identities without moving.
        """
        wanted = [_Pile(column.down + column.up, len(column.down)) for column in position.columns]
        wanted.append(_Pile(position.stock[::-1], len(position.stock)))
        wanted.append(_Pile(self._finished(wanted) if position.runs_finished else [], 0))
        loose: defaultdict[Card, list[int]] = defaultdict(list)
        changed = []
        for pile, new, old in zip(self.piles, wanted, self._shown, strict=True):
            if new == old:
                continue
            cards, unchanged = new.cards, min(new.hidden, old.hidden)
            while unchanged < min(len(pile), len(cards)) and self.cards[pile[unchanged]] == cards[unchanged]:
                unchanged += 1
            for number in pile[unchanged:]:
                loose[self.cards[number]].append(number)
            del pile[unchanged:]
            changed.append((pile, cards))
        needed = [card for pile, cards in changed for card in cards[len(pile) :]]
        spare = [numbers.pop() for card, numbers in loose.items() for _ in numbers[needed.count(card) :]]
        for pile, cards in changed:
            pile.extend((loose[card] or spare).pop() for card in cards[len(pile) :])
            for number, card in zip(pile, cards, strict=True):
                self.cards[number] = card
        self._shown = wanted

    def _finished(self, present: list[_Pile]) -> list[Card]:
        """Return the cards of the finished runs, aces on top.

        Runs that were finished earlier stay in their places.
        """
        absent = Counter(self._runs)
        absent.subtract([card.suit for pile in present for card in pile.cards if card.rank == KING])
        suits = []
        for suit in [self.cards[number].suit for number in self.piles[FINISHED][::KING]]:
            if absent[suit]:
                absent[suit] -= 1
                suits.append(suit)
        return [Card(rank, suit) for suit in [*suits, *absent.elements()] for rank in range(KING, 0, -1)]
