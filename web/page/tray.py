"""Holds the cards being dragged, so that each frame moves one element and paints nothing."""

from web.model.layout import Point, Spot, fan
from web.page.board import Board
from web.page.dom import by_id
from web.page.sprite import Pose


class Tray:
    def __init__(self, board: Board, spot: Spot) -> None:
        board.finish_drawing()
        self._element = by_id("tray")
        self._style = self._element.style
        self._home = board.columns[spot.column]
        self._sprites = board.sprites_at(spot)
        self._strip = fan(board.layout.frame, spot.column, board.position.columns[spot.column]).strip
        self._style.setProperty("--strip", f"{self._strip}px")
        self.move_to(board.layout.fans[spot.column].points[-spot.size])
        board.raise_up(self._sprites)
        for sprite in self._sprites:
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
        """Leaves the cards where they are seen, for the board to fly on from there."""
        for sprite in self._sprites:
            sprite.toggle("dragged", False)
            self._home.append(sprite.element)
        self._lay_from(self.corner)
