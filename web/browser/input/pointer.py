"""This module handles the mouse, finger and pen on the cards."""

import js

from web.browser.board.board import Board
from web.browser.dom import Event, by_id, document, listen
from web.browser.input.double_taps import DoubleTapGuard
from web.core import events
from web.core.session import Session
from web.table.gestures import LONG_PRESS_SECONDS, Gestures
from web.table.layout import Point, Selection
from web.tasks import TaskSlot
from web.ui.actions import Command, Grab, PointAt, Release, SendCards, Spread, TapCards

_MAIN_BUTTON, _RIGHT_BUTTON = 0, 2


def _prevent_default(event: Event) -> None:
    if event.cancelable:
        event.preventDefault()


class Pointer:
    """The layout says what is under the pointer, and not the elements, so flying cards never mislead it."""

    def __init__(self, session: Session, board: Board, guard: DoubleTapGuard) -> None:
        self._session, self._board, self._guard = session, board, guard
        self._gestures = Gestures()
        self._pressed: Selection | None = None
        self._pressed_at = self._origin = self._grip = Point(0, 0)
        self._lane: Point | None = None  # where cards were lifted from a spread column
        self._long_press = TaskSlot()
        self._surface = by_id("columns")
        listen(self._surface, "pointerdown", self._down)
        listen(self._surface, "pointermove", self._move)
        listen(self._surface, "pointerup", self._up)
        listen(self._surface, "pointerleave", lambda _: self._point_at(None))
        listen(self._surface, "pointercancel lostpointercapture", self._lost)
        # Left alone, a touch ends in a click on whatever the move has put under the finger, and a
        # flick starts a fling, which swallows the next tap.
        listen(self._surface, "contextmenu touchend touchmove", _prevent_default, passive=False)
        listen(document, "pointerdown", self._any_press, capture=True)
        listen(js.window, "blur", lambda _: self.cancel())
        board.on_resize = self.cancel

    def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.PositionChanged):
            self.cancel(remember_tap=isinstance(event, events.MoveMade))

    def cancel(self, *, remember_tap: bool = False) -> None:
        """Forget the press, and let any dragged cards slide back."""
        self._gestures.cancel()
        if not remember_tap:
            self._gestures.forget_tap()
        self._long_press.cancel()
        if self._session.scene.dragged:
            self._session.dispatch(Release(None))

    def _point(self, event: Event) -> Point:
        return Point(event.clientX - self._origin.x, event.clientY - self._origin.y)

    def _corner(self, point: Point) -> Point:
        """Return the corner of the first dragged card when the pointer is at that point."""
        return Point(point.x - self._grip.x, point.y - self._grip.y)

    def _any_press(self, event: Event) -> None:
        """Cancel a drag when a second finger comes down, and a double tap when the press is off the cards."""
        if not event.isPrimary or not self._surface.contains(event.target):
            self.cancel()

    def _down(self, event: Event) -> None:
        button = event.button
        if button not in (_MAIN_BUTTON, _RIGHT_BUTTON) or not event.isPrimary:
            return
        if self._guard.is_second_tap(event):
            return
        if not self._session.dispatch(Command.TOUCH):
            return
        self._origin = self._board.origin()
        self._pressed_at = self._point(event)
        self._pressed = selection = self._selection_at(
            self._pressed_at, by_mouse=event.pointerType == "mouse"
        )
        if not selection:
            return
        if button == _RIGHT_BUTTON:
            self._gestures.forget_tap()
            self._session.dispatch(SendCards(selection))
            return
        self._point_at(selection)
        self._surface.setPointerCapture(event.pointerId)
        self._gestures.press(event.pointerId, self._pressed_at, mouse=event.pointerType == "mouse")
        if self._board.layout.fans[selection.column].crowded:
            self._long_press.call_later(LONG_PRESS_SECONDS, lambda: self._spread(selection.column))

    def _selection_at(self, point: Point, *, by_mouse: bool) -> Selection | None:
        """Return the cards at a point.

        For a finger, the felt below a column stands for the run at its end.
        """
        layout, scene = self._board.layout, self._session.scene
        selection = layout.selection_at(point)
        if not selection or selection.size or scene.held or (by_mouse and not layout.dimensions.is_upright):
            return selection
        return Selection(selection.column, scene.position.columns[selection.column].run)

    def _point_at(self, selection: Selection | None) -> None:
        if self._session.settings.show_matches:
            self._session.dispatch(PointAt(selection))

    def _spread(self, column: int) -> None:
        self._gestures.cancel()
        self._session.dispatch(Spread(column))

    def _move(self, event: Event) -> None:
        if not self._gestures.follows(event.pointerId):
            if self._session.settings.show_matches:
                self._origin = self._board.origin()
                self._point_at(self._board.layout.selection_at(self._point(event)))
            return
        point, drag_layer = self._point(event), self._board.drag_layer
        if self._gestures.starts_drag(point) and self._pressed:
            self._long_press.cancel()
            self._session.dispatch(Grab(self._pressed))
            self._grip = Point(
                self._pressed_at.x - drag_layer.corner.x, self._pressed_at.y - drag_layer.corner.y
            )
            self._lane = None if self._session.scene.spread is None else drag_layer.corner
        if self._session.scene.dragged:
            drag_layer.move_to(self._corner(point))
            if self._session.scene.spread is not None and not self._is_in_lane(drag_layer.corner):
                self._session.dispatch(Command.CLOSE_SPREAD)  # to show the columns that it covers

    def _is_in_lane(self, corner: Point) -> bool:
        return self._lane is not None and self._board.layout.is_near(corner, self._lane)

    def _up(self, event: Event) -> None:
        if not self._gestures.follows(event.pointerId):
            return
        self._long_press.cancel()
        tap, scene = self._gestures.release(event.timeStamp), self._session.scene
        if scene.dragged:
            corner = self._corner(self._point(event))
            is_put_back = self._is_in_lane(corner)
            self._session.dispatch(
                Release(None if is_put_back else self._board.layout.landing(corner, scene.targets))
            )
        elif tap and self._pressed:
            self._session.dispatch(TapCards(self._pressed, tap.repeat))

    def _lost(self, event: Event) -> None:
        if self._gestures.follows(event.pointerId):
            self.cancel()
