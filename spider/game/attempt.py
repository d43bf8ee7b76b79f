"""This module describes one attempt at a game: its options, its clock, any help, and how it ended."""

from typing import NamedTuple

from spider.game.records import Outcome
from spider.moves import Move


class Challenge(NamedTuple):
    """A challenge is another player's result, which the player tries to beat."""

    moves: int
    seconds: int


class Ending(NamedTuple):
    """An ending holds the outcome of an attempt and its figures at that moment."""

    outcome: Outcome
    when: int  # milliseconds since 1970
    seconds: int
    moves: int
    runs: int


class Attempt(NamedTuple):
    """An attempt holds everything about one try at a game apart from the cards and the moves."""

    key: str  # identifies the attempt in storage
    daily: str = ""  # the date, for a daily game
    strict: bool = False
    inherited_moves: tuple[Move, ...] = ()  # the first moves, if they came from a link or an earlier attempt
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
        """Return the first win, if any. It stands whatever is undone or played afterwards."""
        return self.ending if self.ending and self.ending.outcome.is_win else None

    @property
    def under_way(self) -> bool:
        """Return whether a move has been made and the attempt has not ended."""
        return self.played and not self.ending

    @property
    def is_restricted(self) -> bool:
        """Return whether the limits of a strict game still apply, which they do until it is won."""
        return self.strict and not self.win

    def merged_with(self, other: "Attempt", given_up: Ending | None) -> "Attempt":
        """Combine this attempt with another copy of it, such as one from another tab.

        The result ends with the earlier win if either copy was won, and otherwise with `given_up`.
        """
        wins = [win for win in (other.win, self.win) if win]
        return self._replace(
            challenge=self.challenge or other.challenge,
            milliseconds=max(self.milliseconds, other.milliseconds),
            played=self.played or other.played,
            helped=self.helped or other.helped,
            ending=min(wins, key=lambda win: win.when, default=given_up),
        )
