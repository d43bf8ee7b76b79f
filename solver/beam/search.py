"""One attempt at a win: a beam search with a stage for each row of the stock.

A stage tidies the table until it stops improving. Its best positions then fill their gaps, take the next
row, and start the next stage. The search skips moves and positions freely, so its failure proves nothing.
"""

from operator import attrgetter, itemgetter
from random import Random
from typing import NamedTuple, TypeAlias

from solver.beam.candidates import Proposer, gap_fillers, promising_moves
from solver.beam.lookahead import blurred, outlook_for
from solver.beam.nodes import RANKS, TOPS_IN_PLACE, BeamNode, Digits
from solver.beam.piles import Pile, landing_cost, pile_of
from solver.beam.weights import Weights
from solver.codes import ACE_TO_KING, encode
from solver.effort import PAUSE, Work
from spider import DEAL, Move, Position
from spider.position import COLUMNS

SHORTLIST_PERCENT = 70  # of the width: how many positions with gaps, and how many without, end a stage
HOARD = 5  # so many beamfuls may pile up before they are cut down to the shortlist
SET_UP_EFFORT = 10  # setting up a stage takes about as long as examining this many positions
PARENTS_AT_ONCE, BUILT_AT_ONCE = 32, 96  # positions examined, and positions built, between yields

# A move that is scored but not yet made: the cost after it, the position before it, the pile, the card picked
# up, where it goes, what that card will cost there, and the card that will then end that column.
Child: TypeAlias = tuple[int, BeamNode, Pile, int, Pile, int, int]

_cost = attrgetter("cost")


class Plan(NamedTuple):
    weights: Weights
    width: int  # how many positions the beam holds
    propose: Proposer = promising_moves
    blur: int = 0  # the most noise to add to the look-ahead, in the units of the weights
    seed: int = 0  # of that noise
    leanings: tuple[int, ...] = (0,) * COLUMNS  # by column: added to the cost of each break in it
    digits: Digits = TOPS_IN_PLACE  # whether the same cards, ending other columns, count as seen before
    by_shape: bool = False  # whether tables that differ only beneath a dealt row are kept apart
    patience: int = 5  # moves without a new best position before a stage ends
    last_patience: int = 14  # the same once the stock is gone, when to stop is to give up


class Reach(NamedTuple):
    """How far an attempt got."""

    line: tuple[Move, ...]
    disorder: int  # of the table after that line, the stock being spent

    @property
    def won(self) -> bool:
        return not self.disorder


def widened(width: int) -> int:
    """The width to try next. Growing slowly leaves room for more tries, each with its own luck."""
    return width * 3 // 2


def attempt(position: Position, plan: Plan) -> Work[Reach]:
    """A winning line if the beam finds one, and otherwise the line to its best position."""
    stock, random = encode(position.stock), Random(plan.seed)
    rows = [stock[start : start + COLUMNS] for start in range(0, len(stock) + 1, COLUMNS)]
    stage = _Stage(rows[0], plan, random)
    piles = [
        pile_of(index, column, stage.leaning_weights[index]) for index, column in enumerate(position.columns)
    ]
    beam = [BeamNode.of(sum(run.cost for pile in piles for run in pile.runs()), piles, None, plan.digits)]
    for row in rows[1:]:
        tidied = yield from stage.tidy(beam)
        ready = yield from stage.fill_gaps(tidied)
        beam = yield from stage.deal(ready)
        stage = _Stage(row, plan, random)
    best = yield from stage.finish(beam)
    return Reach(best.line(), best.disorder())


def _cheapest_of_each_shape(nodes: list[BeamNode]) -> Work[list[BeamNode]]:
    kept = {}
    for order, node in enumerate(sorted(nodes, key=_cost, reverse=True)):
        kept[node.sign_with_shape()] = node
        if not order % BUILT_AT_ONCE:
            yield PAUSE
    return list(kept.values())


