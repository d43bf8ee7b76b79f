"""This module derives a candidate's theme. A theme must show in the shortest solution, and be needed by all.

Each test looks for its pattern in that solution, and then bans the pattern's key move to see whether the goal
goes out of reach.
"""

from collections.abc import Callable, Iterator
from itertools import combinations

from solver.codes import NO_CARD, encode
from solver.explain.effects import Effect, Tracker
from solver.explain.mentions import Spot
from solver.puzzles.goals import GoalKind
from solver.puzzles.graph import GAP, Edge, splits_run
from solver.puzzles.puzzle import Theme
from spider import Card, replay
from tools.data.puzzles.candidates import Candidate
from tools.data.puzzles.edges import (
    clears_column,
    joins_suit,
    landing_card,
    leaves_fitting_card,
    moved_card,
    moved_cards,
)
from tools.data.puzzles.games import obvious_moves


def theme_of(candidate: Candidate) -> Theme | None:
    """Return the first theme in `_TESTS` that the candidate has, if any."""
    return next((theme for theme in _TESTS if has_theme(candidate, theme)), None)


def has_theme(candidate: Candidate, theme: Theme) -> bool:
    return _TESTS[theme](candidate)


def _swaps(candidate: Candidate) -> bool:
    """Return whether two cards each move onto the card that the other lay on."""
    return any(
        first.onto_origin == _beneath(second.origin)
        and second.onto_origin == _beneath(first.origin)
        and _needs_move(candidate, first)
        and _needs_move(candidate, second)
        for first, second in _pairs(candidate)
    )


def _moves_mixed_run(candidate: Candidate) -> bool:
    """Return whether a card moves, and the card of another suit that lay on it then goes back onto it."""
    return any(
        second.onto_origin == _beneath(second.origin)
        and _carries(candidate, first, second.onto_origin)
        and not second.joins_suit
        and _needs_move(candidate, second)
        for first, second in _pairs(candidate)
    )


def _splits_run(candidate: Candidate) -> bool:
    return candidate.needs(splits_run)


def _tidies_first(candidate: Candidate) -> bool:
    """Return whether a move that turns a card fails now, although every solution turns that card."""
    if candidate.goal.kind is not GoalKind.TURN or not (last := candidate.effects[-1]).turns_card:
        return False
    base = last.move.source + 1

    def turns_it(edge: Edge) -> bool:
        return edge[1][0] == base and clears_column(edge)

    at_once = [edge for edge in candidate.obvious_edges if turns_it(edge)]
    return bool(at_once) and all(map(candidate.fails, at_once)) and candidate.needs(turns_it)


def _borrows_gap(candidate: Candidate) -> bool:
    """Return whether cards go into a gap, and that column is later emptied again."""
    progress = candidate.graph.progress
    return any(
        not first.onto and second.empties_column and second.move.source == first.move.target
        for first, second in _pairs(candidate)
    ) and candidate.needs(lambda edge: edge[2] == GAP and not progress[edge[0]].has_turned)


def _makes_room(candidate: Candidate) -> bool:
    """Return whether cards leave a card that they fit, which then moves or takes other cards."""
    return any(
        first.uncovered
        and first.cards[0].fits_on(first.uncovered)
        and (second.onto == first.uncovered or first.uncovered in second.cards)
        and first.move.source in (second.move.source, second.move.target)
        for first, second in _pairs(candidate)
    ) and candidate.needs(leaves_fitting_card)


def _prefers_own_suit(candidate: Candidate) -> bool:
    """Return whether a card joins its suit and moves on with it, where another suit would fail."""
    return any(
        first.joins_suit
        and _carries(candidate, second, first.onto_origin)
        and _mixing_fails(candidate, first)
        and _needs_move(candidate, first)
        for first, second in _pairs(candidate)
    )


