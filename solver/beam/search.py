"""This module runs one beam search, which has a stage for each row of the stock.

A stage makes moves until its positions stop improving. The best of them then fill their gaps, take the next
row, and start the next stage. The search skips many moves and positions, so its failure proves nothing.
"""

from operator import attrgetter, itemgetter
from random import Random
from typing import NamedTuple, TypeAlias

from solver.beam.lookahead import lookahead_costs, with_noise
from solver.beam.moves import MoveGenerator, gap_filling_moves, promising_moves
from solver.beam.nodes import KEYS_BY_COLUMN, RANK_KEYS, BeamNode, KeyTable
from solver.beam.piles import Pile, landing_cost, pile_of
from solver.beam.weights import Weights
from solver.codes import ACE_TO_KING, encode
from solver.effort import CHECKPOINT, Search
from spider import DEAL, Move, Position
from spider.position import COLUMNS

SHORTLIST_PERCENT = 70  # of the width: how many positions with gaps, and how many without, end a stage
MAX_STORED_BEAMS = 5  # how many beams of positions may accumulate before they are cut to the shortlist
SET_UP_POSITIONS = 10  # setting up a stage takes about as long as examining this many positions
PARENTS_AT_ONCE, BUILT_AT_ONCE = 32, 96  # positions examined, and positions built, between yields

# A move that is scored but not yet made: the cost after it, the position before it, the pile, the card picked
# up, where it goes, what that card will cost there, and the card that will then end that column.
ScoredMove: TypeAlias = tuple[int, BeamNode, Pile, int, Pile, int, int]

_cost = attrgetter("cost")


class BeamConfig(NamedTuple):
    """A configuration holds the parameters of one beam search."""

    weights: Weights
    width: int  # how many positions the beam holds
    generate_moves: MoveGenerator = promising_moves
    noise: int = 0  # the most noise to add to the look-ahead, in the units of the weights
    seed: int = 0  # of that noise
    column_biases: tuple[int, ...] = (0,) * COLUMNS  # by column: added to `Weights.broken`
    top_keys: KeyTable = KEYS_BY_COLUMN  # decides which sets of top cards count as the same
    by_shape: bool = False  # whether to tell apart positions that differ only beneath a dealt row
    patience: int = 5  # moves without a new best position before a stage ends
    last_patience: int = 14  # the same for the last stage, where stopping means failure


class BeamResult(NamedTuple):
    """A result holds the best line that a beam search found, which may not win."""

    line: tuple[Move, ...]
    disorder: int  # of the position after that line, which has dealt every row

    @property
    def won(self) -> bool:
        return not self.disorder


def next_width(width: int) -> int:
    """Return the width for the next retry. Slow growth leaves time for more retries."""
    return width * 3 // 2


def beam_search(position: Position, config: BeamConfig) -> Search[BeamResult]:
    """Return a winning line if the beam finds one, and otherwise the line to its best position."""
    stock, random = encode(position.stock), Random(config.seed)
    rows = [stock[start : start + COLUMNS] for start in range(0, len(stock) + 1, COLUMNS)]
    stage = _Stage(rows[0], config, random)
    piles = [
        pile_of(index, column, stage.column_weights[index]) for index, column in enumerate(position.columns)
    ]
    beam = [BeamNode.of(sum(run.cost for pile in piles for run in pile.runs()), piles, None, config.top_keys)]
    for row in rows[1:]:
        improved = yield from stage.improve(beam)
        ready = yield from stage.fill_gaps(improved)
        beam = yield from stage.deal(ready)
        stage = _Stage(row, config, random)
    best = yield from stage.finish(beam)
    return BeamResult(best.line(), best.disorder())


def _cheapest_of_each_shape(nodes: list[BeamNode]) -> Search[list[BeamNode]]:
    """Add each node's shape to its keys, and return the cheapest node of each shape."""
    selected = {}
    for order, node in enumerate(sorted(nodes, key=_cost, reverse=True)):
        selected[node.add_shape_to_keys()] = node
        if not order % BUILT_AT_ONCE:
            yield CHECKPOINT
    return list(selected.values())


