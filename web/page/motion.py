"""How cards travel. The game is in its new state already; these only show the way there."""

from math import cos, dist, pi, sin

import js

from spider.position import RUN_LENGTH, RUNS_TO_WIN
from web.model.layout import Point
from web.page.dom import plain
from web.page.sprite import EASE_OUT, Pose, Sprite

LIFT_PAUSE_MS = 260  # a finished run is seen whole before it leaves
LIFT_STAGGER_MS = 26
LIFT_MS = 380

_reduced = js.matchMedia("(prefers-reduced-motion: reduce)")
_SHAKE = plain({"transform": [f"translateX({shift}%)" for shift in (0, -6, 5, -3, 2, 0)]})


def wanted() -> bool:
    return not _reduced.matches


def slide(sprite: Sprite, start: Pose, card_width: float, delay: float = 0) -> None:
    duration = min(150 + 22 * dist(start.point, sprite.pose.point) / card_width, 320)
    sprite.fly([start.keyframe() | {"easing": EASE_OUT}, sprite.pose.keyframe()], duration, delay)


def lift(sprite: Sprite, start: Pose, in_run: Pose, rank: int) -> None:
    """To its place in the finished run, and then, ace first, to the run's space."""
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
    """The eight runs wheel around the table like eight legs, and go home."""
    steps = 10
    for index, sprite in enumerate(sprites):
        leg, joint = divmod(index, RUN_LENGTH)
        extent = 0.3 + 0.7 * joint / (RUN_LENGTH - 1)
        home = sprite.pose.keyframe() | {"rotate": "0rad"}
        keyframes = [home | {"easing": EASE_OUT}]
        for step in range(steps + 1):
            angle = 2 * pi * leg / RUNS_TO_WIN - pi + 0.07 * joint + 0.16 * step
            point = Point(centre.x + reach.x * extent * cos(angle), centre.y + reach.y * extent * sin(angle))
            timing = {"offset": 0.16 + 0.7 * step / steps, "easing": "ease-in" if step == steps else "linear"}
            keyframes.append(Pose(point, 0.85).keyframe() | timing | {"rotate": f"{angle + pi / 2:.2f}rad"})
        sprite.fly([*keyframes, home], 5000, delay=(RUN_LENGTH - joint) * 30)
