"""This module asks the hint whether a goal is worth reaching."""

from solver.fair import chance, view_of
from solver.fair.weights import weights_for
from spider import DEAL, Move, Position, replay
from spider.review import MARK_THRESHOLDS, Mark
from tools.data.puzzles.candidates import Candidate
from tools.data.puzzles.games import full_hint, obvious_moves

MIN_GAIN = MARK_THRESHOLDS[Mark.INACCURACY] / 100  # the chance that the goal must gain over the obvious move
MAX_LOSS = 0.02  # the chance that the goal may lose against the hint's own plan


def is_worth_solving(candidate: Candidate) -> bool:
    """Return whether the hint rates the goal clearly above the obvious move, and near its own plan."""
    position = candidate.position
    least = max(_chance_after_obvious_move(position) + MIN_GAIN, chance(view_of(position)) - MAX_LOSS)
    return _chance_at_goal(candidate) >= least


def gain_of(candidate: Candidate) -> float:
    """Return the chance after the solution, minus the chance after the obvious move."""
    return _chance_at_goal(candidate) - _chance_after_obvious_move(candidate.position)


def may_be_worth_solving(position: Position) -> bool:
    """Return whether the hint's own plan is clearly above the obvious move. This is a quick test."""
    obvious = (simulated_chance(position, move) for move in obvious_moves_or_deal(position))
    return simulated_chance(position) >= max(obvious, default=0) + MIN_GAIN


def is_hopeless(position: Position) -> bool:
    """Return whether the chance is too low for any move to lose much of it."""
    return simulated_chance(position) < MIN_GAIN / 2


def _chance_at_goal(candidate: Candidate) -> float:
    """Return the chance after the solution, before any card that it turns is known."""
    *approach, last = candidate.solution
    return chance(view_of(replay(candidate.position, approach)), last)


def _chance_after_obvious_move(position: Position) -> float:
    view = view_of(position)
    return max((chance(view, move) for move in obvious_moves_or_deal(position)), default=0)


def obvious_moves_or_deal(position: Position) -> list[Move]:
    """Return the obvious moves, or else the deal if it is legal."""
    return obvious_moves(position) or [DEAL] * (not position.refusal(DEAL))


def simulated_chance(position: Position, move: Move | None = None) -> float:
    """Return `chance`, except that a move that shows a card gets no credit for what could follow it."""
    if move and move != DEAL and (after := position.play(move)).face_down == position.face_down:
        position, move = after, None
    if (best := full_hint().value(position)) is None:
        return float(position.is_won)
    calibration = weights_for(view_of(position).suits).calibration
    value = (
        calibration.adjusted_value(best, full_hint().leaf(position, move)[1], move == DEAL) if move else best
    )
    return calibration.chance(value, position.rows_left, position.face_down)