class _Stage:
    """A stage searches the moves before `row` is dealt. The last stage has an empty row."""

    def __init__(self, row: bytes, config: BeamConfig, random: Random) -> None:
        self.row = row
        self.config = config
        self.weights = weights = config.weights
        self.column_weights = [
            weights._replace(broken=weights.broken + bias) if bias else weights
            for bias in config.column_biases
        ]
        self.width = config.width
        self.generate_moves = config.generate_moves
        self.shortlist_size = max(config.width * SHORTLIST_PERCENT // 100, 1)
        self.max_gaps = COLUMNS if row else 1  # with no row to come, one gap is as good as another
        self.lookahead = lookahead_costs(row, config.weights)
        if config.noise:
            self.lookahead = with_noise(self.lookahead, config.noise, random)
        self.cheapest: dict[int, int] = {}  # by `tops_key`: the lowest cost that has had a place in the beam

    def improve(self, starts: list[BeamNode]) -> Search[list[BeamNode]]:
        """Advance the beam until it stops improving, and return the best positions seen."""
        beam = yield from self._first_beam(starts)
        best, lowest, stalled = list(beam), beam[0].cost, 0
        patience, generate_moves = self.config.patience, self.generate_moves
        while stalled < patience and (beam := (yield from self._advance(beam, generate_moves, self.width))):
            best += beam
            if len(best) > MAX_STORED_BEAMS * self.width:
                yield CHECKPOINT
                best = self._shortlist(best)
            lowest, stalled = (beam[0].cost, 0) if beam[0].cost < lowest else (lowest, stalled + 1)
        return self._shortlist(best)

    def fill_gaps(self, nodes: list[BeamNode]) -> Search[list[BeamNode]]:
        """Fill the gaps of each position, and return the best results in which a deal is legal."""
        ready: list[BeamNode] = []
        while nodes:
            waiting: list[BeamNode] = []
            for node in nodes:
                (ready if node.may_deal() else waiting).append(node)
            self.cheapest.clear()  # a filled gap is worse than anything seen, but there is no choice
            nodes = yield from self._advance(waiting, gap_filling_moves, self.shortlist_size)
        return ready

    def deal(self, nodes: list[BeamNode]) -> Search[list[BeamNode]]:
        """Return the positions after the row is dealt on each of the nodes."""
        covered: dict[Pile, tuple[Pile, int]] = {}  # the positions share most of their piles
        dealt = {}
        for node in nodes:
            cost, piles = node.cost, []
            for pile in node.piles:
                if pile not in covered:
                    covered[pile] = self._deal_on(pile)
                after, change = covered[pile]
                piles.append(after)
                cost += change
            dealt[cost, node.tops_key] = BeamNode.of(cost, piles, (node.path, *DEAL), self.config.top_keys)
            yield 1
        starts = list(dealt.values())
        return (yield from _cheapest_of_each_shape(starts)) if self.config.by_shape else starts

    def finish(self, starts: list[BeamNode]) -> Search[BeamNode]:
        """Search the last stage, and return a won position, or else the best one seen."""
        beam = yield from self._first_beam(starts)
        best, to_beat, stalled = beam[0], beam[0].cost, 0
        while beam and stalled < self.config.last_patience:
            for node in beam:
                if node.is_empty():
                    return node
            stalled += 1
            if beam[0].cost < to_beat:
                best, to_beat, stalled = beam[0], beam[0].cost, 0
            to_beat += self.weights.move  # progress is worth any number of moves now
            beam = yield from self._advance(beam, self.generate_moves, self.width)
        return best

    def _first_beam(self, starts: list[BeamNode]) -> Search[list[BeamNode]]:
        """Add this stage's look-ahead to the costs of the starting nodes, and return the cheapest."""
        yield SET_UP_POSITIONS
        for node in starts:
            node.cost += sum([self.lookahead[pile.column][pile.top] for pile in node.piles])
        beam = sorted(starts, key=_cost)[: self.width]
        self.cheapest = {node.tops_key: node.cost for node in reversed(beam)}
        return beam

    def _advance(
        self, beam: list[BeamNode], generate_moves: MoveGenerator, width: int
    ) -> Search[list[BeamNode]]:
        """Return the best positions that are one move on from the beam, cheapest first."""
        children: list[ScoredMove] = []
        for start in range(0, len(beam), PARENTS_AT_ONCE):
            parents = beam[start : start + PARENTS_AT_ONCE]
            children += self._score(parents, generate_moves)
            yield len(parents)
        children.sort(key=itemgetter(0))
        return (yield from self._select(children, width))

    def _score(self, parents: list[BeamNode], generate_moves: MoveGenerator) -> list[ScoredMove]:
        """Score each move without making it, from the few cost terms that it changes."""
        lookahead, weights = self.lookahead, self.weights
        off_suit = weights.move + weights.off_suit
        children = []
        for node in parents:
            moved = node.cost + weights.move
            for pile, card, onto in generate_moves(node.piles, self.max_gaps):
                top = landed = pile.top
                here, there = lookahead[pile.column], lookahead[onto.column]
                if card == pile.head:
                    cost = moved - here[top] + here[pile.below.top] - pile.cost
                else:
                    cost = moved - here[top] + here[card + 1]
                if onto.top != card + 1:
                    landing = off_suit if onto.top else landing_cost(onto, card, weights)
                elif onto.head - top != ACE_TO_KING:
                    landing = 0
                else:
                    landing, landed = -onto.cost, onto.below.top
                cost += landing - there[onto.top] + there[landed]
                children.append((cost, node, pile, card, onto, landing, landed))
        return children

    def _select(self, children: list[ScoredMove], width: int) -> Search[list[BeamNode]]:
        """Make the cheapest moves that leave the beam varied, and build only those positions.

        A beam would soon fill with near copies of one position. It therefore holds one position for each mix
        of top ranks, and accepts a set of top cards again only at a lower cost than before.
        """
        cheapest, top_keys = self.cheapest, self.config.top_keys
        selected: dict[int, BeamNode] = {}
        for cost, node, pile, card, onto, landing, landed in children:
            uncovered = pile.below.top if card == pile.head else card + 1
            ranks_key = (
                node.ranks_key
                - RANK_KEYS[pile.top]
                + RANK_KEYS[uncovered]
                - RANK_KEYS[onto.top]
                + RANK_KEYS[landed]
            )
            if ranks_key in selected:
                continue
            source, target = pile.column, onto.column
            here, there = top_keys[source], top_keys[target]
            tops_key = node.tops_key - here[pile.top] + here[uncovered] - there[onto.top] + there[landed]
            if tops_key in cheapest and cheapest[tops_key] <= cost:
                continue
            cheapest[tops_key] = cost
            piles = node.piles.copy()
            piles[source] = pile.without(card)
            piles[target] = onto.with_added(card, pile.top, landing)
            selected[ranks_key] = BeamNode(
                cost, piles, tops_key, ranks_key, (node.path, source, target, card - pile.top + 1)
            )
            if len(selected) == width:
                break
            if not len(selected) % BUILT_AT_ONCE:
                yield CHECKPOINT
        return list(selected.values())

    def _shortlist(self, nodes: list[BeamNode]) -> list[BeamNode]:
        """Return the cheapest positions with gaps, and the cheapest without.

        The two kinds do not compete, because a gap looks cheap until it has to be filled.
        """
        full: dict[int, BeamNode] = {}
        gapped: dict[int, BeamNode] = {}
        for node in sorted(nodes, key=_cost):
            kind = gapped if node.has_gap() else full
            if len(kind) < self.shortlist_size:
                kind.setdefault(node.ranks_key, node)
        return [*full.values(), *gapped.values()]

    def _deal_on(self, pile: Pile) -> tuple[Pile, int]:
        """Return the pile with its card from the row, and the change in cost, which drops the look-ahead."""
        card = self.row[pile.column]
        landing = landing_cost(pile, card, self.column_weights[pile.column])
        after = pile.with_added(card, card, landing)
        finished_a_run = after is pile.below
        return after, (-pile.cost if finished_a_run else landing) - self.lookahead[pile.column][pile.top]
