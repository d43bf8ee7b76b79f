"""What searches have learned about a tree's nodes. Whoever asks here gets the same answer."""

from collections.abc import Iterable

from spider.errors import IllegalMove, Unproven
from spider.game.tree import Node, Tree
from spider.history import History
from spider.moves import Move
from spider.position import Position
from spider.review import TurningPoint
from spider.verdict import Verdict


def proven(position: Position, line: Iterable[Move]) -> History:
    """The line, replayed. Raises `Unproven` unless it wins."""
    try:
        history = History(position, line)
    except IllegalMove as error:
        raise Unproven(f"the line is illegal: {error}") from None
    if not history.position.is_won:
        raise Unproven("the line does not win")
    return history


class Findings:
    """Kept by position, so that two lines that meet share what is known.

    Each winnable position has one next move, which is never replaced: following it cannot wander.
    """

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._next: dict[Position, Move] = {}
        self._lost: set[Position] = set()
        self._searched: dict[Position, int] = {}

    def add_win(self, position: Position, line: Iterable[Move]) -> None:
        """Replays the line, and keeps it up to where it joins a known one."""
        history = proven(position, line)
        steps = {}
        for before, move in zip(history.positions, history.moves, strict=False):
            if before in self._next:
                break
            steps[before] = move
        self._next.update(steps)

    def add_loss(self, position: Position) -> None:
        self._lost.add(position)

    def add_undecided(self, position: Position, effort: int) -> None:
        """A search gave up."""
        self._searched[position] = max(effort, self._searched.get(position, 0))

    def add_turning_point(self, end: Node, point: TurningPoint) -> None:
        """Of the line that ends there."""
        path = end.path()
        if point.last_winnable is not None:
            self.add_win(path[point.last_winnable].position, point.line)
        if point.first_lost is not None:
            self.add_loss(path[point.first_lost].position)

    def turning_point(self, end: Node) -> TurningPoint:
        verdicts = list(enumerate(self.verdicts(end)))
        won = max((depth for depth, verdict in verdicts if verdict is Verdict.WON), default=None)
        lost = next((depth for depth, verdict in verdicts[won:] if verdict is Verdict.LOST), None)
        return TurningPoint(won, () if won is None else tuple(self.line_from(end.path()[won])), lost)

    def effort_spent(self, node: Node) -> int:
        return self._searched.get(node.position, 0)

    def verdict(self, node: Node) -> Verdict:
        return self.verdicts(node)[-1]

    def verdicts(self, node: Node) -> list[Verdict]:
        """One for each node from the root to this one. Whatever follows a lost position is lost."""
        self._pass_wins_back()
        verdicts, is_lost = [], False
        for each in node.path():
            is_lost = is_lost or each.position in self._lost
            is_won = self._is_winnable(each.position)
            verdicts.append(Verdict.WON if is_won else Verdict.LOST if is_lost else Verdict.UNKNOWN)
        return verdicts

    def line_from(self, node: Node) -> list[Move]:
        """Empty if no win is known."""
        self._pass_wins_back()
        line, position = [], node.position
        while move := self._next.get(position):
            line.append(move)
            position = position.play(move)
        return line

    def _is_winnable(self, position: Position) -> bool:
        return position in self._next or position.is_won

    def _pass_wins_back(self) -> None:
        """Whatever leads to a winnable position is winnable."""
        for node in reversed(list(self._tree.nodes())):
            if node.parent and self._is_winnable(node.position):
                self._next.setdefault(node.parent.position, node.move)
