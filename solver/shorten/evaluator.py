"""This module builds and rates the piles of one stage. Each is rated once, however often it occurs."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final, NamedTuple

from solver.codes import ACE_TO_KING, CODES, NO_CARD, RANK, encode
from solver.shorten.features import run_features, top_features
from solver.shorten.guide import NEXT_CARD, Guide
from solver.shorten.outlook import Outlook
from solver.shorten.piles import RatedPile, scramble
from spider import Column
from spider.cards import KING
from spider.position import COLUMNS

MOVE: Final = 100  # The weights are in hundredths of a move.
PILES_PER_POSITION: Final = 2  # examining a position takes about as long as rating this many piles

_FLOOR: Final = RatedPile(
    0, None, NO_CARD, NO_CARD
)  # Gaps lie on this, so that they are not reference cycles.


class Costs(NamedTuple):
    """Costs hold everything that decides how one search rates a position."""

    weights: Sequence[Sequence[int]]  # by rows left, then feature. The last list serves all earlier stages.
    price: int  # of a move. Above `MOVE`, the search takes more risk for a shorter win.
    guide: Guide
    noise: int = 0  # the most that is added at random to the cost of one card lying on another
    seed: int = 0  # of that noise


class Evaluator:
    """An evaluator makes the piles of one stage, and remembers them."""

    def __init__(self, outlook: Outlook, costs: Costs) -> None:
        self.outlook = outlook
        self.weights = costs.weights[min(outlook.rows_left, len(costs.weights) - 1)]
        self.price = costs.price
        self.bonuses = costs.guide.get(outlook.rows_left, {})
        self.noise = costs.noise
        self.seed = costs.seed
        self.stacked: dict[tuple[RatedPile, int, int], RatedPile] = {}  # the results of `stack`
        # These are the results of `add`, by head, top and pile. The beam reads them, which saves it a call.
        self.added: list[defaultdict[int, dict[RatedPile, RatedPile]]] = [
            defaultdict(dict) for _ in range(CODES)
        ]
        self.copies: dict[RatedPile, RatedPile] = {}  # the results of `copy`
        self.charged = 0  # how many positions' worth of effort `new_effort` has reported
        self.gaps = [self._gap(column) for column in range(COLUMNS)]

    def new_effort(self) -> int:
        """Return the effort that has gone into rating piles since the last call."""
        before, self.charged = self.charged, len(self.stacked) // PILES_PER_POSITION
        return self.charged - before

    def pile_of(self, index: int, column: Column) -> RatedPile:
        """Convert a column to a pile. Each face-down card is a run by itself."""
        pile = self.gaps[index]
        for row, card in enumerate(encode(column.down + column.up)):
            pile = self.stack(pile, card, card) if row <= len(column.down) else self.add(pile, card, card)
        return pile

    def copy(self, pile: RatedPile) -> RatedPile:
        """Return this stage's pile with the same cards as a pile from another stage."""
        if pile.top == NO_CARD:
            return self.gaps[pile.column]
        if pile not in self.copies:
            self.copies[pile] = self.stack(self.copy(pile.below), pile.head, pile.top)
        return self.copies[pile]

    def add(self, pile: RatedPile, head: int, top: int) -> RatedPile:
        """Return the pile with a run added, which joins it if it can. A finished run is removed."""
        if pile.top != head + 1:
            result = self.stack(pile, head, top)
        elif pile.head - top == ACE_TO_KING:
            result = pile.below
        else:
            result = self.stack(pile.below, pile.head, top)
        self.added[head][top][pile] = result
        return result

    def stack(self, below: RatedPile, head: int, top: int) -> RatedPile:
        """Return the pile that has a separate run on `below`."""
        pile = self.stacked.get((below, head, top))
        if pile is None:
            pile = self.stacked[below, head, top] = RatedPile(below.column, below, head, top)
            pile.cost = self._run_cost(pile)
            pile.runs_cost = below.runs_cost + pile.cost
            pile.rating = pile.runs_cost + self._top_cost(pile)
        return pile

    def _gap(self, column: int) -> RatedPile:
        gap = RatedPile(column, _FLOOR, NO_CARD, NO_CARD)
        gap.rating = self._top_cost(gap)
        if self.outlook.rows_left:  # After the last deal, the order of the columns does not matter.
            gap.key = scramble(column)
        return gap

    def _run_cost(self, pile: RatedPile) -> int:
        cost = 0 if pile.head & RANK == KING else self.price
        for feature in run_features(pile, self.outlook):
            cost += self.weights[feature]
        column, head, under = pile.column, pile.head, pile.below.top
        random = scramble(self.seed << 24 | column << 16 | head << 8 | under)
        return cost + random % (2 * self.noise + 1) - self.noise - self.bonuses.get((column, head, under), 0)

    def _top_cost(self, pile: RatedPile) -> int:
        cost = 0
        for feature in top_features(pile, self.outlook):
            cost += self.weights[feature]
        # These features mostly count the moves that the next row will save, so they follow the price.
        return cost * self.price // MOVE - self.bonuses.get((pile.column, NEXT_CARD, pile.top), 0)
