"""This module defines a candidate, which is a position and a goal with every line from there searched."""

from collections.abc import Callable
from functools import cached_property

from solver.effort import run_out
from solver.explain.effects import effects_of
from solver.puzzles.goals import Goal
from solver.puzzles.graph import START, Edge, Graph
from spider import Move, Position
from tools.data.puzzles.games import obvious_moves


class Candidate:
    """A candidate is a position and a goal that it can reach, which may become an exercise."""

    def __init__(self, position: Position, goal: Goal) -> None:
        self.position, self.goal = position, goal
        self.graph = Graph(position)
        run_out(self.graph.explore())
        self.distances = self.graph.distances(goal)
        self.solution = self.graph.shortest_line(position, self.distances)
        self.effects = effects_of(position, self.solution)[0]

    @cached_property
    def obvious_edges(self) -> list[Edge]:
        """Return the edges of the obvious moves."""
        return [self.edge(self.position, move) for move in obvious_moves(self.position)]

    def edge(self, position: Position, move: Move) -> Edge:
        """Return the edge of a move from any position that the candidate can reach."""
        piles = self.graph.piles_of(position)
        return self.graph.node_of(position.play(move)), piles[move.source], piles[move.target], move.size

    def fails(self, edge: Edge) -> bool:
        """Return whether the move puts the goal out of reach."""
        return edge[0] not in self.distances

    def needs(self, is_of_kind: Callable[[Edge], bool]) -> bool:
        """Return whether every solution, however long, has a move of this kind."""
        return not self.graph.can_solve(START, self.distances, lambda edge: not is_of_kind(edge))
