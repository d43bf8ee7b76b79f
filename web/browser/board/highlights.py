"""This module draws rings, tints, arrows and flashes."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from spider import DEAL, Move
from web.browser.board import animation
from web.browser.board.sprite import Sprite
from web.browser.dom import Element, by_id
from web.browser.frames import after_frame
from web.table.arrow import arrow
from web.table.cues import CueKind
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
        self._table, self._spreaders, self._stock = by_id("table"), by_id("spreaders"), by_id("stock")
        self._arrows: dict[str, str] = {}
        self._switches: dict[str, list[Callable[[bool], object]]] = {}
        self._flash = TaskSlot()
        self._scene = Scene()
        self._layout: Layout | None = None

    def draw(self, scene: Scene, layout: Layout) -> None:
        """Draw what answers the player's input at once, and the rest after the next frame."""
        old, self._scene, self._layout = self._scene, scene, layout
        self._highlight("held", [scene.held] if scene.held else ())
        self._highlight("cursor", [scene.cursor] if scene.cursor else ())
        if scene.flash is not old.flash:
            self._start_flash(scene.flash or Flash(()))
        if (scene.suggestion, scene.played) != (old.suggestion, old.played):
            self._draw_moves()
        after_frame(self._draw_rest)

    def _draw_rest(self) -> None:
        scene = self._scene
        self._draw_moves()
        self._highlight("target", [Selection(target, 1) for target in scene.targets])
        names_columns = scene.held or _ends(scene.suggestion) or _ends(scene.played)
        self._highlight("numbered", elements=[self._table] if names_columns else ())
        self._spreaders.inert = bool(scene.held)  # A tap anywhere on a column is now a drop.
        self._highlight("just-dealt", elements=[self._stock] if scene.has_just_dealt else ())
        cues = [*scene.cues, *filter(None, [scene.pointer])]
        for kind in CueKind:
            cued = (self._sprite_at(cue.column, cue.row) for cue in cues if cue.kind is kind)
            self._switch_on(kind, [partial(sprite.toggle, kind.value) for sprite in cued])

    def _sprite_at(self, column: int, row: int) -> Sprite:
        return self._sprites_at(Selection(column, self._scene.position.columns[column].height - row))[0]

    def _draw_moves(self) -> None:
        """Draw the suggested move and the played one, which both stand aside while cards are in hand."""
        scene = self._scene
        move, played = (None, None) if scene.held or scene.dragged else (scene.suggestion, scene.played)
        self._highlight("hinted", _ends(move), [self._stock] if move == DEAL else ())
        self._highlight("destination", _ends(move)[1:])
        self._draw_arrow("arrow", move)
        self._highlight("played", _ends(played)[:1], [self._stock] if played == DEAL else ())
        self._highlight("mistaken", elements=[self._table] if scene.is_mistake else ())
        self._draw_arrow("played-arrow", played)

    def _highlight(
        self, name: str, selections: Iterable[Selection] = (), elements: Iterable[Element] = ()
    ) -> None:
        """Put a class on these cards, or on the gap where there are none, and take it off everything else."""
        switches: list[Callable[[bool], object]] = [partial(each.classList.toggle, name) for each in elements]
        for selection in selections:
            sprites = self._sprites_at(selection)
            switches += [partial(sprite.toggle, name) for sprite in sprites]
            if not sprites:
                switches.append(partial(self._columns[selection.column].classList.toggle, name))
        self._switch_on(name, switches)

    def _switch_on(self, name: str, switches: Sequence[Callable[[bool], object]]) -> None:
        for switch in self._switches.get(name, ()):
            switch(False)
        for switch in switches:
            switch(True)
        self._switches[name] = list(switches)

    def _draw_arrow(self, name: str, move: Move | None) -> None:
        path = arrow(self._layout, move) if self._layout and move and move != DEAL else ""
        if path != self._arrows.get(name, ""):
            self._arrows[name] = path
            by_id(name).firstElementChild.setAttribute("d", path)

    def _start_flash(self, flash: Flash) -> None:
        self._highlight("refused", flash.selections, [self._stock] if flash.stock else ())
        self._flash.call_later(FLASH_SECONDS, partial(self._highlight, "refused"))
        if self._scene.settings.pace and animation.is_enabled():
            for selection in flash.selections:
                for sprite in self._sprites_at(selection):
                    animation.shake(sprite)
