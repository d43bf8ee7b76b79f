"""This module defines a position, and the rules that say which moves are legal and what they do."""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from spider.cards import DECK_SIZE, KING, UNKNOWN, Card, card_names
from spider.errors import IllegalMove, ParseProblem, Refusal, Unreadable
from spider.moves import DEAL, Move

COLUMNS = 10
STOCK_ROWS = 5
RUN_LENGTH = KING
RUNS_TO_WIN = DECK_SIZE // RUN_LENGTH


class Column(NamedTuple):
    """A column holds its face-down and its face-up cards, each listed from the deepest."""

    down: tuple[Card, ...] = ()
    up: tuple[Card, ...] = ()

    @property
    def height(self) -> int:
        return len(self.down) + len(self.up)

    @property
    def run(self) -> int:
        """Return the length of the run at the end of the column, which is the most cards that can move."""
        up = self.up
        size = min(len(up), 1)
        while size < len(up) and up[-size].continues(up[-size - 1]):
            size += 1
        return size

    def accepts(self, card: Card) -> bool:
        """Return whether the card may be placed on this column."""
        return not self.up or card.fits_on(self.up[-1])

    def lift_refusal(self, size: int) -> Refusal | None:
        """Return why the last `size` cards cannot be picked up together, or None if they can."""
        if not 1 <= size <= self.height:
            return Refusal.NO_SUCH_CARDS
        if size > len(self.up):
            return Refusal.FACE_DOWN
        if size <= self.run:
            return None
        descends = all(card.fits_on(under) for under, card in pairwise(self.up[-size:]))
        return Refusal.MIXED_SUITS if descends else Refusal.OUT_OF_ORDER

    def without(self, size: int) -> "Column":
        """Return the column without its last `size` cards, turning over any card that this uncovers."""
        if self.down and size == len(self.up):
            return Column(self.down[:-1], self.down[-1:])
        return Column(self.down, self.up[:-size])

    def with_added(self, cards: tuple[Card, ...]) -> "Column":
        """Return the column with the cards added, removing any run that they finish."""
        grown = Column(self.down, self.up + cards)
        return grown.without(RUN_LENGTH) if grown.run == RUN_LENGTH else grown


class Position(NamedTuple):
    """A position holds ten columns and the stock, in dealing order. Finished runs are not stored."""

    columns: tuple[Column, ...]
    stock: tuple[Card, ...] = ()

    def __str__(self) -> str:
        lines = [
            [f"{number}:", *card_names(column.down), *(["|"] if column.down else []), *card_names(column.up)]
            for number, column in enumerate(self.columns, 1)
        ]
        return "\n".join(" ".join(words) for words in [*lines, ["stock:", *card_names(self.stock)]])

    @property
    def cards(self) -> list[Card]:
        """Return every card, column by column and then the stock."""
        return [*(card for down, up in self.columns for card in down + up), *self.stock]

    def with_cards(self, cards: Iterable[Card]) -> "Position":
        """Return a position of the same shape that holds other cards, given in the order of `cards`."""
        rest = iter(cards)
        columns = [Column(*(tuple(islice(rest, len(part))) for part in column)) for column in self.columns]
        return Position(tuple(columns), tuple(rest))

    @property
    def cards_on_table(self) -> int:
        return sum(column.height for column in self.columns)

    @property
    def face_down(self) -> int:
        """Return the number of face-down cards in the columns."""
        return sum(len(column.down) for column in self.columns)

    @property
    def rows_left(self) -> int:
        """Return how many more times the stock can be dealt."""
        return len(self.stock) // COLUMNS

    @property
    def runs_finished(self) -> int:
        return (DECK_SIZE - self.cards_on_table - len(self.stock)) // RUN_LENGTH

    @property
    def gaps(self) -> list[int]:
        """Return the indexes of the empty columns."""
        return [index for index, column in enumerate(self.columns) if not column.up]

    @property
    def is_won(self) -> bool:
        return not self.stock and not self.cards_on_table

    @property
    def shows_unknown(self) -> bool:
        """Return whether an unknown card lies face up."""
        return any(UNKNOWN in column.up for column in self.columns)

    def refusal(self, move: Move) -> Refusal | None:
        """Return why the move is illegal, or None if it is legal."""
        if move == DEAL:
            if not self.stock:
                return Refusal.STOCK_USED_UP
            # With fewer cards than columns, the gaps could never all be filled.
            return Refusal.GAP_UNFILLED if self.gaps and self.cards_on_table >= COLUMNS else None
        if not (0 <= move.source < COLUMNS and 0 <= move.target < COLUMNS):
            return Refusal.NO_SUCH_CARDS
        source = self.columns[move.source]
        if refusal := source.lift_refusal(move.size):
            return refusal
        if move.source == move.target:
            return Refusal.SAME_COLUMN
        return None if self.columns[move.target].accepts(source.up[-move.size]) else Refusal.WRONG_RANK

    def targets(self, source: int, size: int) -> list[int]:
        """Return the columns to which the last `size` cards of `source` may move."""
        return [target for target in range(COLUMNS) if not self.refusal(Move(source, target, size))]

    def legal_moves(self) -> Iterator[Move]:
        for source, column in enumerate(self.columns):
            for size in range(1, column.run + 1):
                for target in self.targets(source, size):
                    yield Move(source, target, size)
        if not self.refusal(DEAL):
            yield DEAL

    def play(self, move: Move) -> "Position":
        """Return the position after the move, with cards turned over and finished runs removed.

        Raise `IllegalMove` if the rules refuse it.
        """
        if refusal := self.refusal(move):
            raise IllegalMove(refusal)
        if move == DEAL:
            row = zip(self.columns, self.stock, strict=False)
            return Position(tuple(column.with_added((card,)) for column, card in row), self.stock[COLUMNS:])
        columns = list(self.columns)
        source = columns[move.source]
        columns[move.source] = source.without(move.size)
        columns[move.target] = columns[move.target].with_added(source.up[-move.size :])
        return Position(tuple(columns), self.stock)


def replay(position: Position, moves: Iterable[Move]) -> Position:
    """Return the position after all the moves, or raise `IllegalMove`."""
    for move in moves:
        position = position.play(move)
    return position


def replay_input(position: Position, moves: Iterable[Move]) -> Position:
    """Replay moves that a user supplied, and raise an `Unreadable` that names any illegal one."""
    for count, move in enumerate(moves, 1):
        try:
            position = position.play(move)
        except IllegalMove as error:
            raise Unreadable(ParseProblem.ILLEGAL_MOVE, count=count, move=move, reason=error.reason) from None
    return position
