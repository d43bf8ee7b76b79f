"""This module draws a scene. It knows no rules, and animates the difference from the scene before."""

from collections.abc import Callable, Iterable, Iterator

import js

from spider.cards import DECK_SIZE
from spider.position import COLUMNS, RUN_LENGTH
from web.browser.board import animation
from web.browser.board.animation import CardAnimation
from web.browser.board.drag_layer import DragLayer
from web.browser.board.geometry import measure
from web.browser.board.highlights import Highlights
from web.browser.board.sprite import Placement, Pose, Sprite
from web.browser.board.surroundings import Surroundings
from web.browser.dom import by_id, callback, document
from web.browser.frames import after_frame
from web.storage.settings import Settings
from web.table.card_style import CardStyle, card_styles
from web.table.layout import Layout, Point, Selection
from web.table.piles import FINISHED, STOCK, Piles
from web.table.scene import Scene
from web.tasks import TaskSlot

_STACKS = {STOCK: COLUMNS, FINISHED: RUN_LENGTH}  # piles of which only every so many cards show


class Board:
    """Only `show` changes the board. The pointer also reads its layout and moves its drag layer."""

    def __init__(self) -> None:
        self.table = by_id("table")
        self.columns = list(document.querySelectorAll(".column"))
        self.on_resize: Callable[[], None] = lambda: None
        self.drag_layer = DragLayer()
        self.piles = Piles(Scene().deck)
        self._loose = by_id("loose")
        self._sprites = [Sprite() for _ in range(DECK_SIZE)]
        self._top_z_index = 0
        self._hiding = TaskSlot()
        self._unfinished: list[CardAnimation] | None = None
        self._surroundings = Surroundings(self.columns)
        self._highlights = Highlights(self.columns, self._sprites_at)
        self._scene = Scene()
        self._drawn: dict[int, object] = {}  # by pile
        self._unstyled: list[int] = []
        self._geometry = measure(self.table, self.columns, self._scene)
        self.layout = Layout(self._geometry.dimensions, self._scene.position)
        js.ResizeObserver.new(callback(lambda *_: self._refit())).observe(by_id("columns"))

    def show(self, scene: Scene) -> None:
        old = self._scene
        if scene.settings != old.settings:
            self._apply(scene.settings)
        if scene.arrangement != old.arrangement:
            self._finish_drawing()
            self._scene = scene
            self._rearrange(old)
        self._scene = scene
        self._highlights.draw(scene, self.layout)

    def _apply(self, settings: Settings) -> None:
        self._scene = self._scene._replace(settings=settings)
        document.documentElement.className = settings.css_classes
        for sprite in self._sprites:
            sprite.pace = settings.pace
        self._surroundings.draw(self._scene, self.layout)
        self._refit()

    def retranslate(self) -> None:
        self._finish_drawing()
        self._surroundings = Surroundings(self.columns)
        self._surroundings.draw(self._scene, self.layout)
        for sprite in self._sprites:
            sprite.retranslate()

    def _rearrange(self, old: Scene) -> None:
        scene = self._scene
        if old.dragged and old.dragged != scene.dragged:
            self.drag_layer.empty()
            self._drawn.pop(old.dragged.column, None)
        if scene.table_id != old.table_id:
            self._lay_out()
        elif scene.dragged and scene.dragged != old.dragged:
            self._lift(scene.dragged)
        elif scene.celebrating:
            self._celebrate()
        elif old.celebrating and scene.position == old.position:
            self._stop_animations()
        else:
            self.piles.arrange(scene.position)
            if scene.spread is not None:
                self._bring_to_front(self._sprites_at(Selection(scene.spread, DECK_SIZE)))
            self._draw(animate=True)

    def _refit(self) -> None:
        """Measure the table again, after the window or a setting has changed its size."""
        self._finish_drawing()
        before = self._geometry.dimensions
        self._geometry = measure(self.table, self.columns, self._scene)
        after = self._geometry.dimensions
        if self._scene.table_id:
            only_height = before.card_width == after.card_width and all(
                old[:3] == new[:3] for old, new in zip(before.columns, after.columns, strict=True)
            )
            self._draw(animate=only_height)
            self._highlights.draw(self._scene, self.layout)
            if not only_height:
                self.on_resize()

    @property
    def _is_animated(self) -> bool:
        return bool(self._scene.settings.pace) and animation.is_enabled()

    def origin(self) -> Point:
        """Return the table's top left corner in the window."""
        box = self.table.getBoundingClientRect()
        return Point(box.x, box.y)

    def _sprites_at(self, selection: Selection) -> list[Sprite]:
        pile = self.piles.piles[selection.column]
        return [self._sprites[number] for number in pile[max(len(pile) - selection.size, 0) :]]

    def _lay_out(self) -> None:
        """Draw another game, either dealing its cards from the stock or placing them at once."""
        scene = self._scene
        for ghost in list(document.querySelectorAll(".ghost")):
            ghost.remove()
        if scene.is_open != self.layout.dimensions.is_open:
            self._surroundings.draw_below_columns(scene)
            self._geometry = measure(self.table, self.columns, scene)
        self.piles, self._drawn = Piles(scene.deck), {}
        self.piles.arrange(scene.position)
        for sprite in self._sprites:
            sprite.place, sprite.face = (STOCK, -1), None
            sprite.toggle("buried", True)
            if scene.dealt:
                sprite.jump(self._geometry.stock[-1])
        self._draw(animate=scene.dealt)
        self._finish_drawing()  # No card may fly with the face that it had in the last game.

    def _lift(self, selection: Selection) -> None:
        sprites = self._sprites_at(selection)
        strip = self.layout.dimensions.spacing.roomy
        self._bring_to_front(sprites)
        self.drag_layer.fill(sprites, self.layout.fans[selection.column].points[-selection.size], strip)

    def _bring_to_front(self, sprites: Iterable[Sprite]) -> None:
        for sprite in sprites:
            self._top_z_index += 1
            sprite.raise_to(self._top_z_index)

    def _celebrate(self) -> None:
        box, dimensions = self.table.getBoundingClientRect(), self.layout.dimensions
        centre = Point((box.width - dimensions.card_width) / 2, (box.height - dimensions.card_height) / 2)
        runs = [self._sprites[number] for number in self.piles.piles[FINISHED]]
        self._hiding.cancel()
        for sprite in runs:
            sprite.jump(sprite.pose)
            sprite.toggle("buried", False)
        animation.celebrate(runs, centre, Point(centre.x, centre.y))

    def _stop_animations(self) -> None:
        """Put every card at the end of its flight at once."""
        for sprite in self._sprites:
            sprite.jump(sprite.pose)
        self._hide_covered()

    def _changed_piles(self) -> list[int]:
        """Return the piles whose cards or places differ from what was last drawn."""
        places = (*self.layout.fans, self._geometry.stock, self._geometry.finished_runs)
        hidden = (*(len(column.down) for column in self._scene.position.columns), 0, 0)
        wanted = dict(enumerate(zip(map(tuple, self.piles.piles), places, hidden, strict=True)))
        drawn, self._drawn = self._drawn, {**wanted}
        return [pile for pile, state in wanted.items() if drawn.get(pile) != state]

    def _placements(self, pile: int) -> Iterator[Placement]:
        is_open = self._scene.is_open
        if pile < COLUMNS:
            poses = [Pose(point) for point in self.layout.fans[pile].points]
            face_down = len(self._scene.position.columns[pile].down)
        else:
            poses, face_down = (
                (self._geometry.stock, DECK_SIZE) if pile == STOCK else (self._geometry.finished_runs, 0)
            )
        for row, number in enumerate(self.piles.piles[pile]):
            sprite, is_down = self._sprites[number], row < face_down
            was_down = sprite.placement and sprite.placement.is_face_down
            same = sprite.place == (pile, row) and sprite.pose == poses[row] and was_down == is_down
            if not same and not sprite.dragged:
                card, shows_face = self.piles.cards[number], not is_down or (is_open and pile < COLUMNS)
                yield Placement(sprite, card, pile, row, poses[row], shows_face, is_down, sprite.place[0])

    def _draw(self, *, animate: bool) -> None:
        """Set the leading cards flying, and leave the rest of the drawing until after the first frame."""
        dimensions = self._geometry.dimensions
        self.layout = Layout(dimensions, self._scene.position, self._scene.spread)
        self._unstyled = self._changed_piles()
        changes = [placement for pile in self._unstyled for placement in self._placements(pile)]
        # Everything is read before anything is written, so that the browser lays out once.
        motions = (
            animation.plan(changes, dimensions)
            if animate and self._is_animated
            else list(map(CardAnimation, changes))
        )
        self._unfinished = motions
        for motion in motions:
            motion.placement.sprite.set_data_attributes(motion.placement)
        leaders = [motion for motion in motions if motion.leads]
        if not leaders:
            self._finish_drawing()
            return
        for motion in leaders:
            self._bring_to_front([motion.placement.sprite])
            motion.start()
        self._hiding.cancel()
        after_frame(self._finish_drawing)

    def _finish_drawing(self) -> None:
        motions, self._unfinished = self._unfinished, None
        if motions is None:
            return
        for pile in self._unstyled:
            self._stack(pile)
        for motion in motions:
            motion.placement.sprite.show(motion.placement)
            if not motion.leads:
                motion.start()
            if motion.flip:
                motion.flip()
        for pile in self._unstyled:
            self._style_pile(pile)
        self._surroundings.draw(self._scene, self.layout)
        if any(motion.flight or motion.flip for motion in motions):
            self._hiding.call_later(
                animation.LONGEST_FLIGHT_SECONDS * self._scene.settings.pace, self._hide_covered
            )
        elif motions:
            self._hide_covered()

    def _stack(self, pile: int) -> None:
        """Move the elements of new cards into a pile, and put those that lie on them back on top."""
        is_covering = False
        for row, number in enumerate(self.piles.piles[pile]):
            sprite = self._sprites[number]
            is_covering = is_covering or sprite.place != (pile, row)
            if is_covering and not sprite.dragged:
                sprite.place = (pile, row)
                (self.columns[pile] if pile < COLUMNS else self._loose).append(sprite.element)
                self._bring_to_front([sprite])

    def _style_pile(self, pile: int) -> None:
        """Style the cards of a column, or show the top card of each stack in another pile."""
        numbers = self.piles.piles[pile]
        if pile < COLUMNS:
            for number, style in zip(
                numbers,
                card_styles(
                    self._scene.position.columns[pile], self.layout.fans[pile], self.layout.dimensions
                ),
                strict=True,
            ):
                if not self._sprites[number].dragged:
                    self._sprites[number].apply_style(style)
            return
        for row, number in enumerate(numbers, 1):
            self._sprites[number].apply_style(CardStyle())
            if row % _STACKS[pile] == 0:
                self._sprites[number].toggle("buried", False)

    def _hide_covered(self) -> None:
        """Hide the cards that cannot be seen once all have landed, which saves the browser work."""
        for sprite in self._sprites:
            sprite.toggle("turning", False)
        for pile, size in _STACKS.items():
            for row, number in enumerate(self.piles.piles[pile], 1):
                self._sprites[number].toggle("buried", row % size != 0)