def _mixing_fails(candidate: Candidate, join: Effect) -> bool:
    """Return whether one of a join's two cards could go with another suit instead, and that would fail."""
    position = replay(candidate.position, candidate.solution[: candidate.effects.index(join)])
    return any(
        (moved_card(edge) == _code(join.cards[0]) or landing_card(edge) == _code(join.onto))
        and not (edge[2] == GAP or joins_suit(edge))
        and candidate.fails(edge)
        for edge in candidate.graph.edges[candidate.graph.node_of(position)]
    )


def _depends_on_order(candidate: Candidate) -> bool:
    """Return whether the obvious move fails now, although the solution has to make it later."""
    return any(
        (later.origin, later.onto_origin) == (obvious.origin, obvious.onto_origin)
        and _needs_card(candidate, later)
        for obvious in _failing_obvious_moves(candidate)
        for later in candidate.effects[1:]
    )


def _saves_place(candidate: Candidate) -> bool:
    """Return whether the obvious move fails by taking the place of another card, which must move."""
    return any(
        obvious.onto
        and effect.onto_origin == obvious.onto_origin
        and effect.origin != obvious.origin
        and _needs_card(candidate, effect)
        for obvious in _failing_obvious_moves(candidate)
        for effect in candidate.effects
    )


def _leaves_uncovered(candidate: Candidate) -> bool:
    """Return whether the obvious move fails by putting another suit on a card that must move."""
    return any(
        not obvious.joins_suit
        and _carries(candidate, effect, obvious.onto_origin)
        and _needs_card(candidate, effect)
        for obvious in _failing_obvious_moves(candidate)
        for effect in candidate.effects
    )


def _failing_obvious_moves(candidate: Candidate) -> list[Effect]:
    position = candidate.position
    moves = (move for move in obvious_moves(position) if candidate.fails(candidate.edge(position, move)))
    return [Effect.of(position, move) for move in moves]


def _needs_card(candidate: Candidate, effect: Effect) -> bool:
    """Return whether every solution moves such a card."""
    card = _code(effect.cards[0])
    return candidate.needs(lambda edge: card in moved_cards(edge))


def _needs_move(candidate: Candidate, effect: Effect) -> bool:
    """Return whether every solution puts such a card onto such a card."""
    cards = _code(effect.cards[0]), _code(effect.onto)
    return candidate.needs(lambda edge: (moved_card(edge), landing_card(edge)) == cards)


def _pairs(candidate: Candidate) -> Iterator[tuple[Effect, Effect]]:
    """Yield each move of the solution with each later one."""
    return combinations(candidate.effects, 2)


def _carries(candidate: Candidate, effect: Effect, origin: Spot | None) -> bool:
    """Return whether a move of the solution takes along the card that lay at `origin` at the start."""
    tracker = Tracker(candidate.position)
    earlier = [tracker.play(move) for move in candidate.solution[: candidate.effects.index(effect)]]
    # The card may have left with a finished run, after which it cannot be tracked.
    if origin is None or any(each.finishes_run for each in earlier):
        return False
    column, row = tracker.find(origin)
    return column == effect.move.source and row >= len(effect.source.up) - effect.move.size


def _beneath(spot: Spot) -> Spot:
    return Spot(spot.column, spot.row - 1)


def _code(card: Card | None) -> int:
    return encode([card])[0] if card else NO_CARD


# The rarer and more advanced themes come first.
_TESTS: dict[Theme, Callable[[Candidate], bool]] = {
    Theme.SWAP: _swaps,
    Theme.MIXED_RUN: _moves_mixed_run,
    Theme.TIDY_FIRST: _tidies_first,
    Theme.BORROW_GAP: _borrows_gap,
    Theme.OWN_SUIT: _prefers_own_suit,
    Theme.ORDER: _depends_on_order,
    Theme.LEAVE_UNCOVERED: _leaves_uncovered,
    Theme.SAVE_PLACE: _saves_place,
    Theme.SPLIT_RUN: _splits_run,
    Theme.MAKE_ROOM: _makes_room,
}
