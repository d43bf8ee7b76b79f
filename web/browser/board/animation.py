"""This module animates the cards. The game is in its new state already, and they only show the way there."""

from collections.abc import Callable
from functools import partial
from math import cos, dist, pi, sin
from typing import NamedTuple

import js

from spider.cards import KING
from spider.position import COLUMNS, RUN_LENGTH, RUNS_TO_WIN
from web.browser.board.sprite import EASE_OUT, Placement, Pose, Sprite
from web.browser.dom import js_value
from web.table.layout import Dimensions, Point
from web.table.piles import FINISHED, STOCK

LONGEST_FLIGHT_SECONDS = 1.1
DEAL_MS = 650  # the most that the cards of one deal are spread over
DEAL_STAGGER_MS = 32
LIFT_PAUSE_MS = 260  # a finished run is seen whole before it leaves
LIFT_STAGGER_MS = 26
LIFT_MS = 380

_reduced = js.matchMedia("(prefers-reduced-motion: reduce)")
_SHAKE = js_value({"transform": [f"translateX({shift}%)" for shift in (0, -6, 5, -3, 2, 0)]})


class CardAnimation(NamedTuple):
    """This is what one card does in a change of position."""

    placement: Placement
    flight: Callable[[], None] | None = None
    flip: Callable[[], None] | None = None
    leads: bool = False  # whether it is one of the cards that the eye follows first

    def start(self) -> None:
        if self.placement.old_pile != self.placement.pile:
            self.placement.sprite.toggle("buried", False)
        self.placement.sprite.jump(self.placement.pose)
        if self.flight:
            self.flight()


def is_enabled() -> bool:
    """Return whether the player's device is set to allow animation."""
    return not _reduced.matches


def plan(changes: list[Placement], dimensions: Dimensions) -> list[CardAnimation]:
    """Return an animation for each card that changes its place."""
    delays = _stock_delays(changes)
    lifted = [
        placement for placement in changes if placement.pile == FINISHED and placement.old_pile != FINISHED
    ]
    motions, leaders = [], 0
    king, strip = Point(0, 0), 0.0
    for placement in changes:
        sprite, start, delay = placement.sprite, placement.sprite.seen_at(), delays.get(placement.sprite, 0)
        flight = flip = None
        leads = False
        if placement in lifted:
            if placement.card.rank == KING:  # It comes first, and lies where the run is finished.
                king = sprite.pose.point
                strip = _strip_below(king, dimensions)
            in_run = Pose(Point(king.x, king.y + (KING - placement.card.rank) * strip))
            flight = partial(_lift, sprite, start, in_run, placement.card.rank)
            leads = start.point.x != king.x
        elif start != placement.pose and (placement.old_pile, placement.pile) != (STOCK, STOCK):
            flight = partial(_slide, sprite, start, dimensions.card_width, delay)
            leads = (placement.old_pile != placement.pile or sprite.place[1] < 0) and delay <= DEAL_STAGGER_MS
        if placement.shows_face and not sprite.face:
            uncovered_after = 50 + LIFT_MS * bool(lifted)
            flip = partial(sprite.flip, uncovered_after if placement.old_pile == placement.pile else delay)
        # Each card that starts in the first frame delays it, so one leads and the others follow. A deal needs
        # two, so that the second still shows on the stock as the first leaves.
        leaders += leads
        motions.append(
            CardAnimation(placement, flight, flip, leads and leaders <= 1 + (placement.old_pile == STOCK))
        )
    return motions


def _strip_below(king: Point, dimensions: Dimensions) -> float:
    """Return the strip at which a finished run can be seen whole, in the room below its king."""
    box = dimensions.columns[0]
    return min(
        dimensions.spacing.roomy, (box.y + box.height - dimensions.card_height - king.y) / (RUN_LENGTH - 1)
    )


def _stock_delays(changes: list[Placement]) -> dict[Sprite, float]:
    """Stagger dealt cards: row by row for a new game, from left to right for one row, and in reverse for
    undo.
    """
    dealt = [placement for placement in changes if placement.old_pile == STOCK and placement.pile < COLUMNS]
    by_row = len(dealt) > COLUMNS
    dealt.sort(key=lambda placement: (placement.row * by_row, placement.pile))
    returned = [placement for placement in changes if placement.old_pile != STOCK and placement.pile == STOCK]
    stagger = min(DEAL_STAGGER_MS, DEAL_MS / max(len(dealt) + len(returned), 1))
    return {placement.sprite: order * stagger for order, placement in enumerate(dealt + returned)}


def _slide(sprite: Sprite, start: Pose, card_width: float, delay: float = 0) -> None:
    duration = min(150 + 22 * dist(start.point, sprite.pose.point) / card_width, 320)
    sprite.fly([start.keyframe() | {"easing": EASE_OUT}, sprite.pose.keyframe()], duration, delay)


def _lift(sprite: Sprite, start: Pose, in_run: Pose, rank: int) -> None:
    """Fly a card to its place in the finished run, and then on to the run's space, the ace first."""
    leaves = LIFT_PAUSE_MS + rank * LIFT_STAGGER_MS
    total = leaves + LIFT_MS
    keyframes = [
        start.keyframe() | {"easing": EASE_OUT},
        in_run.keyframe() | {"offset": 0.8 * LIFT_PAUSE_MS / total},
        in_run.keyframe() | {"offset": leaves / total, "easing": "ease-in-out"},
        sprite.pose.keyframe(),
    ]
    sprite.fly(keyframes, total)


def shake(sprite: Sprite) -> None:
    sprite.element.animate(_SHAKE, 300)


def celebrate(sprites: list[Sprite], centre: Point, reach: Point) -> None:
    """Wheel the eight finished runs around the table, and return them to their spaces."""
    steps = 10
    for index, sprite in enumerate(sprites):
        run, row = divmod(index, RUN_LENGTH)
        extent = 0.3 + 0.7 * row / (RUN_LENGTH - 1)
        home = sprite.pose.keyframe() | {"rotate": "0rad"}
        keyframes = [home | {"easing": EASE_OUT}]
        for step in range(steps + 1):
            angle = 2 * pi * run / RUNS_TO_WIN - pi + 0.07 * row + 0.16 * step
            point = Point(centre.x + reach.x * extent * cos(angle), centre.y + reach.y * extent * sin(angle))
            timing = {"offset": 0.16 + 0.7 * step / steps, "easing": "ease-in" if step == steps else "linear"}
            keyframes.append(Pose(point, 0.85).keyframe() | timing | {"rotate": f"{angle + pi / 2:.2f}rad"})
        sprite.fly([*keyframes, home], 4400, delay=(RUN_LENGTH - row) * 30, paced=False)
