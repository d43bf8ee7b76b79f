"""This module holds what searches have found about a game, so that every feature gives the same answer."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from spider.errors import IllegalMove, Unproven
from spider.game.tree import Node, Tree
from spider.history import History
from spider.moves import Move
from spider.position import Position, replay
from spider.review import Review, TurningPoint
from spider.verdict import Verdict

MAX_PROOFS = 20  # of each verdict, among those that are saved with a game
MAX_EVALUATIONS = 3

Line = tuple[Move, ...]


class KnownWin(NamedTuple):
    """After `moves` from the start of the game, `line` wins."""

    moves: Line
    line: Line


class Evaluation(NamedTuple):
    """An evaluation is the review of a line, without its turning point, which follows from the proofs."""

    review: Review
    effort: int = 0  # with which its turning point has been searched


class SavedFindings(NamedTuple):
    """These are the findings that are saved with a game. The verdicts of its other positions follow."""

    wins: tuple[KnownWin, ...] = ()
    losses: tuple[Line, ...] = ()  # the moves that lead to each position that is proven lost
    evaluations: tuple[Evaluation, ...] = ()  # the latest first

    def without_losses(self) -> "SavedFindings":
        """Return only what can be checked by replaying it. The losses would have to be searched for again."""
        return SavedFindings(self.wins, (), tuple(Evaluation(each.review) for each in self.evaluations))


NO_FINDINGS = SavedFindings()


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
    which is never replaced, so following those moves always ends in a win. A saved win is replayed before it
    is used, and ignored if it fails.
    """

    def __init__(
        self, tree: Tree, proof: Callable[[], Sequence[Move]] = tuple, saved: SavedFindings = NO_FINDINGS
    ) -> None:
        """Start from the saved findings.

        `proof` is called only at the first use, by when the game's proof has usually been shortened.
        """
        self._tree, self._proof = tree, proof
        self._efforts: dict[Position, int] = {}
        self.saved = saved

    @cached_property
    def _winning_moves(self) -> dict[Position, Move]:
        moves: dict[Position, Move] = {}
        for win in (KnownWin((), tuple(self._proof())), *self.saved.wins):
            with suppress(Unproven):
                self._store_win(moves, win)
        return moves

    @cached_property
    def _lost(self) -> set[Position]:
        lost = set()
        for moves in self.saved.losses:
            with suppress(IllegalMove):
                lost.add(replay(self._tree.root.position, moves))
        return lost

    def add_win(self, node: Node, line: Iterable[Move]) -> None:
        """Record a line that wins from the node, or raise `Unproven` if it does not."""
        self._add_win(KnownWin(tuple(node.moves()), tuple(line)))

    def add_loss(self, node: Node) -> None:
        """Record that the node's position is proven lost."""
        self._add_loss(tuple(node.moves()))

    def add_undecided(self, node: Node, effort: int) -> None:
        """Record that a search with this effort ended without a verdict."""
        self._efforts[node.position] = max(effort, self.effort_tried(node))

    def add_turning_point(self, end: Node, point: TurningPoint) -> None:
        """Record both ends of the turning point of the line that leads to `end`."""
        path = end.path()
        if point.last_winnable is not None:
            self.add_win(path[point.last_winnable], point.line)
        if point.first_lost is not None:
            self.add_loss(path[point.first_lost])

    def add_evaluation(self, evaluation: Evaluation) -> None:
        """Record an evaluation, in place of any of the same line or of the start of that line."""
        review = evaluation.review._replace(turning_point=TurningPoint())
        others = (old for old in self.saved.evaluations if not _starts_with(review.moves, old.review.moves))
        evaluations = evaluation._replace(review=review), *others
        self.saved = self.saved._replace(evaluations=evaluations[:MAX_EVALUATIONS])

    def merge(self, other: SavedFindings) -> None:
        """Add what was found in another copy of the game."""
        for win in other.wins:
            if win not in self.saved.wins:
                with suppress(Unproven):
                    self._add_win(win)
        for moves in other.losses:
            with suppress(IllegalMove):
                self._add_loss(moves)
        own = self.saved.evaluations
        new = (
            each
            for each in other.evaluations
            if not any(_starts_with(old.review.moves, each.review.moves) for old in own)
        )
        self.saved = self.saved._replace(evaluations=(*own, *new)[:MAX_EVALUATIONS])

    def evaluation(self, end: Node) -> Evaluation | None:
        """Return the evaluation of the line that leads to `end`, if there is one and its plans are legal."""
        path, moves = end.path(), tuple(end.moves())
        for evaluation in self.saved.evaluations:
            if evaluation.review.moves == moves:
                with suppress(IllegalMove):
                    for number, step in evaluation.review.marked.items():
                        replay(path[number - 1].position, step.better)
                    return evaluation
        return None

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
        return self._line_from(node.position)

    def _line_from(self, position: Position) -> list[Move]:
        line = []
        while move := self._winning_moves.get(position):
            line.append(move)
            position = position.play(move)
        return line

    def _add_win(self, win: KnownWin) -> None:
        if self._store_win(self._winning_moves, win):
            self._save_wins()

    def _store_win(self, winning_moves: dict[Position, Move], win: KnownWin) -> bool:
        """Replay a win, add its moves to the dict, and return whether it showed anything new."""
        history = replay_win(self._tree.root.position, (*win.moves, *win.line))
        if not win.line or history.positions[len(win.moves)] in winning_moves:
            return False
        # From the end backwards, so that where the moves repeat a position, they skip the loop.
        for position, move in reversed(list(zip(history.positions, history.moves, strict=False))):
            winning_moves.setdefault(position, move)
        return True

    def _save_wins(self) -> None:
        """Save a win from each winnable node that has no winnable child, unless the proof shows it."""
        self._propagate_wins()
        wins, proof = [], tuple(self._proof())
        for node in self._tree.nodes():
            is_last = not any(self._is_winnable(child.position) for child in node.children)
            if (
                is_last
                and node.position in self._winning_moves
                and not (proof and _starts_with(proof, tuple(node.moves())))
            ):
                wins.append(KnownWin(tuple(node.moves()), tuple(self._line_from(node.position))))
        self.saved = self.saved._replace(wins=tuple(wins[:MAX_PROOFS]))

    def _add_loss(self, moves: Line) -> None:
        if not any(_starts_with(moves, known) for known in self.saved.losses):
            self._lost.add(replay(self._tree.root.position, moves))
            others = (known for known in self.saved.losses if not _starts_with(known, moves))
            self.saved = self.saved._replace(losses=(moves, *others)[:MAX_PROOFS])

    def _is_winnable(self, position: Position) -> bool:
        return position in self._winning_moves or position.is_won

    def _propagate_wins(self) -> None:
        """Mark every node that leads to a winnable position as winnable."""
        for node in reversed(list(self._tree.nodes())):
            if node.parent and self._is_winnable(node.position):
                self._winning_moves.setdefault(node.parent.position, node.move)


def _starts_with(line: Line, start: Line) -> bool:
    return line[: len(start)] == start
