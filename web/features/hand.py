"""Carries out what the player means: picks cards up, plays them, or refuses with the reason."""

import asyncio

from spider import DEAL, Move, Position, Refusal
from web.features.app import App, Change, Needs
from web.model.intents import Hold, Intent, Play, Reader, Refuse
from web.model.layout import Spot
from web.page.dom import Errand
from web.words import table as words

CARRY_STEP_SECONDS = 0.19


class Hand:
    def __init__(self, app: App) -> None:
        self._app = app
        self.held: Spot | None = None
        self._rest_of_carry: list[Move] = []
        self._carrying = Errand()
        app.action("deal", self._deal, Needs.OWN_GAME)
        app.action("put-down", lambda _: self.hold(None))
        app.action("spread", lambda column: self.toggle_spread(int(column)))
        app.on_interrupt.append(self._finish_carry)
        app.on_change.append(self._changed)

    @property
    def reader(self) -> Reader:
        settings = self._app.settings
        return Reader(self._app.game.position, settings.always_pick_up, settings.carry_mixed)

    def do(self, intent: Intent) -> None:
        match intent:
            case Play(moves):
                self._play(moves)
            case Hold(spot):
                self.hold(spot)
            case Refuse(spot, reason):
                self.hold(None)
                self._refuse(words.refusal(reason, self._app.game.position, spot), [spot])

    def hold(self, spot: Spot | None) -> None:
        app, was_held, self.held = self._app, self.held, spot
        app.marks.put("held", [spot] if spot else [])
        app.board.spreaders.inert = bool(spot)  # A tap anywhere on a column is now a drop.
        targets = self.show_targets(spot)
        if app.board.layout.spread_column is not None:
            app.board.spread(None)
        if spot:
            app.status.say(words.picked_up(app.game.position, spot, targets))
            app.sound.play("pick")
        elif was_held:
            app.status.say("")
            app.status.announce(words.PUT_DOWN)

    def show_targets(self, spot: Spot | None) -> list[int]:
        targets = self.reader.targets(spot) if spot else []
        self._app.marks.put("target", [Spot(target, 1) for target in targets])
        if spot:
            self._app.marks.suggest(None)
        return targets

    def toggle_spread(self, column: int) -> None:
        board = self._app.board
        board.spread(None if board.layout.spread_column == column else column)

    def _refuse(self, text: str, spots: list[Spot], *, stock: bool = False) -> None:
        self._app.status.say(text, "refusal")
        self._app.marks.flash(spots, stock=stock)
        self._app.sound.play("refusal")

    def _deal(self, _: str) -> None:
        position = self._app.game.position
        if reason := position.refusal(DEAL):
            self.hold(None)
            gaps = [Spot(gap, 0) for gap in position.gaps] if reason is Refusal.GAP_UNFILLED else []
            self._refuse(words.REFUSALS[reason], gaps, stock=not gaps)
        else:
            self._app.play(DEAL)

    def _play(self, moves: tuple[Move, ...]) -> None:
        self._app.play(moves[0])
        if len(moves) > 1:
            self._rest_of_carry = list(moves[1:])
            self._carrying.start(self._carry())

    async def _carry(self) -> None:
        while self._rest_of_carry:
            await asyncio.sleep(CARRY_STEP_SECONDS)
            if self._rest_of_carry:
                self._app.play(self._rest_of_carry.pop(0))

    def _finish_carry(self) -> None:
        """A run is never left half carried."""
        self._carrying.cancel()
        while self._rest_of_carry:
            self._app.play(self._rest_of_carry.pop(0))

    def _changed(self, change: Change, _: Position) -> None:
        if self.held:
            self.held, self._app.board.spreaders.inert = None, False
        if change is not Change.PLAYED:
            self._rest_of_carry.clear()
