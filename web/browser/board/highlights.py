"""This module draws rings, glows, arrows and flashes."""

from collections.abc import Callable, Sequence
from functools import partial

from spider import DEAL, Move
from web.browser.board import animation
from web.browser.board.sprite import Sprite
from web.browser.dom import Element, by_id
from web.browser.frames import after_frame
from web.table.arrow import arrow
from web.table.layout import Layout, Selection
from web.table.scene import Flash, Scene
from web.tasks import TaskSlot

FLASH_SECONDS = 0.6


def _ends(move: Move | None) -> list[Selection]:
    return [Selection(move.source, move.size), Selection(move.target, 1)] if move and move != DEAL else []


class Highlights:
    """Each kind of highlight is a CSS class, which is on one set of cards or elements at a time."""

    def __init__(self, columns: list[Element], sprites_at: Callable[[Selection], list[Sprite]]) -> None:
        self._columns, self._sprites_at = columns, sprites_at
        self._table, self._spreaders = by_id("table"), by_id("spreaders")
        self._stock = by_id("stock"), by_id("deal")
        self._arrows: dict[str, str] = {}
        self._switches: dict[str, list[Callable[[bool], object]]] = {}
        self._flash = TaskSlot()
        self._drawn = Scene()
        self._names_columns = False

    def draw(self, scene: Scene, layout: Layout) -> None:
        old, self._drawn = self._drawn, scene
        if not (scene.has_highlights or old.has_highlights):
            return
        # A suggestion stands aside while cards are in hand, and comes back when they are put down.
        move = None if scene.held or scene.dragged else scene.suggestion
        played = None if scene.held or scene.dragged else scene.played
        shift, played_shift = _ends(move), _ends(played)
        self._highlight("hinted", shift, self._stock if move == DEAL else ())
        self._highlight("destination", shift[1:])
        self._draw_arrow("arrow", arrow(layout, *shift) if shift else "")
        self._highlight("played", played_shift[:1], self._stock if played == DEAL else ())
        self._highlight("mistaken", (), [self._table] if scene.is_mistake else ())
        self._draw_arrow("played-arrow", arrow(layout, *played_shift) if played_shift else "")
        self._highlight("held", [scene.held] if scene.held else ())
        self._highlight("cursor", [scene.cursor] if scene.cursor else ())
        self._names_columns = bool(shift or played_shift or scene.held)
        if bool(scene.held) != bool(old.held):
            self._spreaders.inert = bool(scene.held)  # A tap anywhere on a column is now a drop.
        if scene.flash is not old.flash:
            self._start_flash(scene.flash or Flash(()))
        after_frame(self._draw_surroundings)

    def _draw_surroundings(self) -> None:
        """Draw the highlights that the player looks at second, and that make the browser restyle the whole
        table.
        """
        self._highlight("target", [Selection(target, 1) for target in self._drawn.targets])
        self._highlight("numbered", (), [self._table] if self._names_columns else ())

    def _highlight(
        self, name: str, selections: Sequence[Selection] = (), elements: Sequence[Element] = ()
    ) -> None:
        """Put a class on these cards, or on the gap where there are none, and take it off everything else."""
        if not (selections or elements or self._switches.get(name)):
            return
        switches: list[Callable[[bool], object]] = [partial(each.classList.toggle, name) for each in elements]
        for selection in selections:
            sprites = self._sprites_at(selection)
            switches += [partial(sprite.toggle, name) for sprite in sprites]
            if not sprites:
                switches.append(partial(self._columns[selection.column].classList.toggle, name))
        for switch in self._switches.get(name, ()):
            switch(False)
        for switch in switches:
            switch(True)
        self._switches[name] = switches

    def _draw_arrow(self, name: str, path: str) -> None:
        if path != self._arrows.get(name, ""):
            self._arrows[name] = path
            for element in by_id(name).children:
                element.setAttribute("d", path)

    def _start_flash(self, flash: Flash) -> None:
        self._highlight("refused", flash.selections, self._stock if flash.stock else ())
        self._flash.call_later(FLASH_SECONDS, partial(self._highlight, "refused"))
        if self._drawn.settings.pace and animation.is_enabled():
            for selection in flash.selections:
                for sprite in self._sprites_at(selection):
                    animation.shake(sprite)
