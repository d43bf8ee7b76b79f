"""One go at a game: its terms, its clock, its help mark and how it ended."""

from typing import NamedTuple

from spider.game.records import Outcome
from spider.moves import Move


class Challenge(NamedTuple):
    """Someone else's result, to beat."""

    moves: int
    seconds: int


class Ending(NamedTuple):
    outcome: Outcome
    when: int  # milliseconds since 1970
    seconds: int
    moves: int
    runs: int


class Attempt(NamedTuple):
    key: str
    daily: str = ""  # the date, for a daily game
    strict: bool = False
    borrowed: tuple[Move, ...] = ()  # opening moves that came with a link
    challenge: Challenge | None = None
    milliseconds: int = 0
    played: bool = False
    helped: bool = False
    ending: Ending | None = None

    @property
    def seconds(self) -> int:
        return self.milliseconds // 1000

    @property
    def win(self) -> Ending | None:
        """The win that counts: the first. It stands whatever is undone or played afterwards."""
        return self.ending if self.ending and self.ending.outcome.is_win else None

    @property
    def under_way(self) -> bool:
        return self.played and not self.ending

    @property
    def is_restricted(self) -> bool:
        """Whether a strict game's rules still bind."""
        return self.strict and not self.win

    def joined(self, other: "Attempt", given_up: Ending | None) -> "Attempt":
        """With all that another copy knows. `given_up` is how it ended, unless either copy was won."""
        wins = [win for win in (other.win, self.win) if win]
        return self._replace(
            challenge=self.challenge or other.challenge,
            milliseconds=max(self.milliseconds, other.milliseconds),
            played=self.played or other.played,
            helped=self.helped or other.helped,
            ending=min(wins, key=lambda win: win.when, default=given_up),
        )
