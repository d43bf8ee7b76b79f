"""This module ties a start, a tree of moves and an attempt together into a game."""

from collections.abc import Sequence
from typing import Final

from spider.game.annotations import Annotations
from spider.game.attempt import Attempt, Challenge, Correction, Ending, new_attempt
from spider.game.findings import NO_FINDINGS, Findings, SavedFindings, replay_win
from spider.game.records import Outcome
from spider.game.start import Start
from spider.game.tree import Node, Tree
from spider.moves import Move
from spider.position import Position


class Game:
    """A game holds its start, every move made in it, and the current attempt.

    A numbered game cannot be created without a winning line, which is checked by replaying it.
    """

    def __init__(
        self,
        start: Start,
        attempt: Attempt,
        proof: Sequence[Move] = (),
        findings: SavedFindings = NO_FINDINGS,
    ) -> None:
        if proof or start.number:
            replay_win(start.position, proof)
        self.start: Final = start
        self.tree: Final = Tree(start.position)
        self._attempt = attempt
        self._proof = tuple(proof)
        self.findings: Final = Findings(self.tree, lambda: self._proof, findings)
        self.annotations = Annotations()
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

    @property
    def sets_records(self) -> bool:
        """Return whether the game counts in the records, as entered positions and continuations do not."""
        return bool(self.start.number) and not self._attempt.continues

    @property
    def help_would_count(self) -> bool:
        """Return whether getting help now could change the game's record."""
        attempt = self._attempt
        return self.sets_records and not (attempt.helped or attempt.is_lost or attempt.win)

    def offer_proof(self, line: Sequence[Move]) -> None:
        """Use the line as the proof if it is the shortest so far. Raise `Unproven` if it then fails."""
        if line and (not self._proof or len(line) < len(self._proof)):
            replay_win(self.start.position, line)
            self._proof = tuple(line)

    def play(self, move: Move, when: int = 0) -> None:
        """Play a move, and record a win at the time `when` if it finishes the game.

        A move resumes a game that another tab has dealt over. The ending of a won or lost game stands.
        """
        self.tree.play(move)
        ending = self._attempt.ending if self._attempt.is_lost else self._attempt.win
        self._attempt = self._attempt._replace(played=True, ending=ending)
        self.end_if_won(when)

    def end_if_won(self, when: int) -> None:
        """Record a win at the time `when`, if the position is won and the attempt has not ended."""
        if self.position.is_won and not self._attempt.ending:
            outcome = Outcome.WON_WITH_HELP if self._attempt.helped else Outcome.WON
            self._attempt = self._attempt._replace(ending=self._ending(outcome, when, self.node))

    def copy(self, line: Sequence[Move] | None = None) -> "Game":
        """Return a copy without strict limits, for exploring.

        The copy has every line and stands at the current node. If `line` is given, it has only that line and
        stands at its end.
        """
        return self._copy(self._attempt._replace(inherited_moves=(), strict=False), line)

    def continuation(self, key: str = "") -> "Game":
        """Return a copy that is not strict and sets no records, in which to play on after the game ends.

        It gets a new key unless one is given.
        """
        old, key = self._attempt, key or new_attempt().key
        attempt = Attempt(key, open=old.open, milliseconds=old.milliseconds, helped=True, continues=old.kind)
        return self._copy(attempt, None)

    def _copy(self, attempt: Attempt, line: Sequence[Move] | None) -> "Game":
        other = Game(self.start, attempt, self._proof, self.findings.saved)
        if line is None:
            other.tree.add_branches(self.tree.branches())
        other.tree.go_to(other.tree.add_line(self.node.moves() if line is None else line))
        return other

    def may_visit(self, node: Node) -> bool:
        """Return whether the player may go to the node."""
        return not self._attempt.is_restricted or self.may_visit_line(node.moves())

    def may_visit_line(self, moves: Sequence[Move]) -> bool:
        """Return whether the player may go to the end of these moves.

        In a strict game, they must include every move that has shown a new card.
        """
        if not self._attempt.is_restricted:
            return True
        earliest = next(each for each in reversed(self.node.path()) if each.shows_new_card)
        return list(moves[: earliest.depth]) == earliest.moves()

    def give_up(self, when: int, *, resigned: bool = False) -> None:
        """End the attempt as abandoned, with the figures of its whole current line.

        A strict game ends even before its first move, so that it is never played with its cards known.
        """
        if self._attempt.under_way or self._attempt.is_restricted:
            ending = self._ending(Outcome.ABANDONED, when, self.node.end())
            self._attempt = self._attempt._replace(ending=ending, resigned=resigned)

    def mark_helped(self) -> None:
        self._attempt = self._attempt._replace(helped=True)

    def note_correction(self, correction: Correction | None) -> None:
        self._attempt = self._attempt._replace(correction=correction)

    def accept(self, challenge: Challenge) -> None:
        """Attach another player's result to the attempt, as the one to beat."""
        self._attempt = self._attempt._replace(challenge=challenge)

    def add_time(self, milliseconds: int) -> None:
        self._attempt = self._attempt._replace(milliseconds=self._attempt.milliseconds + milliseconds)

    def merge(self, other: "Game") -> Node:
        """Add the moves and results of the stored copy of this attempt, and return its current node."""
        sizes = [len(game.tree) for game in (self, other)]
        self.tree.add_branches(other.tree.branches())
        # A game that was dealt over stays abandoned only if that copy already had every move.
        complete = (game for game, size in zip((self, other), sizes, strict=True) if size >= len(self.tree))
        abandoned = next(filter(None, (game.attempt.ending for game in complete)), None)
        self._attempt = self._attempt.merged_with(other.attempt, abandoned)
        self.annotations = self.annotations.merged(other.annotations)
        self.offer_proof(other.proof)
        self.findings.merge(other.findings.saved)
        return self.tree.add_line(other.node.moves())

    def _ending(self, outcome: Outcome, when: int, node: Node) -> Ending:
        return Ending(outcome, when, self._attempt.seconds, node.depth, node.position.runs_finished)
