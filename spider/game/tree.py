"""Every move made in a game. A new move after an undo starts another line, and the old one is kept."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Final, NamedTuple

from spider.moves import DEAL, Move
from spider.position import Position

MAX_LINES = 2000


class Branch(NamedTuple):
    """A line in brief: how many moves it shares with the line before it, and the moves that follow."""

    shared: int
    moves: tuple[Move, ...]


class Node:
    """The position after a move. Only its tree changes it."""

    __slots__ = ("children", "depth", "move", "parent", "position", "serial")

    def __init__(self, serial: int, parent: "Node | None", move: Move, position: Position) -> None:
        self.serial: Final = serial
        self.parent: Final = parent
        self.move: Final = move  # for the root, the deal that laid it out
        self.position: Final = position
        self.depth: Final[int] = parent.depth + 1 if parent else 0
        self.children: Final[list[Node]] = []  # the last visited first

    def path(self) -> "list[Node]":
        """From the root to this node."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def moves(self) -> list[Move]:
        return [node.move for node in self.path()[1:]]

    def end(self) -> "Node":
        """Where Redo leads from here."""
        node = self
        while node.children:
            node = node.children[0]
        return node

    @property
    def shows_new_card(self) -> bool:
        before = self.parent.position if self.parent else self.position
        return self.move == DEAL or self.position.face_down < before.face_down

    @property
    def advance(self) -> tuple[int, int, int]:
        """How far the game has got. Greater is further."""
        return self.position.runs_finished, -self.position.face_down, self.depth


class Tree:
    def __init__(self, position: Position) -> None:
        self._serials = count()
        self.root: Final = Node(next(self._serials), None, DEAL, position)
        self._current = self.root

    @property
    def current(self) -> Node:
        return self._current

    def play(self, move: Move) -> Node:
        """Raises `IllegalMove`."""
        forks = bool(self._current.children)
        self.go_to(self.child(self._current, move))
        if forks:
            self._prune()
        return self._current

    def go_to(self, node: Node) -> None:
        """Makes the node's line the one that Redo follows."""
        self._current = node
        while parent := node.parent:
            if parent.children[0] is not node:
                parent.children.remove(node)
                parent.children.insert(0, node)
            node = parent

    def nodes(self) -> Iterator[Node]:
        """Each before its children, and the line last visited first."""
        waiting = [self.root]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def ends(self) -> list[Node]:
        """The last node of each line."""
        return [node for node in self.nodes() if not node.children]

    def branches(self) -> list[Branch]:
        """The whole tree in brief. The first branch is the current line."""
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
        """Adds the lines that are new, and stays where it is. Raises `IllegalMove` or `IndexError`."""
        path = [self.root]
        for shared, moves in branches:
            path[shared:] = [path[shared]]
            for move in moves:
                path.append(self.child(path[-1], move))
        self._prune()

    def reach(self, moves: Iterable[Move]) -> Node:
        """The node after those moves from the start, added if it is new."""
        node = self.root
        for move in moves:
            node = self.child(node, move)
        return node

    def child(self, parent: Node, move: Move) -> Node:
        """Added if it is new. Raises `IllegalMove`."""
        for child in parent.children:
            if child.move == move:
                return child
        parent.children.append(Node(next(self._serials), parent, move, parent.position.play(move)))
        return parent.children[-1]

    def _prune(self) -> None:
        """Past the limit, the least advanced lines go. The current one never does."""
        others = self.ends()[1:]
        if (surplus := len(others) + 1 - MAX_LINES) <= 0:
            return
        for node in sorted(others, key=lambda end: (end.advance, end.serial))[:surplus]:
            while node.parent and not node.children:
                node.parent.children.remove(node)
                node = node.parent
