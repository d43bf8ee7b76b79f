"""This module holds the game that is on the analysis board, and the line that is being followed."""

from typing import NamedTuple

from spider.game.annotations import Annotations
from spider.game.game import Game
from spider.game.tree import Node
from web.features.analysis.annotating import Line, add_as_far_as_legal, annotated_copy
from web.ui.actions import Demonstration


class Place(NamedTuple):
    """A place is a position on a line. It is given by moves, so it outlasts any one tree."""

    line: Line
    played: int


class DemonstratedLine(NamedTuple):
    """A demonstrated line is in the tree only while it is being shown."""

    kind: Demonstration
    start: Place  # the whole line, and how many of its moves come before the demonstration
    origin: Place  # where the player was before


class AnalysedGame:
    """The player moves about in a copy of the game, which is built again whenever a line is taken out.

    One line is followed at a time, and the board is about its next move, which is called the *subject*.
    """

    def __init__(self, original: Game) -> None:
        self.original = original
        self.own_line = _own_line(original)
        self.demonstration: DemonstratedLine | None = None
        self.rebuild()

    def rebuild(self, place: Place | None = None) -> None:
        """Build the copy from the game and its annotations, and go to a place, or by default to the end."""
        self.annotations: Annotations = self.original.annotations  # as they were when the copy was built
        self.copy = annotated_copy(self.original, self.own_line)
        self.line_end = self.main_end
        if place:
            self.follow(add_as_far_as_legal(self.copy, place.line), place.played)
        else:
            self.follow(self.main_end, self.main_end.depth)

    def follow(self, line_end: Node, played: int) -> None:
        """Go to the position after that many moves of a line, and make Redo follow the line."""
        self.line_end = line_end
        self.copy.tree.go_to(line_end)
        self.copy.tree.go_to(line_end.path()[max(min(played, line_end.depth), 0)])

    def end_of_line_through(self, node: Node) -> Node:
        return self.main_end if node in self.main_end.path() else node.variation_end()

    @property
    def main_end(self) -> Node:
        return self.copy.tree.main_end

    @property
    def is_borrowed(self) -> bool:
        return is_borrowed(self.original)

    @property
    def node(self) -> Node:
        return self.copy.node

    @property
    def place(self) -> Place:
        return Place(tuple(self.line_end.moves()), self.node.depth)

    @property
    def subject(self) -> Node:
        """Return the next move of the followed line, or its last move if there is no next."""
        return self.line_end.path()[min(self.node.depth + 1, self.line_end.depth)]

    @property
    def fork(self) -> int:
        """Return how many moves the followed line shares with the main line."""
        main = set(self.main_end.path())
        return next(node.depth for node in reversed(self.line_end.path()) if node in main)

    @property
    def is_in_variation(self) -> bool:
        return self.subject.depth > self.fork

    @property
    def variation_start(self) -> Node | None:
        """Return the first move of the variation that the subject is in, if that variation can be deleted."""
        if not self.is_in_variation or self.demonstration:
            return None
        for node in reversed(self.subject.path()):
            if node.parent and (len(node.parent.variations) > 1 or node.parent is self.main_end):
                return None if tuple(node.moves()) == self.own_line[: node.depth] else node
        return None


def is_borrowed(game: Game) -> bool:
    """Return whether the game came from a link or a file, and the player has made no move in it."""
    attempt = game.attempt
    return bool(attempt.inherited_moves) and not attempt.played


def _own_line(game: Game) -> Line:
    """Return the line that was recorded for the game, or else the one that is being played."""
    ending = game.attempt.ending
    figures = ending and (ending.moves, ending.runs)
    nodes = *game.tree.ends(), *game.tree.nodes()
    recorded = (node for node in nodes if (node.depth, node.position.runs_finished) == figures)
    return tuple(next(recorded, game.node.end()).moves())
