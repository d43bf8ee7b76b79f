"""One attempt at a numbered game: its history, its proof, and what the records need to know."""

from collections.abc import Sequence

from spider.history import History
from spider.moves import Move
from spider.numbering import deal
from spider.position import Position, replay
from spider.records import Entry, Outcome


class Unproven(ValueError):
    """A line that was offered as proof does not win."""


class Game:
    """No game exists without a winning line that the rules have replayed."""

    def __init__(self, attempt: str, suits: int, number: int, proof: Sequence[Move]) -> None:
        self.attempt = attempt
        self.suits = suits
        self.number = number
        self.history = History(deal(suits, number))
        self.proof = self._checked(proof)
        self.daily = ""  # the date, for a daily game
        self.seconds = 0.0
        self.played = False
        self.helped = False
        self.won = False  # stays true through undo and restart

    def _checked(self, line: Sequence[Move]) -> tuple[Move, ...]:
        if not replay(self.history.positions[0], line).is_won:
            raise Unproven("the proof does not win the game")
        return tuple(line)

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def par(self) -> int:
        return len(self.proof)

    @property
    def under_way(self) -> bool:
        return self.played and not self.won

    @property
    def outcome(self) -> Outcome:
        if not self.won:
            return Outcome.PLAYING
        return Outcome.WON_WITH_HELP if self.helped else Outcome.WON

    def offer_proof(self, line: Sequence[Move]) -> None:
        """Keeps the line if it is the shortest known."""
        if len(line) < self.par:
            self.proof = self._checked(line)

    def play(self, move: Move) -> None:
        self.history.play(move)
        self.played = True
        self.won = self.won or self.position.is_won

    def entry(self, outcome: Outcome, when: int) -> Entry:
        figures = (int(self.seconds), self.history.cursor, self.par)
        return Entry(self.attempt, self.suits, self.number, outcome, when, *figures, self.daily)
