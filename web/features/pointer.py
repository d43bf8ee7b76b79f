"""Mouse, finger and pen. What is under the pointer comes from the layout, so flying cards never mislead."""

from typing import NamedTuple

import js

from spider import Position
from web.features.app import App, Change, Needs
from web.features.hand import Hand
from web.model.gestures import LONG_PRESS_SECONDS, Gestures, Tap
from web.model.intents import Hold, Play, Refuse
from web.model.layout import Point, Spot
from web.page.dom import Event, Timer, by_id, document, listen
from web.page.tray import Tray


class _Drag(NamedTuple):
    spot: Spot
    tray: Tray
    grip: Point  # from the first card's corner to the pointer
    targets: list[int]


class Pointer:
    def __init__(self, app: App, hand: Hand) -> None:
        self._app, self._hand, self._board = app, hand, app.board
        self._gestures = Gestures()
        self._pressed: Spot | None = None
        self._pressed_at = self._origin = Point(0, 0)
        self._drag: _Drag | None = None
        self._long_press = Timer()
        self._surface = by_id("columns")
        listen(self._surface, "pointerdown", self._down)
        listen(self._surface, "pointermove", self._move)
        listen(self._surface, "pointerup", self._up)
        listen(self._surface, "pointercancel lostpointercapture", self._lost)
        # Left alone, a touch ends in a click on whatever the move has put under the finger.
        listen(
            self._surface, "contextmenu touchend", lambda event: event.cancelable and event.preventDefault()
        )
        listen(document, "pointerdown", self._second_finger, capture=True)
        listen(js.window, "blur", lambda _: self.cancel())
        app.on_interrupt.append(self._let_go)
        app.before_draw.append(self._let_go)
        app.on_change.append(self._changed)
        app.board.on_resize.append(self.cancel)

    def _changed(self, change: Change, _: Position) -> None:
        self.cancel(keep_tap=change is Change.PLAYED)

    def cancel(self, *, keep_tap: bool = False) -> None:
        """Forgets the press, and lets any dragged cards slide home."""
        self._gestures.cancel()
        if not keep_tap:
            self._gestures.forget_tap()
        self._long_press.cancel()
        self._let_go()

    def _let_go(self) -> None:
        if self._end_drag():
            self._gestures.cancel()
            self._board.spread(None)

    def _end_drag(self) -> _Drag | None:
        drag, self._drag = self._drag, None
        if drag:
            drag.tray.empty()
            self._hand.show_targets(None)
        return drag

    def _point(self, event: Event) -> Point:
        return Point(event.clientX - self._origin.x, event.clientY - self._origin.y)

    def _second_finger(self, event: Event) -> None:
        if not event.isPrimary:
            self.cancel()

    def _down(self, event: Event) -> None:
        if event.button != 0 or not event.isPrimary or not self._app.take_control(Needs.OWN_GAME):
            return
        self._origin = self._board.origin()
        self._pressed_at = self._point(event)
        self._pressed = spot = self._board.layout.spot_at(self._pressed_at)
        if not spot:
            return
        self._surface.setPointerCapture(event.pointerId)
        self._gestures.press(event.pointerId, self._pressed_at, mouse=event.pointerType == "mouse")
        if self._board.layout.fans[spot.column].crowded:
            self._long_press.after(LONG_PRESS_SECONDS, lambda: self._spread(spot.column))

    def _spread(self, column: int) -> None:
        self._gestures.cancel()
        self._board.spread(column)

    def _move(self, event: Event) -> None:
        if not self._gestures.follows(event.pointerId):
            return
        point = self._point(event)
        if self._gestures.starts_drag(point) and self._pressed:
            self._long_press.cancel()
            self._start_drag(self._pressed)
        if drag := self._drag:
            drag.tray.move_to(Point(point.x - drag.grip.x, point.y - drag.grip.y))

    def _start_drag(self, spot: Spot) -> None:
        if self._is_covered(spot) or not spot.size:
            return
        if isinstance(intent := self._hand.reader.pick_up(spot), Refuse):
            self._hand.do(intent)
            return
        tray = Tray(self._board, spot)
        grip = Point(self._pressed_at.x - tray.corner.x, self._pressed_at.y - tray.corner.y)
        self._hand.hold(None)
        self._drag = _Drag(spot, tray, grip, self._hand.show_targets(spot))

    def _is_covered(self, spot: Spot) -> bool:
        """Whether another column is spread out over this one."""
        return self._board.layout.spread_column not in (None, spot.column)

    def _up(self, event: Event) -> None:
        if not self._gestures.follows(event.pointerId):
            return
        self._long_press.cancel()
        tap = self._gestures.release(event.timeStamp)
        if drag := self._end_drag():
            self._drop(drag, self._point(event))
        elif tap and self._pressed:
            self._tap(tap, self._pressed)

    def _lost(self, event: Event) -> None:
        if self._gestures.follows(event.pointerId):
            self.cancel()

    def _drop(self, drag: _Drag, point: Point) -> None:
        layout, home = self._board.layout, drag.spot.column
        corner = Point(point.x - drag.grip.x, point.y - drag.grip.y)
        # Home counts as legal, so that cards put back where they were stay there.
        column = layout.most_overlapped(corner, [home, *drag.targets])
        if column is None:
            column = layout.most_overlapped(corner, range(len(layout.fans)))
        intent = Hold(None) if column is None or column == home else self._hand.reader.drop(drag.spot, column)
        self._hand.do(intent)
        if not isinstance(intent, Play):
            self._board.spread(None)

    def _tap(self, tap: Tap, spot: Spot) -> None:
        hand = self._hand
        if not tap.repeat:
            hand.do(Hold(hand.held) if self._is_covered(spot) else hand.reader.tap(spot, hand.held))
        elif hand.held:  # A double tap makes one move in all, and only with the cards that it picked up.
            hand.do(hand.reader.send(hand.held))
