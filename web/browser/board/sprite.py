"""This module wraps the element of one card."""

from typing import NamedTuple

import js

from spider import Card
from spider.position import COLUMNS
from web.browser.dom import Element, document, js_value, set_attribute, unbound
from web.i18n import names
from web.table import words
from web.table.card_style import CardStyle
from web.table.layout import Point

FLIP_MS = 240
EASE_OUT = "cubic-bezier(.2,.7,.3,1)"

_FLIP = js_value(
    [
        {"transform": f"perspective(50em) rotateY({angle}deg)", "offset": offset}
        for angle, offset in ((0, 0), (90, 0.5), (-90, 0.5), (0, 1))
    ]
)
_BACK_DURING_FLIP = js_value({"opacity": [1, 1, 0, 0], "offset": [0, 0.5, 0.5, 1]})
_toggle_class, _apply = unbound(js.DOMTokenList.prototype.toggle), js.Reflect.apply
_animate = js.Element.prototype.animate


def card_id(column: int, row: int) -> str:
    return f"card-{column}-{row}"


class Pose(NamedTuple):
    """A pose is the corner of the card at full size, and its scale about its centre."""

    point: Point
    scale: float = 1

    def keyframe(self) -> dict[str, object]:
        return {"translate": f"{self.point.x:.2f}px {self.point.y:.2f}px", "scale": f"{self.scale:.3f}"}


class Sprite:
    """A sprite remembers what it shows, so that drawing touches only what has changed."""

    def __init__(self) -> None:
        self.element: Element = document.createElement("div")
        self.element.className = "card"
        self._back = self.element.appendChild(document.createElement("i"))
        self._style, self._class_list = self.element.style, self.element.classList
        self._attributes: dict[str, object] = {}
        self._classes: set[str] = set()
        self._flight: Element = None
        self.pose = Pose(Point(0, 0), 0)
        self.place = (-1, -1)  # pile and row
        self.face: Card | None = None
        self.pace = 1.0
        self.placement: Placement | None = None  # the last that was shown
        self._card_style = CardStyle()

    @property
    def dragged(self) -> bool:
        return "dragged" in self._classes

    def set_attributes(self, attributes: dict[str, object]) -> None:
        for name, value in attributes.items():
            if self._attributes.get(name) != value:
                self._attributes[name] = value
                set_attribute(self.element, name, value)

    def toggle(self, name: str, on: bool) -> None:
        if on != (name in self._classes):
            self._classes ^= {name}
            _toggle_class(self._class_list, name, on)

    def set_data_attributes(self, placement: "Placement") -> None:
        """Set the attributes that outside scripts read.

        No style depends on them, so they hardly delay the frame.
        """
        in_column = placement.pile < COLUMNS
        self.set_attributes(
            {
                "data-card": placement.in_play,
                "data-column": placement.pile + 1 if in_column else None,
                "data-row": placement.row if in_column else None,
            }
        )

    def show(self, placement: "Placement") -> None:
        """Show the card's face or its back. Nothing about a hidden card reaches the page."""
        self.placement, in_play = placement, placement.in_play
        self.face = placement.card if placement.shows_face else None
        self.set_attributes(
            {
                "data-face": self.face,
                "id": in_play and card_id(placement.pile, placement.row),
                "role": in_play and "option",
                "aria-label": placement.label,
                "aria-hidden": None if in_play else True,
            }
        )

    def retranslate(self) -> None:
        if self.placement:
            self.set_attributes({"aria-label": self.placement.label})

    def apply_style(self, style: CardStyle) -> None:
        old, self._card_style = self._card_style, style
        if style.strip != old.strip:
            self._style.setProperty("--strip", style.strip)
        if style.hidden != old.hidden:
            self.set_attributes({"data-count": style.hidden})
        for name in style.classes ^ old.classes:
            self.toggle(name, name in style.classes)

    def raise_to(self, z_index: int) -> None:
        self._style.zIndex = z_index

    def seen_at(self) -> Pose:
        """Return where the card is on screen now, which during a flight is not yet its pose."""
        if not self._flight or self._flight.playState != "running":
            return self.pose
        style = js.getComputedStyle(self.element)
        x, y, *_ = (float(length.removesuffix("px")) for length in f"{style.translate} 0".split())
        return Pose(Point(x, y), float(style.scale))

    def jump(self, pose: Pose) -> None:
        if self._flight:
            self._flight.cancel()
            self._flight = None
        frame = pose.keyframe()
        self._style.translate = frame["translate"]
        if pose.scale != self.pose.scale:
            self._style.scale = frame["scale"]
        self.pose = pose

    def fly(
        self, keyframes: list[dict[str, object]], duration: float, delay: float = 0, *, paced: bool = True
    ) -> None:
        """Animate the card through the keyframes, which end at the pose that it has already."""
        pace = self.pace if paced else 1
        timing = {"duration": duration * pace, "delay": delay * pace, "fill": "backwards"}
        self._flight = _apply(_animate, self.element, js_value([keyframes, timing]))

    def flip(self, delay: float) -> None:
        timing = js_value({"duration": FLIP_MS * self.pace, "delay": delay * self.pace, "fill": "backwards"})
        self.element.animate(_FLIP, timing)
        if self.face:
            self.toggle("turning", True)
            self._back.animate(_BACK_DURING_FLIP, timing)


class Placement(NamedTuple):
    """A placement says where a sprite is about to go, and what it will show there."""

    sprite: Sprite
    card: Card
    pile: int
    row: int
    pose: Pose
    shows_face: bool  # In an open game, a face-down card does too.
    is_face_down: bool
    old_pile: int

    @property
    def in_play(self) -> Card | None:
        """Return the card if it can be read in a column, and otherwise None."""
        return self.card if self.shows_face and self.pile < COLUMNS else None

    @property
    def label(self) -> str | None:
        """Return what a screen reader calls the card, or None if it is not to be read out."""
        if not self.in_play:
            return None
        return words.face_down_card(self.card) if self.is_face_down else names.card(self.card)
