"""This module turns the presses and movements of one pointer into taps and drags."""

from math import dist
from typing import NamedTuple

from web.table.layout import Point

DOUBLE_TAP_MS = 450
LONG_PRESS_SECONDS = 0.5
MOUSE_SLOP, FINGER_SLOP = 5.0, 9.0  # how far a press may wander and still be a tap


class Tap(NamedTuple):
    """A tap is a press that ended near where it began."""

    point: Point
    time: float
    repeat: bool = False  # the second tap of a double, or a later one

    def is_doubled_by(self, point: Point, time: float, slop: float = FINGER_SLOP) -> bool:
        return time - self.time < DOUBLE_TAP_MS and dist(point, self.point) < 2 * slop


class _Press(NamedTuple):
    pointer: int
    point: Point
    slop: float


class Gestures:
    """This state machine follows one pointer at a time."""

    def __init__(self) -> None:
        self._press: _Press | None = None
        self._last_tap: Tap | None = None
        self.dragging = False

    def follows(self, pointer: int) -> bool:
        return self._press is not None and self._press.pointer == pointer

    def press(self, pointer: int, point: Point, *, mouse: bool) -> None:
        self._press = _Press(pointer, point, MOUSE_SLOP if mouse else FINGER_SLOP)
        self.dragging = False

    def starts_drag(self, point: Point) -> bool:
        """Return True once, at the moment when the press has moved too far to be a tap."""
        if self.dragging or not self._press or dist(point, self._press.point) <= self._press.slop:
            return False
        self.dragging, self._last_tap = True, None
        return True

    def release(self, time: float) -> Tap | None:
        """End the press, and return its tap, or None if it was a drag."""
        press, dragged, last = self._press, self.dragging, self._last_tap
        self.cancel()
        if not press or dragged:
            return None
        repeat = bool(last and last.is_doubled_by(press.point, time, press.slop))
        self._last_tap = Tap(press.point, time, repeat)
        return self._last_tap

    def cancel(self) -> None:
        self._press, self.dragging = None, False

    def forget_tap(self) -> None:
        self._last_tap = None
