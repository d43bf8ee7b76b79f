"""A position, and the rules that lead from one to the next."""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from spider.cards import DECK_SIZE, KING, UNKNOWN, Card, names
from spider.errors import IllegalMove, ParseProblem, Refusal, Unreadable
from spider.moves import DEAL, Move

COLUMNS = 10
STOCK_ROWS = 5
RUN_LENGTH = KING
RUNS_TO_WIN = DECK_SIZE // RUN_LENGTH


class Column(NamedTuple):
    """Face-down and face-up cards, each from the deepest."""

    down: tuple[Card, ...] = ()
    up: tuple[Card, ...] = ()

    @property
    def height(self) -> int:
        return len(self.down) + len(self.up)

    @property
    def run(self) -> int:
        """How many cards at the end lift together."""
        up = self.up
        size = min(len(up), 1)
        while size < len(up) and up[-size].continues(up[-size - 1]):
            size += 1
        return size

    def accepts(self, card: Card) -> bool:
        return not self.up or card.fits_on(self.up[-1])

    def lift_refusal(self, size: int) -> Refusal | None:
        """Why the last `size` cards do not lift together, if they do not."""
        if not 1 <= size <= self.height:
            return Refusal.NO_SUCH_CARDS
        if size > len(self.up):
            return Refusal.FACE_DOWN
        if size <= self.run:
            return None
        descends = all(card.fits_on(under) for under, card in pairwise(self.up[-size:]))
        return Refusal.MIXED_SUITS if descends else Refusal.OUT_OF_ORDER

    def without(self, size: int) -> "Column":
        """The column less its last cards, with any card that this uncovers turned over."""
        if self.down and size == len(self.up):
            return Column(self.down[:-1], self.down[-1:])
        return Column(self.down, self.up[:-size])

    def with_added(self, cards: tuple[Card, ...]) -> "Column":
        """The column with cards added, less any run that they finish."""
        grown = Column(self.down, self.up + cards)
        return grown.without(RUN_LENGTH) if grown.run == RUN_LENGTH else grown


class Position(NamedTuple):
    """Ten columns, and the stock in dealing order. Cards that are absent are finished runs."""

    columns: tuple[Column, ...]
    stock: tuple[Card, ...] = ()

    def __str__(self) -> str:
        lines = [
            [f"{number}:", *names(column.down), *(["|"] if column.down else []), *names(column.up)]
            for number, column in enumerate(self.columns, 1)
        ]
        return "\n".join(" ".join(words) for words in [*lines, ["stock:", *names(self.stock)]])

    @property
    def cards(self) -> list[Card]:
        """In the order of the text form."""
        return [*(card for down, up in self.columns for card in down + up), *self.stock]

    def with_cards(self, cards: Iterable[Card]) -> "Position":
        """The same shape with other cards, given in the order of `cards`."""
        rest = iter(cards)
        columns = [Column(*(tuple(islice(rest, len(part))) for part in column)) for column in self.columns]
        return Position(tuple(columns), tuple(rest))

    @property
    def cards_on_table(self) -> int:
        return sum(column.height for column in self.columns)

    @property
    def face_down(self) -> int:
        return sum(len(column.down) for column in self.columns)

    @property
    def rows_left(self) -> int:
        return len(self.stock) // COLUMNS

    @property
    def runs_finished(self) -> int:
        return (DECK_SIZE - self.cards_on_table - len(self.stock)) // RUN_LENGTH

    @property
    def gaps(self) -> list[int]:
        return [index for index, column in enumerate(self.columns) if not column.up]

    @property
    def is_won(self) -> bool:
        return not self.stock and not self.cards_on_table

    @property
    def shows_unknown(self) -> bool:
        return any(UNKNOWN in column.up for column in self.columns)

    def refusal(self, move: Move) -> Refusal | None:
        """Why the move is illegal, or None if it is legal."""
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
        """The columns that the last `size` cards of `source` may move to."""
        return [target for target in range(COLUMNS) if not self.refusal(Move(source, target, size))]

    def legal_moves(self) -> Iterator[Move]:
        for source, column in enumerate(self.columns):
            for size in range(1, column.run + 1):
                for target in self.targets(source, size):
                    yield Move(source, target, size)
        if not self.refusal(DEAL):
            yield DEAL

    def play(self, move: Move) -> "Position":
        """The position after the move, with cards turned and finished runs lifted."""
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
    for move in moves:
        position = position.play(move)
    return position


def replay_input(position: Position, moves: Iterable[Move]) -> Position:
    """`replay`, for moves that someone typed or sent: an illegal one is `Unreadable`, and is named."""
    for count, move in enumerate(moves, 1):
        try:
            position = position.play(move)
        except IllegalMove as error:
            raise Unreadable(ParseProblem.ILLEGAL_MOVE, count=count, move=move, reason=error.reason) from None
    return position
