"""What the player means by a tap, a key or a drop. Reading input is kept apart from acting on it."""

from typing import NamedTuple

from solver.carry import plan_carry
from spider import Move, Position, Refusal
from spider.position import COLUMNS
from spider.tapping import best_targets
from web.model.layout import Spot


class Play(NamedTuple):
    moves: tuple[Move, ...]


class Hold(NamedTuple):
    """Pick these cards up, or with None put down what is held."""

    spot: Spot | None


class Refuse(NamedTuple):
    spot: Spot
    reason: Refusal


Intent = Play | Hold | Refuse


class Reader(NamedTuple):
    position: Position
    always_pick_up: bool = False
    carry_mixed: bool = False

    def lift_refusal(self, spot: Spot) -> Refusal | None:
        refusal = self.position.columns[spot.column].lift_refusal(spot.size)
        return None if refusal is Refusal.MIXED_SUITS and self.carry_mixed else refusal

    def targets(self, spot: Spot) -> list[int]:
        gaps = self.position.gaps
        # Gaps are all alike, and planning a carry is a search: ask about the first alone.
        to_gaps = gaps if gaps and isinstance(self.drop(spot, gaps[0]), Play) else []
        others = (target for target in range(COLUMNS) if target not in gaps)
        return [target for target in others if isinstance(self.drop(spot, target), Play)] + to_gaps

    def drop(self, spot: Spot, target: int) -> Play | Refuse:
        move = Move(spot.column, target, spot.size)
        plan = self.lift_refusal(spot) or plan_carry(self.position, move)
        return Refuse(spot, plan) if isinstance(plan, Refusal) else Play(plan)

    def pick_up(self, spot: Spot) -> Intent:
        if not spot.size:
            return Hold(None)
        refusal = self.lift_refusal(spot)
        return Refuse(spot, refusal) if refusal else Hold(spot)

    def send(self, spot: Spot) -> Intent:
        """To the best place."""
        if not isinstance(intent := self.pick_up(spot), Hold) or not spot.size:
            return intent
        if targets := self._sensible(spot):
            return self.drop(spot, targets[0])
        if self.targets(spot):  # From gap to gap is no better place.
            return Hold(None)
        is_mixed = spot.size > self.position.columns[spot.column].run
        return Refuse(spot, Refusal.NO_ROOM if is_mixed else Refusal.NOWHERE_TO_GO)

    def _sensible(self, spot: Spot) -> list[int]:
        return best_targets(self.position, spot.column, spot.size, self.targets(spot))

    def tap(self, spot: Spot, held: Spot | None) -> Intent:
        if held == spot:
            return self.send(spot)
        if held:
            return self.pick_up(spot) if held.column == spot.column else self.drop(held, spot.column)
        intent = self.pick_up(spot)
        if intent != Hold(spot) or self.always_pick_up:
            return intent
        if not self.targets(spot) or len(self._sensible(spot)) == 1:
            return self.send(spot)
        return intent

    def choose(self, spot: Spot, held: Spot | None) -> Intent:
        """Enter or a digit. A key never moves by surprise, and drops as much of a held run as fits."""
        if not held:
            return self.pick_up(spot)
        if held.column == spot.column:
            return self.send(held)
        tails = (self.drop(Spot(held.column, size), spot.column) for size in range(held.size, 0, -1))
        return next((tail for tail in tails if isinstance(tail, Play)), self.drop(held, spot.column))
