"""This module solves small puzzles with the rules alone, trying every legal move and merging nothing."""

from solver.puzzles.goals import Result
from spider import DEAL


def lines_from(start, position, is_allowed=lambda position: True):
    """Return a shortest line to each position that can be reached before a deal, or by turning one card."""
    lines = {position: ()}
    for reached in (queue := [position]):
        if reached.face_down == start.face_down:
            for move in reached.legal_moves():
                if move != DEAL and (after := reached.play(move)) not in lines and is_allowed(after):
                    lines[after] = (*lines[reached], move)
                    queue.append(after)
    return lines


def fewest_moves(start, goal, position, is_allowed=lambda position: True):
    """Return the length of a shortest solution from the position, or None if there is none."""
    lines = lines_from(start, position, is_allowed)
    return min(
        (len(line) for end, line in lines.items() if goal.result(start, end) is Result.SOLVED), default=None
    )