class _Stage:
    """The play before `row` is dealt. The last stage has an empty row."""

    def __init__(self, row: bytes, plan: Plan, random: Random) -> None:
        self.row = row
        self.plan = plan
        self.weights = weights = plan.weights
        self.leaning_weights = [
            weights._replace(broken=weights.broken + leaning) if leaning else weights
            for leaning in plan.leanings
        ]
        self.width = plan.width
        self.propose = plan.propose
        self.shortlist_size = max(plan.width * SHORTLIST_PERCENT // 100, 1)
        self.max_gaps = COLUMNS if row else 1  # with no row to come, one gap is as good as another
        self.outlook = outlook_for(row, plan.weights)
        if plan.blur:
            self.outlook = blurred(self.outlook, plan.blur, random)
        self.cheapest: dict[int, int] = {}  # by `tops`: the lowest cost that has had a place in the beam

    def tidy(self, arrivals: list[BeamNode]) -> Work[list[BeamNode]]:
        """The best positions seen by the time that the beam stops improving."""
        beam = yield from self._begin(arrivals)
        best, lowest, stalled = list(beam), beam[0].cost, 0
        patience = self.plan.patience
        while stalled < patience and (beam := (yield from self._advance(beam, self.propose, self.width))):
            best += beam
            if len(best) > HOARD * self.width:
                yield PAUSE
                best = self._shortlist(best)
            lowest, stalled = (beam[0].cost, 0) if beam[0].cost < lowest else (lowest, stalled + 1)
        return self._shortlist(best)

    def fill_gaps(self, nodes: list[BeamNode]) -> Work[list[BeamNode]]:
        """The best positions, from these, in which the stock may deal."""
        ready: list[BeamNode] = []
        while nodes:
            waiting: list[BeamNode] = []
            for node in nodes:
                (ready if node.may_deal() else waiting).append(node)
            self.cheapest.clear()  # a filled gap is worse than anything seen, but there is no choice
            nodes = yield from self._advance(waiting, gap_fillers, self.shortlist_size)
        return ready

    def deal(self, nodes: list[BeamNode]) -> Work[list[BeamNode]]:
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
            dealt[cost, node.tops] = BeamNode.of(cost, piles, (node.trail, *DEAL), self.plan.digits)
            yield 1
        arrivals = list(dealt.values())
        return (yield from _cheapest_of_each_shape(arrivals)) if self.plan.by_shape else arrivals

    def finish(self, arrivals: list[BeamNode]) -> Work[BeamNode]:
        """A bare table, or failing that the best position seen."""
        beam = yield from self._begin(arrivals)
        best, to_beat, stalled = beam[0], beam[0].cost, 0
        while beam and stalled < self.plan.last_patience:
            for node in beam:
                if node.is_bare():
                    return node
            stalled += 1
            if beam[0].cost < to_beat:
                best, to_beat, stalled = beam[0], beam[0].cost, 0
            to_beat += self.weights.move  # progress is worth any number of moves now
            beam = yield from self._advance(beam, self.propose, self.width)
        return best

    def _begin(self, arrivals: list[BeamNode]) -> Work[list[BeamNode]]:
        """The first beam: the best arrivals, once this stage's look-ahead is in their costs."""
        yield SET_UP_EFFORT
        for node in arrivals:
            node.cost += sum([self.outlook[pile.column][pile.top] for pile in node.piles])
        beam = sorted(arrivals, key=_cost)[: self.width]
        self.cheapest = {node.tops: node.cost for node in reversed(beam)}
        return beam

    def _advance(self, beam: list[BeamNode], propose: Proposer, width: int) -> Work[list[BeamNode]]:
        """The best positions one move on from the beam, cheapest first."""
        children: list[Child] = []
        for start in range(0, len(beam), PARENTS_AT_ONCE):
            parents = beam[start : start + PARENTS_AT_ONCE]
            children += self._score(parents, propose)
            yield len(parents)
        children.sort(key=itemgetter(0))
        return (yield from self._select(children, width))

    def _score(self, parents: list[BeamNode], propose: Proposer) -> list[Child]:
        """Each move changes two links and two last cards, so its cost is a difference from its parent's."""
        outlook, weights = self.outlook, self.weights
        off_suit = weights.move + weights.off_suit
        children = []
        for node in parents:
            moved = node.cost + weights.move
            for pile, card, onto in propose(node.piles, self.max_gaps):
                top = landed = pile.top
                here, there = outlook[pile.column], outlook[onto.column]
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

    def _select(self, children: list[Child], width: int) -> Work[list[BeamNode]]:
        """Makes the cheapest moves that keep the beam varied, and builds only those positions.

        A beam soon fills with near copies of one position. So it holds one position for each mix of exposed
        ranks, and takes back a set of exposed cards only at a lower cost than before.
        """
        cheapest, digits = self.cheapest, self.plan.digits
        kept: dict[int, BeamNode] = {}
        for cost, node, pile, card, onto, landing, landed in children:
            uncovered = pile.below.top if card == pile.head else card + 1
            ranks = node.ranks - RANKS[pile.top] + RANKS[uncovered] - RANKS[onto.top] + RANKS[landed]
            if ranks in kept:
                continue
            source, target = pile.column, onto.column
            here, there = digits[source], digits[target]
            tops = node.tops - here[pile.top] + here[uncovered] - there[onto.top] + there[landed]
            if tops in cheapest and cheapest[tops] <= cost:
                continue
            cheapest[tops] = cost
            piles = node.piles.copy()
            piles[source] = pile.without(card)
            piles[target] = onto.with_added(card, pile.top, landing)
            kept[ranks] = BeamNode(
                cost, piles, tops, ranks, (node.trail, source, target, card - pile.top + 1)
            )
            if len(kept) == width:
                break
            if not len(kept) % BUILT_AT_ONCE:
                yield PAUSE
        return list(kept.values())

    def _shortlist(self, nodes: list[BeamNode]) -> list[BeamNode]:
        """Gaps look cheap until they must be filled, so positions with and without them do not compete."""
        full: dict[int, BeamNode] = {}
        gapped: dict[int, BeamNode] = {}
        for node in sorted(nodes, key=_cost):
            kind = gapped if node.has_gap() else full
            if len(kind) < self.shortlist_size:
                kind.setdefault(node.ranks, node)
        return [*full.values(), *gapped.values()]

    def _deal_on(self, pile: Pile) -> tuple[Pile, int]:
        """The pile with its card from the row, and the change in cost, the look-ahead being now spent."""
        card = self.row[pile.column]
        landing = landing_cost(pile, card, self.leaning_weights[pile.column])
        after = pile.with_added(card, card, landing)
        finished_a_run = after is pile.below
        return after, (-pile.cost if finished_a_run else landing) - self.outlook[pile.column][pile.top]
