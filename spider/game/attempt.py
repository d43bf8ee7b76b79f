"""This module describes one attempt at a game: its options, its clock, any help, and how it ended."""

import os
from typing import NamedTuple

from spider.cards import Card
from spider.game.records import Kind, Outcome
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


class Correction(NamedTuple):
    """A correction remembers what some cards were called before, so that Undo can change them back."""

    depth: int  # how many moves were played just after it
    old_cards: tuple[tuple[int, Card], ...]  # with the slot of each


class Attempt(NamedTuple):
    """An attempt holds everything about one try at a game apart from the cards and the moves."""

    key: str  # identifies the attempt in storage
    daily: str = ""  # the date, for a daily game
    strict: bool = False
    open: bool = False  # whether every card is shown. An open game is never strict.
    inherited_moves: tuple[Move, ...] = ()  # the first moves, if they came from a link or an earlier attempt
    challenge: Challenge | None = None
    milliseconds: int = 0
    played: bool = False
    helped: bool = False
    ending: Ending | None = None
    resigned: bool = False  # whether the player chose Give up, as against dealing another game over it
    continues: Kind | None = None  # the kind of the ended game that this plays on from. It sets no records.
    correction: Correction | None = None  # the latest, until another card is named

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
        """Return whether the limits of a strict game still apply, which they do until it ends."""
        return self.strict and not self.ending

    @property
    def is_lost(self) -> bool:
        """Return whether it was given up for good. An ordinary game that was only dealt over is not."""
        return bool(self.ending) and not self.win and (self.strict or self.resigned)

    @property
    def is_over(self) -> bool:
        """Return whether the game's record is final. One that another tab has dealt over can still go on."""
        return bool(self.win) or self.is_lost

    @property
    def kind(self) -> Kind:
        """Return the kind that the player chose, for this game or for the one that it continues."""
        return self.continues or (Kind.STRICT if self.strict else Kind.OPEN if self.open else Kind.ORDINARY)

    def merged_with(self, stored: "Attempt", abandoned: Ending | None) -> "Attempt":
        """Combine this attempt with the stored copy of it, which another tab may have written.

        A strict game keeps the ending that was stored first. Any other ends with its earlier win, or else
        with a resignation, or else with `abandoned`.
        """
        copies = stored, self
        if self.strict:
            ending = stored.ending or self.ending
        elif wins := [copy.win for copy in copies if copy.win]:
            ending = min(wins, key=lambda win: win.when)
        else:
            ending = next((copy.ending for copy in copies if copy.is_lost), abandoned)
        return self._replace(
            challenge=self.challenge or stored.challenge,
            milliseconds=max(self.milliseconds, stored.milliseconds),
            played=self.played or stored.played,
            helped=self.helped or stored.helped,
            ending=ending,
            resigned=self.resigned or stored.resigned,
        )


def new_attempt(kind: Kind = Kind.ORDINARY) -> Attempt:
    return Attempt(os.urandom(6).hex(), strict=kind is Kind.STRICT, open=kind is Kind.OPEN)
