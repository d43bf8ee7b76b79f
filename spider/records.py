"""Records: one entry for each attempt at a game, and the figures that follow from them.

Figures are never stored, only worked out. So a win cannot count twice, and two lists of
entries merge without loss.
"""

from collections.abc import Iterable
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


class Entry(NamedTuple):
    attempt: str
    suits: int
    number: int
    outcome: Outcome
    when: int  # milliseconds since 1970
    seconds: int = 0
    moves: int = 0
    par: int = 0
    daily: str = ""  # the date, for a daily game

    def supersedes(self, other: "Entry") -> bool:
        """An attempt only moves on, from playing to abandoned to won, and its first win stands."""
        if other.outcome.is_win:
            return self.outcome.is_win and self.when < other.when
        return self.outcome not in (Outcome.PLAYING, other.outcome)


class Summary(NamedTuple):
    played: int
    won: int
    won_with_help: int  # a part of `won`
    streak: int
    best_streak: int
    best_seconds: int | None
    fewest_moves: int | None


def summarize(entries: Iterable[Entry]) -> Summary:
    ordered = sorted(entries, key=lambda entry: entry.when)
    streak = best_streak = 0
    for entry in ordered:
        if entry.outcome is Outcome.WON:
            streak += 1
            best_streak = max(best_streak, streak)
        elif entry.outcome is Outcome.ABANDONED:
            streak = 0
    unaided = [entry for entry in ordered if entry.outcome is Outcome.WON]
    helped = sum(entry.outcome is Outcome.WON_WITH_HELP for entry in ordered)
    return Summary(
        played=len(ordered),
        won=len(unaided) + helped,
        won_with_help=helped,
        streak=streak,
        best_streak=best_streak,
        best_seconds=min((entry.seconds for entry in unaided), default=None),
        fewest_moves=min((entry.moves for entry in unaided), default=None),
    )


def score(moves: int, runs: int) -> int:
    """The familiar score: 500, less one a move, plus 100 a run."""
    return 500 - moves + 100 * runs
