"""Rings, glows and flashes. Each kind of mark is a CSS class, and is on one set of things at a time."""

from collections.abc import Callable, Iterable
from functools import partial

from spider import DEAL, Move
from web.model.layout import Spot
from web.page import motion
from web.page.board import Board
from web.page.dom import Timer

FLASH_SECONDS = 0.6


class Marks:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._switches: dict[str, list[Callable[[bool], object]]] = {}
        self._flash = Timer()

    def put(self, name: str, spots: Iterable[Spot] = (), *, stock: bool = False) -> None:
        """Marks cards, or a gap where a spot has none. With no spots, it takes the mark away."""
        for switch in self._switches.pop(name, ()):
            switch(False)
        switches: list[Callable[[bool], object]] = []
        for spot in spots:
            sprites = self._board.sprites_at(spot)
            switches += [partial(sprite.toggle, name) for sprite in sprites]
            if not sprites:
                switches.append(partial(self._board.columns[spot.column].classList.toggle, name))
        if stock:
            switches.append(partial(self._board.stock.classList.toggle, name))
        for switch in switches:
            switch(True)
        self._switches[name] = switches

    def clear(self) -> None:
        for name in list(self._switches):
            self.put(name)

    def suggest(self, move: Move | None) -> None:
        """What to move and where. None takes the suggestion away."""
        spots = [Spot(move.source, move.size), Spot(move.target, 1)] if move and move != DEAL else []
        self.put("hinted", spots, stock=move == DEAL)
        self.put("destination", spots[1:])
        if spots:  # The advice names columns by number.
            self._board.table.classList.add("suggesting")
            self._switches["hinted"].append(partial(self._board.table.classList.toggle, "suggesting"))

    def flash(self, spots: list[Spot], *, stock: bool = False) -> None:
        self.put("refused", spots, stock=stock)
        self._flash.after(FLASH_SECONDS, partial(self.put, "refused"))
        if motion.wanted():
            for spot in spots:
                for sprite in self._board.sprites_at(spot):
                    motion.shake(sprite)
