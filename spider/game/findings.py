"""This module caches what searches have found about a game, so that every feature gives the same answer."""

from collections.abc import Iterable

from spider.errors import IllegalMove, Unproven
from spider.game.tree import Node, Tree
from spider.history import History
from spider.moves import Move
from spider.position import Position
from spider.review import TurningPoint
from spider.verdict import Verdict


def replay_win(position: Position, line: Iterable[Move]) -> History:
    """Replay a line and return its history. Raise `Unproven` unless it wins."""
    try:
        history = History(position, line)
    except IllegalMove as error:
        raise Unproven(f"the line is illegal: {error}") from None
    if not history.position.is_won:
        raise Unproven("the line does not win")
    return history


class Findings:
    """Findings record which positions of a tree are known to be winnable or lost.

    They are stored by position, so two lines that meet share them. Each winnable position has one next move,
    which is never replaced, so following those moves always ends in a win.
    """

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._winning_moves: dict[Position, Move] = {}
        self._lost: set[Position] = set()
        self._efforts: dict[Position, int] = {}

    def add_win(self, position: Position, line: Iterable[Move]) -> None:
        """Check a winning line, and store its moves up to where it joins a known one."""
        history = replay_win(position, line)
        steps = {}
        for before, move in zip(history.positions, history.moves, strict=False):
            if before in self._winning_moves:
                break
            steps[before] = move
        self._winning_moves.update(steps)

    def add_loss(self, position: Position) -> None:
        """Record that the position is proven lost."""
        self._lost.add(position)

    def add_undecided(self, position: Position, effort: int) -> None:
        """Record that a search with this effort ended without a verdict."""
        self._efforts[position] = max(effort, self._efforts.get(position, 0))

    def add_turning_point(self, end: Node, point: TurningPoint) -> None:
        """Record both ends of the turning point of the line that leads to `end`."""
        path = end.path()
        if point.last_winnable is not None:
            self.add_win(path[point.last_winnable].position, point.line)
        if point.first_lost is not None:
            self.add_loss(path[point.first_lost].position)

    def turning_point(self, end: Node) -> TurningPoint:
        """Return what is known of the turning point of the line that leads to `end`."""
        verdicts = list(enumerate(self.verdicts(end)))
        won = max((depth for depth, verdict in verdicts if verdict is Verdict.WON), default=None)
        lost = next((depth for depth, verdict in verdicts[won:] if verdict is Verdict.LOST), None)
        return TurningPoint(won, () if won is None else tuple(self.line_from(end.path()[won])), lost)

    def effort_tried(self, node: Node) -> int:
        """Return the greatest effort with which a search of the node has failed, or 0."""
        return self._efforts.get(node.position, 0)

    def verdict(self, node: Node) -> Verdict:
        return self.verdicts(node)[-1]

    def verdicts(self, node: Node) -> list[Verdict]:
        """Return a verdict for each node from the root to this one. Whatever follows a loss is lost."""
        self._propagate_wins()
        verdicts, is_lost = [], False
        for each in node.path():
            is_lost = is_lost or each.position in self._lost
            is_won = self._is_winnable(each.position)
            verdicts.append(Verdict.WON if is_won else Verdict.LOST if is_lost else Verdict.UNKNOWN)
        return verdicts

    def line_from(self, node: Node) -> list[Move]:
        """Return a winning line from the node, or an empty list if none is known."""
        self._propagate_wins()
        line, position = [], node.position
        while move := self._winning_moves.get(position):
            line.append(move)
            position = position.play(move)
        return line

    def _is_winnable(self, position: Position) -> bool:
        return position in self._winning_moves or position.is_won

    def _propagate_wins(self) -> None:
        """Mark every node that leads to a winnable position as winnable."""
        for node in reversed(list(self._tree.nodes())):
            if node.parent and self._is_winnable(node.position):
                self._winning_moves.setdefault(node.parent.position, node.move)
