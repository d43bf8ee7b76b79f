"""This module stores every move of a game, including the lines that were undone, and comments on them.

A node lists the moves that follow it in two orders. `children` is for playing: it puts the last one visited
first, so that Redo retraces the player's steps. `variations` is for reading: it changes only when another
line becomes the main line, so that a list of moves stays still while the player looks through it.
"""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Final, NamedTuple

from spider.errors import ParseProblem, Unreadable
from spider.moves import DEAL, Move
from spider.position import Position

MAX_LINES = 2000
MAX_COMMENT = 10_000  # characters


class Branch(NamedTuple):
    """A branch stores a line as the number of moves it shares with the line before, and the moves after."""

    shared: int
    moves: tuple[Move, ...]


class Node:
    """A node holds a move and the position after it. Only its tree may change it."""

    __slots__ = ("children", "comment", "depth", "move", "parent", "position", "serial", "variations")

    def __init__(self, serial: int, parent: "Node | None", move: Move, position: Position) -> None:
        self.serial: Final = serial
        self.parent: Final = parent
        self.move: Final = move  # DEAL for the root
        self.position: Final = position
        self.depth: Final[int] = parent.depth + 1 if parent else 0
        self.children: Final[list[Node]] = []  # most recently visited first
        self.variations: Final[list[Node]] = []  # the same nodes, with the main continuation first
        self.comment = ""  # on the move, or for the root on the whole game

    def path(self) -> "list[Node]":
        """Return the nodes from the root to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def moves(self) -> list[Move]:
        """Return the moves from the root to this node."""
        return [node.move for node in self.path()[1:]]

    def end(self) -> "Node":
        """Return the node that repeated Redo would reach from here."""
        node = self
        while node.children:
            node = node.children[0]
        return node

    def variation_end(self) -> "Node":
        """Return the node that is reached from here by taking the first variation at every fork."""
        node = self
        while node.variations:
            node = node.variations[0]
        return node

    @property
    def shows_new_card(self) -> bool:
        """Return whether the move turned or dealt a card. This is true of the root."""
        before = self.parent.position if self.parent else self.position
        return self.move == DEAL or self.position.face_down < before.face_down

    @property
    def progress(self) -> tuple[int, int, int]:
        """Return a sort key that is greater the further the game has progressed."""
        return self.position.runs_finished, -self.position.face_down, self.depth


class Tree:
    """A tree holds every move made in a game. A new move after an undo starts another line.

    One line is the main line, and every move outside it belongs to a variation. Only `promote` and
    `set_main_line` change which line that is.
    """

    def __init__(self, position: Position) -> None:
        self._serials = count()
        self.root: Final = Node(next(self._serials), None, DEAL, position)
        self._current = self._main_end = self.root

    @property
    def current(self) -> Node:
        return self._current

    @property
    def main_end(self) -> Node:
        """Return the last node of the main line. Any moves that follow it are variations."""
        return self._main_end

    def __len__(self) -> int:
        return sum(1 for _ in self.nodes())

    def play(self, move: Move) -> Node:
        """Make a move from the current node and go to the result. Raise `IllegalMove` if it is refused."""
        node = self.child(self._current, move)
        forks = len(self._current.children) > 1
        self.go_to(node)
        if forks:
            self._prune()
        return self._current

    def go_to(self, node: Node) -> None:
        """Make the node current, and make its line the one that Redo follows."""
        self._current = node
        while parent := node.parent:
            if parent.children[0] is not node:
                parent.children.remove(node)
                parent.children.insert(0, node)
            node = parent

    def set_main_line(self, end: Node) -> None:
        """Make the moves up to that node the main line."""
        self._main_end = node = end
        while parent := node.parent:
            if parent.variations[0] is not node:
                parent.variations.remove(node)
                parent.variations.insert(0, node)
            node = parent

    def promote(self, node: Node) -> None:
        """Make the variation that holds the node the main line, through to its end."""
        self.set_main_line(node.variation_end())

    def set_comment(self, node: Node, text: str) -> None:
        """Store a comment without the spaces around it. Raise `Unreadable` if it is too long."""
        if len(text := text.strip()) > MAX_COMMENT:
            raise Unreadable(ParseProblem.COMMENT_TOO_LONG, most=MAX_COMMENT)
        node.comment = text

    def nodes(self) -> Iterator[Node]:
        """Yield every node before its children, starting with the most recently visited line."""
        stack = [self.root]
        while stack:
            yield (node := stack.pop())
            stack += reversed(node.children)

    def ends(self) -> list[Node]:
        """Return the last node of each line."""
        return [node for node in self.nodes() if not node.children]

    def count_missing_from(self, other: "Tree") -> int:
        """Return how many of this tree's moves, in all its lines, the other tree lacks."""
        shared, waiting = 0, [(self.root, other.root)]
        while waiting:
            mine, theirs = waiting.pop()
            shared += 1
            waiting += [(a, b) for a in mine.children for b in theirs.children if a.move == b.move]
        return len(self) - shared

    def branches(self) -> list[Branch]:
        """Return the whole tree in compact form, with the current line first."""
        branches: list[Branch] = []
        moves: list[Move] = []
        for node in self.nodes():
            if node.parent:
                moves.append(node.move)
            if not node.children:
                branches.append(Branch(node.depth - len(moves), tuple(moves)))
                moves.clear()
        return branches

    def add_branches(self, branches: Iterable[Branch]) -> None:
        """Add any new lines without changing the current node.

        Raise `IllegalMove` or `IndexError` if the branches do not fit this game.
        """
        path = [self.root]
        for shared, moves in branches:
            path[shared:] = [path[shared]]
            for move in moves:
                path.append(self.child(path[-1], move))
        self._prune()

    def add_line(self, moves: Iterable[Move]) -> Node:
        """Return the node after those moves from the root, adding any nodes that are missing."""
        node = self.root
        for move in moves:
            node = self.child(node, move)
        return node

    def child(self, parent: Node, move: Move) -> Node:
        """Return the node after a move, adding it if it is new. Raise `IllegalMove` if it is refused."""
        for child in parent.children:
            if child.move == move:
                return child
        child = Node(next(self._serials), parent, move, parent.position.play(move))
        parent.children.append(child)
        parent.variations.append(child)
        return child

    def _prune(self) -> None:
        """Remove the least advanced lines beyond `MAX_LINES`, sparing the current and main lines.

        A move that has a comment is never removed.
        """
        others = self.ends()[1:]
        if (surplus := len(others) + 1 - MAX_LINES) <= 0:
            return

        def is_removable(node: Node) -> bool:
            return not (node.children or node.comment or node is self._main_end)

        removable = sorted(filter(is_removable, others), key=lambda end: (end.progress, end.serial))
        for node in removable[:surplus]:
            while node.parent and is_removable(node):
                node.parent.children.remove(node)
                node.parent.variations.remove(node)
                node = node.parent
