"""This module runs one beam search for a short win.

It has a stage for each row of the stock, and within a stage a *layer* for each number of moves since the
start. Positions compete only within their layer. One that has put off its easy joins, in the hope that the
stock will make some for it, therefore survives beside one that looks better for having made them.
"""

from collections.abc import Sequence
from operator import itemgetter
from typing import Final, NamedTuple, TypeAlias

from solver.beam.moves import gap_filling_moves, lengthening_moves
from solver.beam.nodes import line_of
from solver.codes import RANK
from solver.effort import CHECKPOINT, Search
from solver.shorten.evaluator import Costs, Evaluator
from solver.shorten.nodes import Node
from solver.shorten.outlook import Outlook
from solver.shorten.piles import RatedPile
from spider import DEAL, Move, Position
from spider.position import COLUMNS

WIDTH_PER_REPEAT: Final = 64  # For each this much width, one more position may show the same mix of ranks.
DEALT_PERCENT: Final = 50  # of the width: how many of a layer's positions may take the next row
SET_UP_POSITIONS: Final = 20  # setting up a stage takes about as long as examining this many positions
DEALS_PER_POSITION: Final = 4  # examining a position takes about as long as this many deals
PARENTS_AT_ONCE: Final = 24  # positions examined, or rated for a deal, between yields
BUILT_AT_ONCE: Final = 96  # positions built between yields

Layers: TypeAlias = dict[int, list[Node]]  # by the number of moves since the start
Dealable: TypeAlias = list[tuple[int, Node]]  # each node with what it will cost after the deal

# A move that is scored but not yet made: the cost after it, the position before it, the source and target
# piles after it, and its size. A stage's starting position competes for its layer as a move of size 0.
Child: TypeAlias = tuple[int, Node, RatedPile, RatedPile, int]

_UNLIMITED: Final = 1 << 29  # higher than any cost
_NO_PILES: Final[list[tuple[RatedPile, ...]]] = [()] * (RANK + 1)
_first: Final = itemgetter(0)


class Limits(NamedTuple):
    """Limits say which positions and moves a beam leaves out."""

    width: int  # the most positions in a layer
    margin: (
        int  # Before the last deal, a layer narrows to nothing at this much above its stage's lowest cost.
    )
    splits_runs: bool  # whether to try moving part of a run to make a longer one
    max_moves: int


def find_win(
    position: Position, outlooks: Sequence[Outlook], costs: Costs, limits: Limits
) -> Search[tuple[Move, ...] | None]:
    """Return a win within the limits, or None if the beam finds none. The outlooks are by rows left."""
    evaluator = Evaluator(outlooks[position.rows_left], costs)
    starts = first_layers(position, evaluator)
    for rows_left in reversed(range(position.rows_left)):
        following = Evaluator(outlooks[rows_left], costs)
        starts = yield from Stage(evaluator, limits).deal(starts, following)
        if not starts:
            return None
        evaluator = following
    winner = yield from Stage(evaluator, limits).finish(starts)
    return line_of(winner.path) if winner else None


def first_layers(position: Position, evaluator: Evaluator) -> Layers:
    """Return the starts of the first stage, which are the position alone."""
    piles = [evaluator.pile_of(index, column) for index, column in enumerate(position.columns)]
    return {0: [Node.of(0, piles, None)]}


