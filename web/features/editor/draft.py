"""This module holds a position that is being entered, and the edits that can be made to it."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from spider import Card, Column, Position, Sketch, Unreadable, deal
from spider.cards import DECK_SIZE, UNKNOWN
from spider.decks import DECKS, CardPool, sorted_suits
from spider.formats.canonical import parse_canonical
from spider.position import COLUMNS, STOCK_ROWS
from spider.sketch import check_column, check_stock
from web.table.piles import FINISHED, STOCK


class DraftProblem(Enum):
    """These are the reasons why an edit is refused, or why a draft cannot be played yet."""

    NONE_LEFT = auto()
    NO_ROOM = auto()
    OTHER_SUITS = auto()
    NO_SLOT = auto()
    NO_RUN = auto()
    RANK_FIRST = auto()
    UNFINISHED = auto()
    ENDS_FACE_DOWN = auto()
    NOTHING_TO_PLAY = auto()


class Draft(NamedTuple):
    """A draft may be unfinished but never impossible: an edit that would make it so raises `Unreadable`."""

    sketch: Sketch
    pile: int = 0  # the one being edited: a column, `STOCK` or `FINISHED`
    row: int | None = None  # the card to be replaced there; None adds one, face up

    @classmethod
    def opening(cls, deck: str) -> "Draft":
        """Return a fresh deal that lacks only its ten face-up cards."""
        columns, stock = deal(1, 1).with_cards([UNKNOWN] * DECK_SIZE)
        return cls(Sketch(Position(tuple(Column(down) for down, _ in columns), stock), CardPool(deck)))

    @classmethod
    def empty(cls, deck: str) -> "Draft":
        return cls(Sketch(Position((Column(),) * COLUMNS), CardPool(deck)))

    @property
    def position(self) -> Position:
        return self.sketch.position

    @property
    def to_place(self) -> int:
        return self.sketch.pool.cards.total() - len(self.position.cards)

    @property
    def bare_columns(self) -> list[int]:
        """Return the columns that still end in a face-down card."""
        return [index for index, (down, up) in enumerate(self.position.columns) if down and not up]

    @property
    def cards(self) -> tuple[Card, ...]:
        """Return the cards of the pile that is being edited."""
        if self.pile < COLUMNS:
            return self._column.down + self._column.up
        return self.position.stock if self.pile == STOCK else ()

    @property
    def hidden(self) -> int:
        """Return how many of that pile's cards lie face down."""
        return len(self._column.down if self.pile < COLUMNS else self.cards)

    @property
    def left(self) -> Counter[Card]:
        """Return the cards that may be put where the cursor is."""
        return Counter([*self.sketch.unplaced, *(() if self.row is None else [self.cards[self.row]])])

    def checked(self) -> "Draft":
        position, pool = self.sketch
        if not pool.is_possible:
            raise Unreadable(DraftProblem.OTHER_SUITS)
        for card in Counter(card for card in position.cards if card != UNKNOWN) - pool.cards:
            raise Unreadable(
                DraftProblem.NONE_LEFT if card.suit in pool.deck else DraftProblem.OTHER_SUITS, card=card
            )
        if self.to_place < 0:
            raise Unreadable(DraftProblem.NO_ROOM)
        for column in position.columns:
            check_column(Column((), column.up))
        check_stock(position.stock)
        return self

    def finished(self) -> Sketch:
        """Return the draft as a playable position, or raise `Unreadable` to say what it lacks."""
        if self.bare_columns:
            raise Unreadable(DraftProblem.ENDS_FACE_DOWN, column=self.bare_columns[0] + 1)
        if self.to_place:
            raise Unreadable(DraftProblem.UNFINISHED, count=self.to_place)
        if self.position.is_won:
            raise Unreadable(DraftProblem.NOTHING_TO_PLAY)
        return parse_canonical(str(self.sketch))

    # The cursor.

    def at(self, pile: int, row: int | None = None) -> "Draft":
        moved = self._replace(pile=pile % (FINISHED + 1))
        if row is None and moved.pile == STOCK:  # Nothing is added there, so start at the first to be named.
            row = moved.cards.index(UNKNOWN) if UNKNOWN in moved.cards else 0
        return moved._replace(row=row if row is not None and row < len(moved.cards) else None)

    def stepped(self, step: int) -> "Draft":
        last = len(self.cards) - (self.pile == STOCK)
        return self.at(self.pile, max(0, min((last if self.row is None else self.row) + step, last)))

    # Edits.

    def placed(self, cards: Sequence[Card]) -> "Draft":
        if self.row is not None:
            stored = self.cards[self.row + len(cards) :]
            if self.pile == STOCK and self.row + len(cards) > len(self.cards):
                raise Unreadable(DraftProblem.NO_ROOM)
            return self._with(self.cards[: self.row] + tuple(cards) + stored, self.hidden).stepped(len(cards))
        if self.pile >= COLUMNS:
            raise Unreadable(DraftProblem.NO_SLOT)
        edited = self._with(self.cards + tuple(cards), self.hidden)
        # If each card still to come must go on a column of its own, as in an opening, move on by itself.
        if (bare := edited.bare_columns) and len(bare) == edited.to_place:
            return edited.at(next((index for index in bare if index > self.pile), bare[0]))
        return edited

    def run_down_to(self, rank: int) -> list[Card]:
        """Return the cards that continue the run before the cursor down to that rank."""
        before = self.cards[: self.row]
        if not before or rank >= before[-1].rank:
            raise Unreadable(DraftProblem.NO_RUN)
        return [before[-1]._replace(rank=lower) for lower in range(before[-1].rank - 1, rank - 1, -1)]

    def erased(self) -> "Draft":
        """Remove the face-up card at the cursor, or make the hidden card there unknown."""
        if self.row is None and 0 < self.pile < COLUMNS and not self._column.up:
            before = self.at(self.pile - 1)
            return before.erased() if before._column.up else before
        row = len(self.cards) - 1 if self.row is None else self.row
        if row >= self.hidden:
            return self._with(self.cards[:row] + self.cards[row + 1 :], self.hidden).at(self.pile, self.row)
        if self.row is None:
            return self
        return self._with((*self.cards[:row], UNKNOWN, *self.cards[row + 1 :]), self.hidden)

    def with_hidden(self, step: int) -> "Draft":
        """Add or remove one face-down card of a column, or one row of the stock."""
        cards, hidden = self.cards, self.hidden
        if self.pile < COLUMNS and hidden + step >= 0:
            down = (*cards[:hidden], UNKNOWN)[: hidden + step]
            return self._with(down + cards[hidden:], hidden + step).at(self.pile)
        if self.pile == STOCK and 0 <= self.position.rows_left + step <= STOCK_ROWS:
            return self._with((UNKNOWN,) * COLUMNS + cards if step > 0 else cards[COLUMNS:], 0).at(STOCK)
        return self

    def with_finished(self, suit: str, step: int) -> "Draft":
        pool = self.sketch.pool
        if step > 0 and suit not in pool.runs:
            return self
        finished = sorted_suits(pool.finished + suit) if step > 0 else pool.finished.replace(suit, "", 1)
        return self._replace(sketch=Sketch(self.position, pool._replace(finished=finished))).checked()

    def with_deck(self, deck: str) -> "Draft":
        """Change the deck. Between decks with the same number of suits, the cards change their suits too."""
        position, (old, finished) = self.sketch
        if len(old) == len(deck):
            pairs = zip(sorted_suits(set(old) - set(deck)), sorted_suits(set(deck) - set(old)), strict=True)
            new = str.maketrans(dict(pairs))
            position = position.with_cards(Card(rank, suit.translate(new)) for rank, suit in position.cards)
            finished = sorted_suits(finished.translate(new))
        return self._replace(sketch=Sketch(position, CardPool(deck, finished))).checked()

    def with_suit(self, suit: str) -> "Draft":
        """Change to the nearest deck that has this suit as well as those in use, which stay as they are."""
        position, (old, finished) = self.sketch
        wanted = {suit, *finished, *(card.suit for card in position.cards if card != UNKNOWN)}
        deck = next(deck for deck in DECKS if len(deck) >= len(old) and wanted <= set(deck))
        pool = CardPool(deck, finished)
        if Counter(card for card in position.cards if card != UNKNOWN) - pool.cards:
            raise Unreadable(DraftProblem.OTHER_SUITS)
        return self._replace(sketch=Sketch(position, pool)).checked()

    @property
    def _column(self) -> Column:
        return self.position.columns[self.pile]

    def _with(self, cards: tuple[Card, ...], hidden: int) -> "Draft":
        columns, stock = list(self.position.columns), self.position.stock
        if self.pile == STOCK:
            stock = cards
        else:
            columns[self.pile] = Column(cards[:hidden], cards[hidden:])
        return self._replace(sketch=self.sketch._replace(position=Position(tuple(columns), stock))).checked()
