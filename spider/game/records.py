"""This module defines the record of an attempt, and the statistics that are computed from records.

Statistics are always derived from records, so a win cannot count twice and two lists of records merge without
loss.
"""

from enum import StrEnum
from typing import NamedTuple


class Outcome(StrEnum):
    """An outcome says how an attempt ended, or that it is still being played."""

    PLAYING = "playing"
    ABANDONED = "abandoned"
    WON_WITH_HELP = "helped"
    WON = "won"

    @property
    def is_win(self) -> bool:
        return self in (Outcome.WON, Outcome.WON_WITH_HELP)


class Kind(StrEnum):
    """The kind of a game says what the player may see and do, and which records it counts in."""

    ORDINARY = "ordinary"
    OPEN = "open"
    STRICT = "strict"


class Record(NamedTuple):
    """A record sums up one attempt for the statistics."""

    attempt: str
    suits: int
    number: int
    outcome: Outcome
    when: int  # milliseconds since 1970
    seconds: int = 0
    moves: int = 0
    par: int = 0
    daily: str = ""  # the date, for a daily game
    kind: Kind = Kind.ORDINARY
    runs: int | None = None  # finished runs, or None in a record from an earlier release

    @property
    def is_final(self) -> bool:
        """Return whether the attempt has ended for good, by a win or as a strict game."""
        return self.outcome.is_win or (self.kind is Kind.STRICT and self.outcome is Outcome.ABANDONED)

    def supersedes(self, other: "Record") -> bool:
        """Return whether this record should replace another record of the same attempt.

        An attempt only goes from playing to abandoned to won, and its first win stands. A strict game's
        ending is never replaced.
        """
        if other.kind is Kind.STRICT and other.outcome is not Outcome.PLAYING:
            return False
        if other.outcome.is_win:
            return self.outcome.is_win and self.when < other.when
        return self.outcome not in (Outcome.PLAYING, other.outcome)


class Totals(NamedTuple):
    """Totals are the statistics of a sequence of records."""

    played: int = 0
    won: int = 0
    won_with_help: int = 0  # included in `won`
    streak: int = 0
    best_streak: int = 0
    best_seconds: int | None = None
    fewest_moves: int | None = None
    over_par: int = 0  # moves over par, summed over the wins without help

    def after(self, entry: Record) -> "Totals":
        """Return the totals with one more attempt, which must have ended after the others."""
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
    """Return the traditional score: 500, minus 1 for each move, plus 100 for each finished run."""
    return 500 - moves + 100 * runs