class Stage:
    """A stage searches the moves between two deals."""

    def __init__(self, evaluator: Evaluator, limits: Limits) -> None:
        self.evaluator = evaluator
        self.limits = limits
        self.is_last = not evaluator.outlook.rows_left
        self.lowest = _UNLIMITED  # the lowest cost so far
        self.seen: set[int] = set()  # the keys of the positions that have had a place in a layer
        self.covered: dict[RatedPile, RatedPile] = {}  # each pile with its card from the next row

    def deal(self, starts: Layers, following: Evaluator) -> Search[Layers]:
        """Search on from the starts, and return the best positions after the deal, rated by `following`."""
        yield SET_UP_POSITIONS
        self.lowest = min([node.cost for nodes in starts.values() for node in nodes])
        dealable: dict[int, Dealable] = {}
        layer: list[Node] = []
        for moves in range(min(starts), self.limits.max_moves):
            layer = yield from self.advance(layer, starts.get(moves, []), moves)
            if not layer and moves >= max(starts):
                break
            best = yield from self._best_to_deal(layer, moves + 1, following)
            if best:
                dealable[moves + 1] = best
        return (yield from self._deal_within_margin(dealable))

    def finish(self, starts: Layers) -> Search[Node | None]:
        """Search on from the starts of the last stage, and return a won position if one is reached."""
        yield SET_UP_POSITIONS
        layer: list[Node] = []
        for moves in range(min(starts), self.limits.max_moves + 1):
            hopeful = [
                node for node in starts.get(moves, []) if moves + node.joins_left <= self.limits.max_moves
            ]
            layer = yield from self.advance(layer, hopeful, moves)
            if not layer and moves >= max(starts):
                break
            for node in layer:
                if not node.joins_left:
                    return node
        return None

    def advance(self, layer: list[Node], starts: list[Node], moves: int) -> Search[list[Node]]:
        """Return the layer after `moves` moves, chosen from the starts and the previous layer's children."""
        children: list[Child] = [(node.cost, node, node.piles[0], node.piles[0], 0) for node in starts]
        for start in range(0, len(layer), PARENTS_AT_ONCE):
            parents = layer[start : start + PARENTS_AT_ONCE]
            for node in parents:
                # Each run without a king needs a move, so the last stage may have none to spare.
                must_join = self.is_last and moves + node.joins_left > self.limits.max_moves
                self._score_whole_runs(node, must_join, children)
                if not must_join and (self.limits.splits_runs or node.joins_left < COLUMNS):
                    self._score_splits(node, children)
            yield len(parents) + self.evaluator.new_effort()
        children.sort(key=_first)
        return (yield from self._select(children))

    def _score_whole_runs(self, node: Node, must_join: bool, children: list[Child]) -> None:
        """Add the moves of whole runs. Most time is spent here, so they are scored as they are generated."""
        evaluator, added = self.evaluator, self.evaluator.added
        by_rank = _NO_PILES.copy()
        for pile in node.piles:
            by_rank[pile.rank] += (pile,)
        if self.is_last:
            highest, gaps = _UNLIMITED, by_rank[0][:1]  # With no row to come, one gap is as good as another.
        else:
            highest, gaps = self.lowest + self.limits.margin, by_rank[0]
        moved = node.cost + evaluator.price
        for pile in node.piles:
            targets = by_rank[pile.needs] + gaps if gaps and pile.depth > 1 else by_rank[pile.needs]
            if not targets or not pile.top:
                continue
            source, head, top = pile.below, pile.head, pile.top
            lifted, results = moved + source.rating - pile.rating, added[head][top]
            for onto in targets:
                if must_join and onto.top != head + 1:
                    continue
                target = results.get(onto) or evaluator.add(onto, head, top)
                cost = lifted + target.rating - onto.rating
                if cost < highest:
                    children.append((cost, node, source, target, head - top + 1))

    def _score_splits(self, node: Node, children: list[Child]) -> None:
        """Add the moves of part of a run that make a longer one, or without which no deal would be legal."""
        evaluator = self.evaluator
        splits = lengthening_moves(node.piles) if self.limits.splits_runs else []
        if not self.is_last and node.joins_left < COLUMNS and node.count_runs() < COLUMNS:
            splits += gap_filling_moves(node.piles, COLUMNS)
        for pile, card, onto in splits:
            if card != pile.head:
                source = evaluator.stack(pile.below, pile.head, card + 1)
                target = evaluator.add(onto, card, pile.top)
                cost = node.cost + evaluator.price + source.rating - pile.rating + target.rating - onto.rating
                children.append((cost, node, source, target, card - pile.top + 1))

    def _select(self, children: list[Child]) -> Search[list[Node]]:
        """Build the cheapest of the sorted children that are new to this stage and leave the layer varied."""
        if children:
            self.lowest = min(self.lowest, children[0][0])
        seen, width, margin = self.seen, self.limits.width, self.limits.margin
        highest, max_repeats = self.lowest + margin, 1 + width // WIDTH_PER_REPEAT
        repeats: dict[int, int] = {}  # by `ranks_key`
        layer: list[Node] = []
        for cost, node, source, target, size in children:
            pile, onto = node.piles[source.column], node.piles[target.column]
            key = node.key + source.key - pile.key + target.key - onto.key
            if key in seen:
                continue
            ranks_key = node.ranks_key + source.rank_key - pile.rank_key + target.rank_key - onto.rank_key
            repeated = repeats.get(ranks_key, 0)
            if repeated == max_repeats:
                continue
            if len(layer) >= (width if self.is_last else width * (highest - cost) // margin):
                break
            seen.add(key)
            repeats[ranks_key] = repeated + 1
            if size:
                piles = node.piles.copy()
                piles[source.column], piles[target.column] = source, target
                joined = pile.joins_left - source.joins_left + onto.joins_left - target.joins_left
                path = (node.path, source.column, target.column, size)
                layer.append(Node(cost, piles, key, ranks_key, node.joins_left - joined, path))
            else:
                layer.append(node)
            if not len(layer) % BUILT_AT_ONCE:
                yield CHECKPOINT
        return layer

    def _best_to_deal(self, layer: list[Node], moves: int, following: Evaluator) -> Search[Dealable]:
        """Return the nodes that will be cheapest after the deal, which is move number `moves`."""
        covered, row = self.covered, self.evaluator.outlook.row
        dealable: Dealable = []
        for node in layer:
            if not node.may_deal():
                continue
            cost = moves * following.price
            for pile in node.piles:
                if pile not in covered:
                    covered[pile] = following.add(following.copy(pile), row[pile.column], row[pile.column])
                cost += covered[pile].rating
            dealable.append((cost, node))
            if not len(dealable) % PARENTS_AT_ONCE:
                yield CHECKPOINT
        yield following.new_effort()
        dealable.sort(key=_first)
        return dealable[: self.limits.width * DEALT_PERCENT // 100 + 1]

    def _deal_within_margin(self, dealable: dict[int, Dealable]) -> Search[Layers]:
        """Return the positions after the deal whose costs are within the margin of the lowest."""
        highest = min([best[0][0] for best in dealable.values()], default=0) + self.limits.margin
        dealt: Layers = {}
        for moves, best in dealable.items():
            paid = moves * self.evaluator.price
            nodes = [
                Node.of(paid, [self.covered[pile] for pile in node.piles], (node.path, *DEAL))
                for cost, node in best
                if cost < highest
            ]
            if nodes:
                dealt[moves] = nodes
            yield len(nodes) // DEALS_PER_POSITION
        return dealt
