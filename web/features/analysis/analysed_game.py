"""This module holds the game that is on the analysis board, and the line that is being followed."""

from typing import NamedTuple

from spider.game.game import Game
from spider.game.tree import Node
from web.features.analysis.annotating import Line, add_as_far_as_legal, annotated_copy, with_variation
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
    """The player moves about in a copy of the game, which is built again whenever the game changes.

    One line is followed at a time, and the board is about its next move, which is called the *subject*.
    """

    def __init__(self, original: Game) -> None:
        self.original = original
        self._rebuild()
        self.follow(self.main_end, self.main_end.depth)

    def _rebuild(self) -> None:
        self.demonstration: DemonstratedLine | None = None
        self.own_line, self.annotations = _own_line(self.original), self.original.annotations
        self.copy = annotated_copy(self.original, self.own_line)
        self._built_from = self._sources()

    def _sources(self) -> object:
        """Return all that the copy is built from."""
        game = self.original
        return game.annotations, game.attempt.ending, len(game.tree), _own_line(game)

    @property
    def is_stale(self) -> bool:
        """Return whether an edit, another tab or an import has changed the game since it was copied."""
        return self._built_from != self._sources()

    def go_to(self, place: Place) -> None:
        """Leave any demonstration, and go to a place, or as near to it as the game's lines now lead."""
        if self.demonstration or self.is_stale:
            self._rebuild()
        node = self.copy.tree.root
        for move in place.line:
            if not (child := next((each for each in node.children if each.move == move), None)):
                break
            node = child
        self.follow(self.end_of_line_through(node), min(place.played, node.depth))

    def demonstrate(self, kind: Demonstration, before: Line, moves: Line) -> None:
        """Add some moves for as long as they are shown, and go to where they start."""
        origin = self.demonstration.origin if self.demonstration else self.place
        self._rebuild()
        self.follow(add_as_far_as_legal(self.copy, (*before, *moves)), len(before))
        self.demonstration = DemonstratedLine(kind, self.place, origin)

    def add_followed_line(self) -> None:
        """Make the followed line a variation of the game, unless it is part of the main line."""
        if self.is_in_variation:
            was_stale = self.is_stale
            self.original.annotations = with_variation(self.original.annotations, self.place.line)
            if not was_stale:  # The copy has the line already.
                self._built_from = self._sources()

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
        own_end = self.copy.tree.add_line(self.own_line)
        for node in reversed(self.subject.path()):
            if node.parent and (len(node.parent.variations) > 1 or node.parent in (self.main_end, own_end)):
                return None if node in own_end.path() else node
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
