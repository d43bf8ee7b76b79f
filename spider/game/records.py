"""Records: one entry for each attempt at a game, and the figures that follow from them.

Figures are only ever worked out from entries. So a win cannot count twice, and two lists of entries merge
without loss.
"""

from enum import StrEnum
from typing import NamedTuple


class Outcome(StrEnum):
    PLAYING = "playing"
    ABANDONED = "abandoned"
    WON_WITH_HELP = "helped"
    WON = "won"

    @property
    def is_win(self) -> bool:
        return self in (Outcome.WON, Outcome.WON_WITH_HELP)


class Record(NamedTuple):
    attempt: str
    suits: int
    number: int
    outcome: Outcome
    when: int  # milliseconds since 1970
    seconds: int = 0
    moves: int = 0
    par: int = 0
    daily: str = ""  # the date, for a daily game
    strict: bool = False
    runs: int | None = None  # finished; None where an old record does not say

    def supersedes(self, other: "Record") -> bool:
        """An attempt only moves on, from playing to abandoned to won, and its first win stands."""
        if other.outcome.is_win:
            return self.outcome.is_win and self.when < other.when
        return self.outcome not in (Outcome.PLAYING, other.outcome)


class Totals(NamedTuple):
    played: int = 0
    won: int = 0
    won_with_help: int = 0  # a part of `won`
    streak: int = 0
    best_streak: int = 0
    best_seconds: int | None = None
    fewest_moves: int | None = None
    over_par: int = 0  # in all the wins without help

    def after(self, entry: Record) -> "Totals":
        """With one more attempt, which ended later than the others."""
        played, outcome = self.played + 1, entry.outcome
        if outcome is Outcome.WON_WITH_HELP:
            return self._replace(played=played, won=self.won + 1, won_with_help=self.won_with_help + 1)
        if outcome is not Outcome.WON:
            return self._replace(played=played, streak=self.streak if outcome is Outcome.PLAYING else 0)
        return Totals(
            played,
            self.won + 1,
            self.won_with_help,
            self.streak + 1,
            max(self.best_streak, self.streak + 1),
            entry.seconds if self.best_seconds is None else min(self.best_seconds, entry.seconds),
            entry.moves if self.fewest_moves is None else min(self.fewest_moves, entry.moves),
            self.over_par + entry.moves - entry.par,
        )


def score(moves: int, runs: int) -> int:
    """The familiar score: 500, less one a move, plus 100 a run."""
    return 500 - moves + 100 * runs
