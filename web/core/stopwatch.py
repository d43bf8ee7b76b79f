"""This module measures how long a game has been played."""

from spider.game.game import Game
from web.core.ports import Clock

LONGEST_LAP_MS = 60_000  # It is read every second, so a longer lap means that the device slept.


class Stopwatch:
    """A stopwatch adds the time that passes to the game that it is timing."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._since = 0
        self.timing: Game | None = None

    def lap(self) -> None:
        """Add the time since the last lap to the game."""
        now = self._clock.elapsed()
        if self.timing and now - self._since < LONGEST_LAP_MS:
            self.timing.add_time(now - self._since)
        self._since = now

    def time(self, game: Game | None) -> None:
        """Start timing that game, or stop if it is None."""
        if not (self.timing and self.timing.position.is_won):  # A win's time is that of its last move.
            self.lap()
        self.timing, self._since = game, self._clock.elapsed()
