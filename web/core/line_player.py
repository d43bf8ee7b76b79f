"""This module plays a line of moves by itself, as Finish and the analysis board do."""

from collections.abc import Callable, Iterable

from spider import Move
from web.tasks import TaskSlot


class LinePlayer:
    """A line player makes one move after another, with a pause of `seconds` before each."""

    def __init__(self, make_move: Callable[[Move], None], seconds: float) -> None:
        self._make_move = make_move
        self._next_step = TaskSlot()
        self.seconds = seconds
        self.remaining: tuple[Move, ...] = ()

    @property
    def is_playing(self) -> bool:
        return bool(self.remaining)

    def play(self, line: Iterable[Move], *, at_once: bool = False) -> None:
        """Start on a line, in place of any other. With `at_once`, there is no pause before its first move."""
        self.remaining = tuple(line)
        if at_once:
            self._step()
        else:
            self._schedule()

    def stop(self) -> None:
        self.play(())

    def skip_to_end(self) -> None:
        """Make all the remaining moves now."""
        while self.remaining:
            self._step()

    def _schedule(self) -> None:
        if self.remaining:
            self._next_step.call_later(self.seconds, self._step)
        else:
            self._next_step.cancel()

    def _step(self) -> None:
        move, self.remaining = self.remaining[0], self.remaining[1:]
        self._schedule()  # First, because a feature may stop the player in answer to the move.
        self._make_move(move)
