"""One attempt at a win: a beam search with a stage for each row of the stock.

A stage tidies the table until it stops improving. Its best positions then fill their gaps, take the next
row, and start the next stage. The search skips moves and positions freely, so its failure proves nothing.
"""

from collections.abc import Generator
from operator import itemgetter
from typing import Any, TypeAlias

from solver.codes import ACE_TO_KING, CODES, RANK, encode
from solver.outlook import Outlook, outlook_for
from solver.piles import Pile, landing_cost, pile_of
from solver.weights import Weights
from spider import DEAL, Move, Position
from spider.cards import KING
from spider.position import COLUMNS

PATIENCE = 5  # moves without a new best position before a stage ends
LAST_PATIENCE = 14  # the same once the stock is gone, when stopping means giving up
DEALT_PERCENT = 70  # of the width: how many positions with gaps, and how many without, end a stage
SLICE = 64  # positions examined between yields
STAGE_EFFORT = 20  # setting up a stage takes about as long as examining this many positions

# These are plain tuples because the search makes millions of them.
Trail: TypeAlias = tuple[Any, int, int, int] | None  # the earlier trail, then the last move's three fields
Node: TypeAlias = tuple[int, list[Pile], int, int, Trail]  # cost, piles, tops, ranks, trail
Child: TypeAlias = tuple[int, Node, Pile, int, Pile, int, int]  # see Stage.children
Work: TypeAlias = Generator[int, None, list[Node]]  # yields how many more positions it has examined

# A node's two signatures are sums over its columns' last cards, so that a move updates them at once.
# `tops` says which card ends each column; `ranks` says only how many columns end in each rank.
TOPS = [[card * CODES**column for card in range(CODES)] for column in range(COLUMNS)]
RANKS = [(COLUMNS + 1) ** (card & RANK) if card else 0 for card in range(CODES)]

by_cost = itemgetter(0)


def attempt(
    position: Position, weights: Weights, width: int, free_splits: bool = False
) -> Generator[int, None, tuple[Move, ...]]:
    """Returns a winning line if it finds one, and otherwise the line to the best position of its last stage."""
    stock = encode(position.stock)
    stage = Stage(stock[:COLUMNS], weights, width, free_splits)
    piles = [pile_of(index, column, weights) for index, column in enumerate(position.columns)]
    beam = [stage.node(sum(run.cost for pile in piles for run in pile.runs()), piles, None)]
    while stock:
        best = yield from stage.tidy(beam)
        ready = yield from stage.fill_gaps(best)
        stock = stock[COLUMNS:]
        stage, dealer = Stage(stock[:COLUMNS], weights, width, free_splits), stage
        beam = yield from dealer.deal(ready, stage)
    best = yield from stage.finish(beam)
    return _line(best[0][-1])


