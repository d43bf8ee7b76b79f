"""This module checks a player's moves in a puzzle, and finds a shortest way on or proves it lost."""

from collections.abc import Sequence
from functools import lru_cache

from solver.effort import CHECKPOINT, Search
from solver.puzzles.causes import find_cause
from solver.puzzles.goals import Answer, Failure, Goal, Result
from solver.puzzles.graph import START, Graph
from spider import DEAL, Move, Position

MAX_POSITIONS = 20_000  # No puzzle or lesson has more positions than this within reach of its start.

# The last puzzle's graph is cached, so only the first question about a puzzle takes a search.
_graph_of = lru_cache(maxsize=1)(Graph)


def check(start: Position, goal: Goal, moves: Sequence[Move] = ()) -> Search[Answer]:
    """Return a shortest line to the goal after the moves, or the first of them that put it out of reach.

    Moves after the goal is met or missed are ignored. Raise `IllegalMove` for an illegal move, and ValueError
    for a deal or for a goal that the start cannot reach.
    """
    if DEAL in moves:
        raise ValueError("the stock cannot be dealt in a puzzle")
    graph = _graph_of(start)
    yield from graph.explore()
    distances = graph.distances(goal)
    yield CHECKPOINT
    if START not in distances:
        raise ValueError("the goal cannot be reached from the start")
    position = start
    for number, move in enumerate(moves, 1):
        before, position = position, position.play(move)
        if goal.result(start, position) is Result.SOLVED:
            return Answer()
        if graph.node_of(position) not in distances:
            cause, card, blocker = yield from find_cause(graph, distances, before, move)
            most_gaps = graph.most_gaps(graph.node_of(position), goal.kind)
            return Answer(failure=Failure(number, cause, most_gaps, card, blocker))
    return Answer(graph.shortest_line(position, distances))
