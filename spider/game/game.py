"""This module ties a start, a tree of moves and an attempt together into a game."""

from collections.abc import Sequence
from functools import cached_property
from typing import Final

from spider.game.attempt import Attempt, Challenge, Ending
from spider.game.findings import Findings, replay_win
from spider.game.records import Outcome
from spider.game.start import Start
from spider.game.tree import Node, Tree
from spider.moves import Move
from spider.position import Position


class Game:
    """A game holds its start, every move made in it, and the current attempt.

    A numbered game cannot be created without a winning line, which is checked by replaying it.
    """

    def __init__(self, start: Start, attempt: Attempt, proof: Sequence[Move] = ()) -> None:
        if proof or start.number:
            replay_win(start.position, proof)
        self.start: Final = start
        self.tree: Final = Tree(start.position)
        self._attempt = attempt
        self._proof = tuple(proof)
        self.tree.go_to(self.tree.add_line(attempt.inherited_moves))

    @property
    def attempt(self) -> Attempt:
        return self._attempt

    @property
    def proof(self) -> tuple[Move, ...]:
        """Return the shortest known win from the start. Its length is the game's par."""
        return self._proof

    @property
    def node(self) -> Node:
        return self.tree.current

    @property
    def position(self) -> Position:
        return self.node.position

    @cached_property
    def findings(self) -> Findings:
        """Return the cache of search results. It is built late, once the proof has usually been shortened."""
        findings = Findings(self.tree)
        if self._proof:
            findings.add_win(self.start.position, self._proof)
        return findings

    def offer_proof(self, line: Sequence[Move]) -> None:
        """Use the line as the proof if it is the shortest so far. Raise `Unproven` if it then fails."""
        if line and (not self._proof or len(line) < len(self._proof)):
            replay_win(self.start.position, line)
            self._proof = tuple(line)

    def play(self, move: Move, when: int = 0) -> None:
        """Play a move, and record a win at the time `when` if it finishes the game.

        A move also resumes a game that was given up in another tab.
        """
        self.tree.play(move)
        ending = self._attempt.win
        if not ending and self.position.is_won:
            ending = self._ending(Outcome.WON_WITH_HELP if self._attempt.helped else Outcome.WON, when)
        self._attempt = self._attempt._replace(played=True, ending=ending)

    def copy(self, line: Sequence[Move] | None = None) -> "Game":
        """Return a copy without strict limits, for exploring.

        The copy has every line and stands at the current node. If `line` is given, it has only that line and
        stands at its end.
        """
        other = Game(self.start, self._attempt._replace(inherited_moves=(), strict=False), self._proof)
        if line is None:
            other.tree.add_branches(self.tree.branches())
        other.tree.go_to(other.tree.add_line(self.node.moves() if line is None else line))
        return other

    def may_visit(self, node: Node) -> bool:
        """Return whether the player may go to the node. A strict game cannot undo a turned card or a deal."""
        if not self._attempt.is_restricted:
            return True
        earliest = next(each for each in reversed(self.node.path()) if each.shows_new_card)
        return earliest in node.path()

    def give_up(self, when: int) -> None:
        """End the attempt as abandoned, if it is under way."""
        if self._attempt.under_way:
            self._attempt = self._attempt._replace(ending=self._ending(Outcome.ABANDONED, when))

    def mark_helped(self) -> None:
        self._attempt = self._attempt._replace(helped=True)

    def accept(self, challenge: Challenge) -> None:
        """Attach another player's result to the attempt, as the one to beat."""
        self._attempt = self._attempt._replace(challenge=challenge)

    def add_time(self, milliseconds: int) -> None:
        self._attempt = self._attempt._replace(milliseconds=self._attempt.milliseconds + milliseconds)

    def merge(self, other: "Game") -> Node:
        """Add the moves and results of another copy of this attempt, and return that copy's current node."""
        sizes = [_count_nodes(game.tree) for game in (self, other)]
        self.tree.add_branches(other.tree.branches())
        # The game stays given up only if the copy that was given up already had every move.
        complete = (
            game for game, size in zip((self, other), sizes, strict=True) if size >= _count_nodes(self.tree)
        )
        given_up = next(filter(None, (game.attempt.ending for game in complete)), None)
        self._attempt = self._attempt.merged_with(other.attempt, given_up)
        self.offer_proof(other.proof)
        return self.tree.add_line(other.node.moves())

    def _ending(self, outcome: Outcome, when: int) -> Ending:
        return Ending(outcome, when, self._attempt.seconds, self.node.depth, self.position.runs_finished)


def _count_nodes(tree: Tree) -> int:
    return sum(1 for _ in tree.nodes())