class Stage:
    """The play before `row` is dealt. The last stage has an empty row."""

    def __init__(self, row: bytes, weights: Weights, width: int, free_splits: bool) -> None:
        self.row = row
        self.weights = weights
        self.width = width
        self.free_splits = free_splits
        self.outlook: Outlook = outlook_for(row, weights)
        self.cheapest: dict[int, int] = {}  # by `tops`, the lowest cost that has had a place in the beam

    def node(self, cost: int, piles: list[Pile], trail: Trail) -> Node:
        """A position that enters the stage; `cost` covers its runs and the moves so far."""
        tops = ranks = 0
        for pile, outlook, signature in zip(piles, self.outlook, TOPS, strict=True):
            cost += outlook[pile.top]
            tops += signature[pile.top]
            ranks += RANKS[pile.top]
        self.cheapest[tops] = min(cost, self.cheapest.get(tops, cost))
        return cost, piles, tops, ranks, trail

    def tidy(self, beam: list[Node]) -> Work:
        """The best positions seen, with and without gaps, by the time that the beam stops improving."""
        keep = self.width * DEALT_PERCENT // 100 or 1
        with_gaps: dict[int, Node] = {}
        without: dict[int, Node] = {}
        lowest, stalled = beam[0][0], 0
        seen = list(beam)
        while stalled < PATIENCE and (beam := (yield from self.advance(beam, self.width))):
            seen += beam
            lowest, stalled = (beam[0][0], 0) if beam[0][0] < lowest else (lowest, stalled + 1)
        seen.sort(key=by_cost)
        for node in seen:
            kind = without if all([pile.top for pile in node[1]]) else with_gaps
            if len(kind) < keep:
                kind.setdefault(node[3], node)
            elif len(with_gaps) + len(without) == 2 * keep:
                break
        return [*without.values(), *with_gaps.values()]

    def fill_gaps(self, nodes: list[Node]) -> Work:
        """Positions in which the stock may deal."""
        ready: list[Node] = []
        keep = self.width * DEALT_PERCENT // 100 or 1
        while nodes:
            waiting: list[Node] = []
            for node in nodes:
                (ready if _may_deal(node[1]) else waiting).append(node)
            self.cheapest.clear()
            nodes = yield from self.advance(waiting, keep, filling=True)
        return ready

    def deal(self, nodes: list[Node], following: "Stage") -> Work:
        yield STAGE_EFFORT
        dealt: dict[Pile, tuple[Pile, int]] = {}
        beam: dict[tuple[int, int], Node] = {}
        for cost, piles, tops, _, trail in nodes:
            covered = []
            for pile in piles:
                if pile not in dealt:
                    dealt[pile] = self._deal_on(pile)
                pile, change = dealt[pile]
                covered.append(pile)
                cost += change
            beam[cost, tops] = following.node(cost, covered, (trail, *DEAL))
            yield 1
        return sorted(beam.values(), key=by_cost)[: self.width]

    def _deal_on(self, pile: Pile) -> tuple[Pile, int]:
        card = self.row[pile.column]
        cost = landing_cost(pile, card, self.weights)
        covered = pile.topped_with(card, card, cost)
        if covered is pile.below and pile.top:
            cost = -pile.cost
        return covered, cost - self.outlook[pile.column][pile.top]

    def finish(self, beam: list[Node]) -> Work:
        best, stalled = beam[0], 0
        while beam and stalled < LAST_PATIENCE:
            if won := [node for node in beam if not node[2]]:
                return won
            beam = yield from self.advance(beam, self.width)
            stalled += 1
            if beam and beam[0][0] - stalled * self.weights.move < best[0]:
                best, stalled = beam[0], 0
        return [best]

    def advance(self, beam: list[Node], width: int, filling: bool = False) -> Work:
        """The best positions one move on from the beam."""
        children: list[Child] = []
        for start in range(0, len(beam), SLICE):
            parents = beam[start : start + SLICE]
            children += self.children(parents, filling)
            yield len(parents)
        children.sort(key=by_cost)

        cheapest = self.cheapest
        kept: dict[int, Node] = {}
        for cost, (_, piles, tops, ranks, trail), pile, card, onto, uncovered, landed in children:
            ranks += RANKS[uncovered] - RANKS[pile.top] + RANKS[landed] - RANKS[onto.top]
            if ranks in kept:
                continue
            source, target = pile.column, onto.column
            tops += (
                TOPS[source][uncovered]
                - TOPS[source][pile.top]
                + TOPS[target][landed]
                - TOPS[target][onto.top]
            )
            if tops in cheapest and cheapest[tops] <= cost:
                continue
            cheapest[tops] = cost
            piles = piles.copy()
            piles[source] = pile.without(card)
            piles[target] = onto.topped_with(card, pile.top, landing_cost(onto, card, self.weights))
            kept[ranks] = cost, piles, tops, ranks, (trail, source, target, card - pile.top + 1)
            if len(kept) == width:
                break
        return list(kept.values())

    def children(self, parents: list[Node], filling: bool) -> list[Child]:
        outlook, weights = self.outlook, self.weights
        move, off_suit, on_table, king_on_table = (
            weights.move,
            weights.off_suit,
            weights.on_table,
            weights.king_on_table,
        )
        free_splits = self.free_splits or filling
        children: list[Child] = []
        for node in parents:
            piles = node[1]
            by_rank: list[tuple[Pile, ...]] = [()] * (KING + 2)
            for pile in piles:
                by_rank[pile.rank] += (pile,)
            gaps = by_rank[0] if self.row else by_rank[0][:1]
            if filling:
                by_rank = [()] * (KING + 2)
            for pile in piles:
                for card, rank in pile.grips:
                    targets = by_rank[rank]
                    if card == pile.head:
                        uncovered = pile.below.top
                        if gaps and uncovered:
                            targets += gaps
                        elif not targets:
                            continue
                        cost = node[0] + move - pile.cost
                    else:
                        if free_splits:
                            targets += gaps
                        elif len(targets) == 1 and targets[0].top != card + 1:
                            continue
                        if not targets:
                            continue
                        uncovered = card + 1
                        cost = node[0] + move
                    top = pile.top
                    costs = outlook[pile.column]
                    cost += costs[uncovered] - costs[top]
                    for onto in targets:
                        landed = top
                        if onto.top == card + 1:
                            if onto.head <= pile.head and not free_splits:
                                continue
                            change = 0
                            if onto.head - top == ACE_TO_KING:
                                change, landed = -onto.cost, onto.below.top
                        elif card != pile.head and not free_splits:
                            continue
                        elif onto.top:
                            change = off_suit
                        else:
                            change = king_on_table if rank > KING else on_table
                        costs = outlook[onto.column]
                        children.append(
                            (
                                cost + change + costs[landed] - costs[onto.top],
                                node,
                                pile,
                                card,
                                onto,
                                uncovered,
                                landed,
                            )
                        )
        return children


def _may_deal(piles: list[Pile]) -> bool:
    if all([pile.top for pile in piles]):
        return True
    cards = 0
    for pile in piles:
        for run in pile.runs():
            cards += run.head - run.top + 1
            if cards >= COLUMNS:
                return False
    return True


def _line(trail: Trail) -> tuple[Move, ...]:
    moves = []
    while trail:
        trail, source, target, size = trail
        moves.append(Move(source, target, size))
    return tuple(reversed(moves))
