"""This module stores every move of a game, including the lines that were undone."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Final, NamedTuple

from spider.moves import DEAL, Move
from spider.position import Position

MAX_LINES = 2000


class Branch(NamedTuple):
    """A branch stores a line as the number of moves it shares with the line before, and the moves after."""

    shared: int
    moves: tuple[Move, ...]


class Node:
    """A node holds a move and the position after it. Only its tree may change it."""

    __slots__ = ("children", "depth", "move", "parent", "position", "serial")

    def __init__(self, serial: int, parent: "Node | None", move: Move, position: Position) -> None:
        self.serial: Final = serial
        self.parent: Final = parent
        self.move: Final = move  # DEAL for the root
        self.position: Final = position
        self.depth: Final[int] = parent.depth + 1 if parent else 0
        self.children: Final[list[Node]] = []  # most recently visited first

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
    """A tree holds every move made in a game. A new move after an undo starts another line."""

    def __init__(self, position: Position) -> None:
        self._serials = count()
        self.root: Final = Node(next(self._serials), None, DEAL, position)
        self._current = self.root

    @property
    def current(self) -> Node:
        return self._current

    def __len__(self) -> int:
        return sum(1 for _ in self.nodes())

    def play(self, move: Move) -> Node:
        """Play a move from the current node and go to the result. Raise `IllegalMove` if it is refused."""
        forks = bool(self._current.children)
        self.go_to(self.child(self._current, move))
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
        parent.children.append(Node(next(self._serials), parent, move, parent.position.play(move)))
        return parent.children[-1]

    def _prune(self) -> None:
        """Remove the least advanced lines beyond `MAX_LINES`, but never the current line."""
        others = self.ends()[1:]
        if (surplus := len(others) + 1 - MAX_LINES) <= 0:
            return
        for node in sorted(others, key=lambda end: (end.progress, end.serial))[:surplus]:
            while node.parent and not node.children:
                node.parent.children.remove(node)
                node = node.parent
