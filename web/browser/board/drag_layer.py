"""This module holds the dragged cards in one element, so that each frame moves it and repaints nothing."""

from web.browser.board.sprite import Pose, Sprite
from web.browser.dom import by_id
from web.table.card_style import CardStyle
from web.table.layout import Point


class DragLayer:
    """The layer borrows the cards' elements from the board for the length of a drag."""

    def __init__(self) -> None:
        self._element = by_id("drag-layer")
        self._style = self._element.style
        self._sprites: list[Sprite] = []
        self._strip = 0.0
        self.corner = Point(0, 0)

    def fill(self, sprites: list[Sprite], corner: Point, strip: float) -> None:
        self._sprites, self._strip = sprites, strip
        self.move_to(corner)
        for sprite in sprites:
            sprite.apply_style(CardStyle())
            sprite.toggle("dragged", True)
            self._element.append(sprite.element)
        self._lay_from(Point(0, 0))

    def _lay_from(self, corner: Point) -> None:
        for row, sprite in enumerate(self._sprites):
            sprite.jump(Pose(Point(corner.x, corner.y + row * self._strip)))

    def move_to(self, corner: Point) -> None:
        self.corner = corner
        self._style.transform = f"translate({corner.x:.1f}px,{corner.y:.1f}px)"

    def empty(self) -> None:
        """Release the cards where they are on screen, for the board to fly them on from there."""
        for sprite in self._sprites:
            sprite.toggle("dragged", False)
            sprite.place = (sprite.place[0], -1)  # It is in no row until the board attaches it again.
        self._lay_from(self.corner)
        self.move_to(Point(0, 0))
        self._sprites = []
